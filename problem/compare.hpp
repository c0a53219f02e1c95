// The solution and the naive attempt, over files of cases.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "problem/cases.hpp"
#include "problem/rules.hpp"
#include "problem/submissions.hpp"

namespace keypad {

struct Letters {
    std::string text;
    std::optional<std::size_t> first_wrong;
};

inline Letters letters_of(Solution* solution, const Input& input, const std::string& expected) {
    const std::string text = answer_of(solution, input);
    return {text, first_difference(expected, text)};
}

// One of the two attempts. If it keeps state, its answers depend on the order of the cases, so it
// gets no case at all.
struct LinkedAttempt {
    Solution* solution;
    std::optional<ChangedAnswer> kept_state;

    explicit LinkedAttempt(Solution* function)
        : solution(function), kept_state(find_changed_answer(function)) {}
};

// A wrong answer, as it was given. Asking again could give another.
struct Miss {
    Input input;
    std::string answer;
};

// How one attempt did. Only a count is kept, since a file may have millions of cases.
struct Tally {
    LinkedAttempt attempt;
    std::size_t passed = 0;
    std::optional<Miss> shortest_miss = {};

    bool is_counted() const { return !attempt.kept_state; }

    void add(const Input& input, const std::string& expected) {
        if (!is_counted()) return;
        const Letters letters = letters_of(attempt.solution, input, expected);
        if (!letters.first_wrong) {
            ++passed;
        } else if (!shortest_miss || input < shortest_miss->input) {
            shortest_miss = {input, letters.text};
        }
    }
};

struct Comparison {
    CaseFile file;
    Tally ours;
    Tally naive;
    bool naive_is_mended = false;

    bool both_are_counted() const { return ours.is_counted() && naive.is_counted(); }
    bool solution_passes() const { return ours.is_counted() && !ours.shortest_miss; }
};

inline Comparison compare(CaseFile file, const LinkedAttempt& ours, const LinkedAttempt& naive) {
    Comparison comparison = {std::move(file), {ours}, {naive}};
    for (const Case& each : comparison.file.cases) {
        const std::string expected = right_answer(each.input);
        comparison.ours.add(each.input, expected);
        comparison.naive.add(each.input, expected);
    }
    comparison.naive_is_mended = !naive.kept_state && has_been_mended(naive.solution);
    return comparison;
}

}  // namespace keypad
