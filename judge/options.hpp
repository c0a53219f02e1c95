// The command line.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace keypad {

struct BadUsage : std::runtime_error {
    explicit BadUsage(const std::string& cause)
        : std::runtime_error(cause + "; see keypad --help") {}
};

struct Options {
    enum class Action { Compare, Trace, Judge, Help, Version };

    Action action = Action::Help;
    std::vector<std::string> operands;
    std::vector<std::string> case_files;
    bool all = false;
    double time_limit_seconds = 2;
};

Options parse_options(int argc, char** argv);

extern const char* const help;

}  // namespace keypad
