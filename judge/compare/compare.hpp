// The solution and the naive attempt, over files of cases.
#pragma once

#include "cases/cases.hpp"
#include "compare/submissions.hpp"

namespace keypad {

struct Letters {
    std::string text;
    std::optional<std::size_t> first_wrong;
};

struct Compared {
    Letters ours;
    Letters naive;
};

Compared compare(const Input& input, Solution* solution = plain_solution);

// Only the counts are kept, since a file may have millions of cases.
struct Comparison {
    CaseFile file;
    std::size_t ours_passed = 0;
    std::size_t naive_passed = 0;

    bool solution_passes() const { return ours_passed == file.cases.size(); }
};

Comparison compare(CaseFile file, Solution* solution = plain_solution);

}  // namespace keypad
