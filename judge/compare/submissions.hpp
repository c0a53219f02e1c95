// The submission files, linked as they are.
#pragma once

#include "rules/rules.hpp"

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

}  // namespace keypad
