// The harness's own parts: the names of its tests, and what it says when one fails.
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "declared_answers.hpp"
#include "named_cases.hpp"
#include "problem/cases.hpp"
#include "problem/rules.hpp"
#include "support.hpp"

namespace keypad {
namespace {

TEST(CaseFiles, KeepTheirNamesAndCommentsOutOfTheListOfTests) {
    Testcases testcases;
    testcases.add(parse_cases("my [1].tsv", "0 left # keys in [0, 9) \\"), "file9");
    EXPECT_EQ(testing::PrintToString(testcases.all.back()), "file9_line1_0_left");
}

TEST(Failure, SaysThatASolutionKeepsState) {
    const auto never_clears_its_answer = [](std::vector<int> /*numbers*/, std::string /*hand*/) {
        static std::string answer;
        return answer += 'L';
    };
    const Submission mine = {"Mine", never_clears_its_answer, right_answer};
    const testing::AssertionResult result = mine.answers_as_declared({{Key{3}}, Hand::Left});
    EXPECT_TRUE(contains(result.message(), "<unknown file> keeps state between calls"));
}

TEST(Failure, ShowsALongInputOnlyAroundTheWrongPress) {
    const auto always_left = [](std::vector<int> numbers, std::string /*hand*/) {
        return std::string(numbers.size(), 'L');
    };
    Input input = {std::vector(max_presses, Key{1}), Hand::Left};
    input.keys[500] = Key{3};
    const Submission mine = {"Mine", always_left, right_answer};
    const testing::AssertionResult result = mine.answers_all_as_declared({input.first(500), input});
    EXPECT_TRUE(contains(result.message(),
                         "gives ...LLLLLLLL..., not ...LLLLLRLL..., for "
                         R"([..., 1, 1, 1, 1, 1, 3, 1, 1, ...], "left" (1,000 presses).)"));
}

TEST(Failure, SaysThatTheNaiveAttemptIsMeantToStayWrong) {
    const auto is_right_on_two_zeros = [](std::vector<int> /*numbers*/, std::string /*hand*/) {
        return std::string("LL");
    };
    const Submission mended = {"Naive", is_right_on_two_zeros, naive_answer};
    const testing::AssertionResult result =
        mended.answers_as_declared({{Key{0}, Key{0}}, Hand::Left});
    EXPECT_TRUE(contains(result.message(), "try a fix on a copy in solution/"));
}

}  // namespace
}  // namespace keypad
