// The submission files, linked as they are.
#pragma once

#include <exception>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "problem/cases.hpp"
#include "problem/excerpt.hpp"
#include "problem/guard.hpp"
#include "problem/inputs.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "problem/submission_words.hpp"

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

// Two answers to one input, as from a file whose globals are never reset.
struct ChangedAnswer {
    const char* file;
    Input input;
    std::string earlier;
    std::string later;

    Phrase message() const {
        const Window window = window_on_answers(0, input.keys.size());
        return say::file_keeps_state(file, notation(input), excerpt(earlier, window),
                                     excerpt(later, window));
    }
};

// Ask this before any other call, since state that grows can end in a crash.
inline std::optional<ChangedAnswer> find_changed_answer(Solution* solution) {
    // Each input is asked twice in a row, and once more after all the others.
    const std::vector<Input> inputs = every_input_up_to(2);
    std::vector<Input> calls;
    for (const Input& input : inputs) calls.insert(calls.end(), {input, input});
    calls.insert(calls.end(), inputs.begin(), inputs.end());

    const Guard::Silence silence;  // one for all the calls
    std::map<Input, std::string> first_answers;
    for (const Input& input : calls) {
        const std::string answer = answer_of(solution, input);
        const std::string& first = first_answers.try_emplace(input, answer).first->second;
        if (answer != first) return ChangedAnswer{file_of(solution), input, first, answer};
    }
    return std::nullopt;
}

// Whether it is right on the shortest input that the study shows it to get wrong.
inline bool has_been_mended(Solution* naive) {
    const Input input = {{Key{0}, Key{0}}, Hand::Left};
    return answer_of(naive, input) == right_answer(input);
}

}  // namespace keypad
