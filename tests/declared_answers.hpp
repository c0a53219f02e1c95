// Each submission, with the answers that the harness holds it to.
#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "problem/cases.hpp"
#include "problem/excerpt.hpp"
#include "problem/guard.hpp"
#include "problem/rules.hpp"
#include "problem/submission_words.hpp"
#include "problem/submissions.hpp"

namespace keypad {

struct Submission {
    std::string name;
    Solution* solution;
    std::string (*declared)(const Input&);

    testing::AssertionResult keeps_no_state() const {
        const std::optional<ChangedAnswer> changed = find_changed_answer(solution);
        if (!changed) return testing::AssertionSuccess();
        return testing::AssertionFailure() << changed->message().english;
    }

    testing::AssertionResult answers_as_declared(const Input& input) const {
        const std::string answer = answer_of(solution, input);
        const std::string expected = declared(input);
        if (answer == expected) return testing::AssertionSuccess();
        if (testing::AssertionResult result = keeps_no_state(); !result) return result;

        const std::string file = file_of(solution);
        const std::size_t press = first_difference(expected, answer).value_or(0);
        const Window window = window_on_answers(press, expected.size());
        const std::string shown = brief(input, press).english;
        const bool is_meant_to_be_wrong = declared != right_answer;
        if (is_meant_to_be_wrong)
            return testing::AssertionFailure()
                   << say::stays_wrong().english << " For " << shown << ", the study has "
                   << excerpt(expected, window) << ", and it now gives " << excerpt(answer, window);
        const bool threw = answer.starts_with(start_of_an_exception);
        return testing::AssertionFailure()
               << file << " gives " << (threw ? answer : excerpt(answer, window)) << ", not "
               << excerpt(expected, window) << ", for " << shown
               << ". To see why, run: keypad judge " << file;
    }

    // Gives the first failure.
    testing::AssertionResult answers_all_as_declared(const std::vector<Input>& inputs) const {
        const Guard::Silence silence;  // one for all the calls
        for (const Input& input : inputs)
            if (testing::AssertionResult result = answers_as_declared(input); !result)
                return result;
        return testing::AssertionSuccess();
    }
};

inline void PrintTo(const Submission& submission, std::ostream* out) { *out << submission.name; }

// The study's finding: for a middle key, a thumb next to the key beats a thumb on it. Every other
// press follows the rules.
inline std::string naive_answer(const Input& input) {
    std::string answer;
    State state{input.hand};
    for (const Key key : input.keys) {
        const Press by_the_rules = press({state, key});
        const bool one_on_and_one_next =
            distance(state.left, key) + distance(state.right, key) == 1;
        const bool goes_wrong = by_the_rules.reason != Reason::SideColumn && one_on_and_one_next;
        const Thumb thumb = goes_wrong ? other(by_the_rules.thumb) : by_the_rules.thumb;
        answer += name(thumb);
        state = state.after(thumb, key);
    }
    return answer;
}

inline std::vector<Submission> right_solutions() {
    std::vector<Submission> all = {{"Plain", plain_solution, right_answer}};
#ifdef KEYPAD_HAS_PRECOMPUTED
    all.push_back({"Precomputed", precomputed_solution, right_answer});
#endif
    return all;
}

// The naive attempt is held to its own wrong answers: right, or wrong in another way, is a failure.
inline const Submission naive = {"Naive", naive_solution, naive_answer};

inline std::vector<Submission> submissions() {
    std::vector<Submission> all = right_solutions();
    all.push_back(naive);
    return all;
}

}  // namespace keypad
