// Takes learners' files through the compiler, the judge and the checked build. Needs POSIX.
#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "evidence/judged_file.hpp"
#include "problem/rules.hpp"

namespace keypad {

struct Task {
    std::vector<Input> inputs;  // beside the probes; or, for a trace, in place of them
    bool trace = false;
    bool census = false;
    bool seek_a_fix = false;
    double time_limit_seconds = 2;
};

// How far the work has come. A watcher is told several times a second.
struct Stage {
    std::atomic<std::size_t> files_done = 0;
    std::atomic<std::size_t> cases = 0;
    std::atomic<bool> seeking_a_fix = false;
};
using Watcher = std::function<void(const Stage&)>;

// As many files at once as there are cores. Returns with nothing left behind.
std::vector<JudgedFile> judge_files(const std::vector<std::string>& paths, const Task& task,
                                    const Watcher& watcher = {});

}  // namespace keypad
