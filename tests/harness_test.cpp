// The harness: every submission gives its declared answers, on every case and far beyond. For a
// solution those are the rules' answers. For the naive attempt they are what the study predicts.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "declared_answers.hpp"
#include "named_cases.hpp"
#include "problem/cases.hpp"
#include "problem/files.hpp"
#include "problem/inputs.hpp"
#include "problem/rules.hpp"
#include "problem/submission_words.hpp"
#include "problem/submissions.hpp"
#include "support.hpp"

namespace keypad {
namespace {

// A case's own expected answer is checked here: the reader refuses one that the rules do not give.
// So the tests below need only the input.
TEST(CaseFiles, CanBeReadAndExpectWhatTheRulesGive) { EXPECT_EQ(Testcases().faults, ""); }

// The names of these three suites make the list of tests show where the two attempts part.
using Solutions = testing::TestWithParam<NamedCase>;
using NaiveAgrees = Solutions;
using NaiveDiverges = Solutions;

TEST_P(Solutions, AreRightOn) {
    for (const Submission& each : right_solutions())
        EXPECT_TRUE(each.answers_as_declared(GetParam().input)) << GetParam().origin;
}

TEST_P(NaiveAgrees, On) {
    EXPECT_TRUE(naive.answers_as_declared(GetParam().input)) << GetParam().origin;
}

TEST_P(NaiveDiverges, On) {
    EXPECT_TRUE(naive.answers_as_declared(GetParam().input)) << GetParam().origin;
}

INSTANTIATE_TEST_SUITE_P(, Solutions, testing::ValuesIn(Testcases().all), by_name);
INSTANTIATE_TEST_SUITE_P(, NaiveAgrees, testing::ValuesIn(Testcases().agreeing), by_name);
INSTANTIATE_TEST_SUITE_P(, NaiveDiverges, testing::ValuesIn(Testcases().diverging), by_name);

using EachSubmission = testing::TestWithParam<Submission>;

// CTest runs a submission's other tests only if this one passes. After a crash or an endless loop,
// the guard in answer_of() ends it with its own message.
TEST_P(EachSubmission, KeepsNoStateAndReturnsOnEveryCase) {
    ASSERT_TRUE(GetParam().keeps_no_state());
    for (const NamedCase& each : Testcases().all) {
        const std::string answer = answer_of(GetParam().solution, each.input);
        ASSERT_FALSE(answer.starts_with(start_of_an_exception))
            << GetParam().answers_as_declared(each.input).message();
    }
}

// Also before each next key, and one press later, since precomputed.cpp takes presses in pairs.
TEST_P(EachSubmission, AnswersAsDeclaredInEverySituation) {
    std::vector<Input> inputs;
    for (const Route& route : routes()) {
        Input later = route.input;
        later.keys.insert(later.keys.begin(), route.input.keys.front());
        for (const Input& input : {route.input, later}) {
            inputs.push_back(input);
            for (const Key next : digits) inputs.push_back(input.then(next));
        }
    }
    EXPECT_TRUE(GetParam().answers_all_as_declared(inputs));
}

TEST_P(EachSubmission, AnswersAsDeclaredOnEveryInputOfUpToFivePresses) {
    EXPECT_TRUE(GetParam().answers_all_as_declared(every_input_up_to(5)));
}

TEST_P(EachSubmission, AnswersAsDeclaredAtEveryLength) {
    std::mt19937 random(1);
    for (std::size_t size = 1; size <= max_presses; ++size) {
        ASSERT_TRUE(GetParam().answers_as_declared(random_input(random, size)));
        ASSERT_TRUE(GetParam().answers_as_declared(random_input(random, size, middle_keys)));
    }
}

// precomputed.cpp starts each part from a guess, and here no later press corrects that guess.
TEST_P(EachSubmission, RemembersAThumbForTheWholeInput) {
    for (std::size_t size = 3; size <= max_presses; ++size)
        ASSERT_TRUE(GetParam().answers_all_as_declared(inputs_with_an_idle_thumb(size)));
}

INSTANTIATE_TEST_SUITE_P(, EachSubmission, testing::ValuesIn(submissions()), by_name);

TEST(NaiveAttempt, GivesTheRecordedAnswersOfTheOriginal) {
    const std::string path = project_path("tests/data/original_attempt.tsv");
    std::istringstream lines(read_text(path));
    std::string line;
    std::getline(lines, line);  // the header
    const CaseFile recorded = read_cases(path);
    ASSERT_EQ(recorded.cases.size(), 57U);
    for (const Case& each : recorded.cases) {
        std::getline(lines, line);
        ASSERT_EQ('"' + answer_of(naive_solution, each.input) + '"',
                  line.substr(line.rfind('\t') + 1))
            << say::stays_wrong().english;
    }
}

TEST(NaiveAttempt, HasEachOfItsWrongSituationsInTheDivergentCases) {
    const std::vector<Input> listed =
        inputs_of(read_cases(project_path("testcases/divergent.tsv")));
    for (const Route& route : routes()) {
        const bool wrong = answer_of(naive_solution, route.input) != right_answer(route.input);
        EXPECT_TRUE(!wrong || std::ranges::count(listed, route.input) > 0) << notation(route.input);
    }
}

}  // namespace
}  // namespace keypad
