// The submission files, linked as they are, and both attempts over files of cases.
#pragma once

#include "cases/cases.hpp"

using Solution = std::string(std::vector<int> numbers, std::string hand);

// The build renames each file's solution().
Solution plain_solution;
Solution precomputed_solution;
Solution naive_solution;

namespace keypad {

inline std::vector<int> numbers_of(const Input& input) {
    std::vector<int> numbers;
    numbers.reserve(input.keys.size());
    for (const Key key : input.keys) numbers.push_back(static_cast<int>(key));
    return numbers;
}

inline std::string answer_of(Solution* solution, const Input& input) {
    return solution(numbers_of(input), name(input.hand));
}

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
