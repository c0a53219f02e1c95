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
    Case source;
    Letters ours;
    Letters naive;
};

struct Comparison {
    std::string file;
    std::vector<Compared> cases;

    std::size_t passed(Letters Compared::*whose) const;
};

Comparison compare(CaseFile file, Solution* solution = plain_solution);

bool solution_passes(const std::vector<Comparison>& comparisons);

}  // namespace keypad
