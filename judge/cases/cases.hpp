// Files of cases: the project's own, and those that people bring.
#pragma once

#include <stdexcept>

#include "rules/rules.hpp"

namespace keypad {

// what() is "file:line: cause", or "file: cause" where no line is at fault.
struct BadFile : std::runtime_error {
    BadFile(const std::string& place, const std::string& cause)
        : std::runtime_error(place + ": " + cause) {}
};

// A written result is checked on reading and not kept: it can only be right_answer(input).
struct Case {
    Input input;
    std::size_t line;
    std::string comment;
};

struct CaseFile {
    std::string name;
    std::vector<Case> cases;
};

inline constexpr std::size_t max_file_mebibytes = 64;

// "-" is standard input, for these three.
std::string file_name(const std::string& path);
std::string read_text(const std::string& path);
CaseFile read_cases(const std::string& path);

CaseFile parse_cases(const std::string& name, std::string_view text);

// testcases/ as it was at build time, with the official examples first.
const std::vector<CaseFile>& project_cases();

}  // namespace keypad
