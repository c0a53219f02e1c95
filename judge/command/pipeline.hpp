// Takes learners' files through the compiler, the judge and the checked build. Needs POSIX.
#pragma once

#include "report/report.hpp"

namespace keypad {

struct Task {
    std::vector<Input> inputs;  // beside the probes; or, for a trace, in place of them
    bool trace = false;
    bool census = false;
    double time_limit_seconds = 2;
};

// Is told several times a second how many files are done, and how many cases have been started.
using Watcher = std::function<void(std::size_t files, std::size_t cases)>;

// As many files at once as there are cores. Returns with nothing left behind.
std::vector<JudgedFile> judge_files(const std::vector<std::string>& paths, const Task& task,
                                    const Watcher& watcher = {});

}  // namespace keypad
