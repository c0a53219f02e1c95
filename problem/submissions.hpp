// The submission files, linked as they are.
#pragma once

#include <exception>
#include <optional>
#include <string>
#include <vector>

#include "problem/guard.hpp"
#include "problem/rules.hpp"

using Solution = std::string(std::vector<int> numbers, std::string hand);

// submission.cmake gives each file's solution() one of these names.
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

inline const char* file_of(Solution* solution) {
    if (solution == plain_solution) return "solution/solution.cpp";
    if (solution == naive_solution) return "naive_50pt/solution.cpp";
#ifdef KEYPAD_HAS_PRECOMPUTED
    if (solution == precomputed_solution) return "solution/precomputed.cpp";
#endif
    return "<unknown file>";
}

inline constexpr const char* start_of_an_exception = "exception: ";

// An exception is a wrong answer like any other, so that the failure can name its input.
inline std::string answer_of(Solution* solution, const Input& input) {
    const Guard guard(file_of(solution), input);
    try {
        return solution(numbers_of(input), name(input.hand));
    } catch (const std::exception& error) {
        return std::string(start_of_an_exception) + error.what();
    }
}

// An input whose answer changes after other calls, as it does if a global is never reset.
inline std::optional<Input> find_changing_answer(Solution* solution) {
    const Input input = {{Key{0}}, Hand::Left};
    const std::string earlier = answer_of(solution, input);
    for (const Key key : digits) {
        answer_of(solution, {{key}, Hand::Right});
        if (answer_of(solution, input) != earlier) return input;
    }
    return std::nullopt;
}

// Whether it is right on the shortest input that the study shows it to get wrong.
inline bool has_been_mended(Solution* naive) {
    const Input input = {{Key{0}, Key{0}}, Hand::Left};
    return answer_of(naive, input) == right_answer(input);
}

}  // namespace keypad
