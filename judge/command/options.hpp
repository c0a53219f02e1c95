// The command line.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "words/sentence.hpp"

namespace keypad {

struct Options {
    enum class Action { Compare, Trace, Judge, Help, Version };

    Action action = Action::Help;
    std::vector<std::string> operands;
    std::optional<std::string> traced_file;  // taken off the operands
    std::vector<std::string> case_files;
    bool all = false;
    std::optional<double> time_limit_seconds;
};

// Apart from the rest, so that a fault in the rest is told in the right language.
Language parse_language(const std::vector<std::string>& arguments);

Options parse_options(const std::vector<std::string>& arguments);

}  // namespace keypad
