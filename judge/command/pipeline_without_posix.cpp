// Takes the place of pipeline.cpp on Windows, which has no fork.
#include <string>
#include <vector>

#include "command/pipeline.hpp"
#include "evidence/judged_file.hpp"
#include "problem/sentence.hpp"
#include "words/refusals.hpp"

namespace keypad {

std::vector<JudgedFile> judge_files(const std::vector<std::string>& /*paths*/, const Task& /*task*/,
                                    const Watcher& /*watcher*/) {
    throw Refusal(say::needs_posix());
}

}  // namespace keypad
