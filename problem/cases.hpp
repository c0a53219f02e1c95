// Text to cases, and back: the project's own files, and those that people bring.
#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "problem/files.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"

namespace keypad {

// A written result is checked on reading and not kept: it can only be right_answer(input).
struct Case {
    Input input;
    std::size_t line;
    std::string comment;
};

struct CaseFile {
    std::string name;
    std::deque<Case> cases;  // may be millions, which a vector would hold twice while it grows

    void add_inputs_to(std::vector<Input>& inputs) const {
        for (const Case& each : cases) inputs.push_back(each.input);
    }
};

// "-" is standard input.
CaseFile read_cases(const std::string& path);

CaseFile parse_cases(const std::string& name, std::string_view text);

// testcases/ as it was at build time, with the official examples first.
const std::vector<CaseFile>& project_cases();
const CaseFile& official_examples();

std::string notation(const Input& input);  // [0, 0], "right"

}  // namespace keypad
