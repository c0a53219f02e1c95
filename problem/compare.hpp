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

struct Compared {
    Letters ours;
    Letters naive;
};

inline Compared compare(const Input& input, Solution* solution = plain_solution,
                        Solution* naive_attempt = naive_solution) {
    const std::string expected = right_answer(input);
    const auto letters_of = [&](Solution* author) {
        const std::string text = answer_of(author, input);
        return Letters{text, first_difference(expected, text)};
    };
    return {letters_of(solution), letters_of(naive_attempt)};
}

// A wrong answer, as it was given. Asking again could give another.
struct Miss {
    Input input;
    std::string answer;
};

// How one attempt did. Only a count is kept, since a file may have millions of cases.
struct Tally {
    std::size_t passed = 0;
    std::optional<Miss> shortest_miss = {};

    void add(const Input& input, const Letters& letters) {
        if (!letters.first_wrong) {
            ++passed;
        } else if (!shortest_miss || input < shortest_miss->input) {
            shortest_miss = {input, letters.text};
        }
    }
};

struct Comparison {
    CaseFile file;
    Solution* solution;
    Solution* naive_attempt;
    Tally ours = {};
    Tally naive = {};
    std::optional<Input> changing_answer = {};  // if the solution fails, and keeps state
    bool naive_is_mended = false;

    bool solution_passes() const { return !ours.shortest_miss; }
};

inline Comparison compare(CaseFile file, Solution* solution = plain_solution,
                          Solution* naive_attempt = naive_solution) {
    Comparison comparison = {std::move(file), solution, naive_attempt};
    for (const Case& each : comparison.file.cases) {
        const auto [ours, naive] = compare(each.input, solution, naive_attempt);
        comparison.ours.add(each.input, ours);
        comparison.naive.add(each.input, naive);
    }
    if (!comparison.solution_passes()) comparison.changing_answer = find_changing_answer(solution);
    comparison.naive_is_mended = has_been_mended(naive_attempt);
    return comparison;
}

}  // namespace keypad
