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

inline Compared compare(const Input& input, Solution* solution = plain_solution) {
    const std::string expected = right_answer(input);
    const auto letters_of = [&](Solution* author) {
        const std::string text = answer_of(author, input);
        return Letters{text, first_difference(expected, text)};
    };
    return {letters_of(solution), letters_of(naive_solution)};
}

// Only the counts are kept, since a file may have millions of cases.
struct Comparison {
    CaseFile file;
    std::size_t ours_passed = 0;
    std::size_t naive_passed = 0;

    bool solution_passes() const { return ours_passed == file.cases.size(); }
};

inline Comparison compare(CaseFile file, Solution* solution = plain_solution) {
    Comparison comparison = {std::move(file)};
    for (const Case& each : comparison.file.cases) {
        const auto [ours, naive] = compare(each.input, solution);
        if (!ours.first_wrong) ++comparison.ours_passed;
        if (!naive.first_wrong) ++comparison.naive_passed;
    }
    return comparison;
}

}  // namespace keypad
