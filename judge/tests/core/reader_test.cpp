// The case reader: what it takes, what it passes over, and what it refuses.
#include <gtest/gtest.h>

#include <cstddef>
#include <exception>
#include <functional>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "helpers.hpp"
#include "problem/cases.hpp"
#include "problem/files.hpp"
#include "problem/inputs.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "report/page.hpp"
#include "support.hpp"

namespace keypad {
namespace {

std::string error_from(const std::function<void()>& read) {
    try {
        read();
    } catch (const Refusal& refusal) {
        return describe(refusal, Language::English);
    }
    return "no error";
}

std::string error_in(const std::string& text) {
    return error_from([&] { parse_cases("f", text); });
}

std::vector<Input> inputs_in(const std::string& text) { return inputs_of(parse_cases("f", text)); }

std::string repeated(const std::string& text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

TEST(Reader, ReadsEachSpellingAsTheOfficialFile) {
    ASSERT_FALSE(files_in("judge/tests/data/spellings").empty());
    for (const auto& path : files_in("judge/tests/data/spellings"))
        EXPECT_EQ(inputs_of(read_cases(name_of(path))), inputs_of(official_examples())) << path;
}

TEST(Reader, RefusesEachBadFileWithPlaceAndCause) {
    for (const auto& [file, message] : std::vector<std::pair<std::string, std::string>>{
             {"empty_list.tsv", ":1: the list is empty"},
             {"key_out_of_range.tsv", R"(:2: "10" is not a key)"},
             {"misspelt_hand.tsv", R"(:2: "rigth" is not a hand)"},
             {"negative_key.tsv", R"(:1: "-3" is not a key)"},
             {"no_cases.tsv", ": no cases"},
             {"result_breaks_the_rules.tsv",
              R"(:1: the case's result breaks the rules at press 2; the right result is "RR")"}}) {
        const std::string path = project_path("judge/tests/data/bad/" + file);
        EXPECT_TRUE(contains(error_from([&] { read_cases(path); }), path + message));
    }
}

// This is all that GoogleTest prints of an exception that ends a test.
TEST(Reader, PutsThePlaceAndTheCauseInItsException) {
    try {
        parse_cases("f", "1 left\n[2, 2] left LR");
        FAIL() << "it was read";
    } catch (const std::exception& error) {
        EXPECT_TRUE(contains(error.what(), "f:2: the case's result breaks the rules at press 2"));
    }
}

// Each has the result RRL, so that spoiling it shows that the result is read too.
TEST(Reader, FindsTheCaseAndItsResultAmongOtherText) {
    for (std::string line : {
             R"(EXPECT_EQ(solution({0, 0, 7}, "right"), "RRL");  // left thumb last, see [1, 2])",
             R"(EXPECT_EQ("RRL", solution(vector<int>({0, 0, 7}), string("right")));)",
             R"(assert(solution(0, 0, 7, "right") == "RRL");)",
             R"(auto r = solution({0, 0, 7}, "right"); check(r == "RRL");)",
             R"({{0, 0, 7}, "right", "RRL"},)",
             R"({"id": 4, "numbers": [0, 0, 7], "hand": "right", "result": "RRL"})",
             R"(hand=right numbers=[0, 0, 7] result=RRL)",
             R"(right, "[0, 0, 7]", RRL)",
             R"(12,"[0, 0, 7]","""right""","""RRL""",2026-01-02)",
             R"(Case #3: [0, 0, 7], “right” → RRL (the left thumb waits))",
             R"(The left thumb waits in [0, 0, 7] with hand "right": RRL)",
             R"((1) [0, 0, 7] right because left is far, RRL)",
             R"(- **[0, 0, 7]** / *right* / RRL)",
             R"(// [0, 0, 7], "right" -> "RRL")",
             "2. 0 0 7 right RRL",
             "2) 0 0 7 right RRL",
             "- 0 0 7 right RRL",
             "test 1: 0 0 7 right RRL",
             "numbers = 0, 0, 7 hand = right RRL",
             "0 0 7 -> right -> RRL",
             "입력값 〉 0 0 7 right일 때 RRL이 나온다",
             "\033[1;32m[0, 0, 7]\033[0m right \033[31mRRL\033[m",
             R"(입력값 〉 [0, 0, 7], "right"
                기댓값 〉 "RRL"
                실행 결과 〉 실행한 결괏값 "RLL"이 기댓값 "RRL"과 다릅니다.)",
         }) {
        EXPECT_EQ(inputs_in(line), std::vector{input_of("007", Hand::Right)}) << line;
        line.replace(line.find("RRL"), 3, "RRR");
        EXPECT_TRUE(contains(error_in(line), R"(the right result is "RRL")")) << line;
    }
}

TEST(Reader, PassesOverTitlesHeadersAndComments) {
    for (const std::string line :
         {"[level 1] 키패드 누르기 - 67256", "[2020 카카오 인턴십] 키패드", "테스트 1",
          "1. Examples", "3 official examples", "Cases for the left hand",
          "Left-handed cases, part 2", "numbers,hand (left/right),result",
          "Exported 2026-01-02 10:30", "|:--|--:|", ",,", "int main() {",
          "https://school.programmers.co.kr/learn/courses/30/lessons/67256", "# [1, 2] left"})
        EXPECT_EQ(inputs_in(line + "\n5 left"), std::vector{input_of("5", Hand::Left)}) << line;
}

TEST(Reader, RefusesWhatItWouldHaveToGuess) {
    for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
             {"[1, 2]", "a list with no hand"},
             {"1 2", "a list with no hand"},
             {"5", "a list with no hand"},
             {"[10]", "a list with no hand"},
             {"(5)", "a list with no hand"},
             {"5 rigth", R"("rigth" is not a hand)"},
             {R"("left")", "a hand with no list"},
             {"left LL", "a hand with no list"},
             {R"(string hand = "left";)", "a hand with no list"},
             {"[1, 2,", "the list is not closed"},
             {R"([1, 2 "left" "LL")", "the list is not closed"},
             {R"(solution({1, 2, "left");)", "the list is not closed"},
             {"[1, 2) left", "the list is not closed"},
             {"1, 2] left", R"("]" closes a list that was not opened)"},
             {"[1, x, 2] left", R"("x" is not a key)"},
             {"[1, #, 2] left", R"("#" is not a key)"},
             {"[1, *] left", R"("*" is not a key)"},
             {"[1.5] left", R"("1.5" is not a key)"},
             {"[1, ..., 2] left", R"("." is not a key)"},
             {"[1, −3] left", R"("-3" is not a key)"},
             {"[1, 2] 3 left", R"("]" is not a key)"},
             {"1 x 2 left", R"("x" is not a key)"},
             {"1 2 x left", R"("x" is not a key)"},
             {"1 2 * left", R"("*" is not a key)"},
             {"1 - 2 left", R"("-" is not a key)"},
             {"1345 left", R"("1345" is not a key)"},
             {"Test 1 0 0 left", R"("Test" is not a key)"},
             {"[1] left [2] left", "more than one hand"},
             {"[1] left right", "more than one hand"},
             {"[1, 2] [3] left", "more than one list"},
             {"[1] left [2]", "more than one list"},
             {"1 2 left 3 4", "more than one list"},
             {"[1, 2] left L",
              R"(the case's result has length 1 for 2 presses; the right result is "LL")"},
             {"[1, 2] left l r", "the case's result breaks the rules at press 2"},
             {"[1, 2] left LX", R"("LX" is not a result)"},
             {R"([1, 2] "left" "ab")", R"("ab" is not a result)"},
             {repeated("1 ", 1001) + "left", "1,001 presses; a case has at most 1,000"}})
        EXPECT_TRUE(contains(error_in("5 left L\n" + line + '\n'), "f:2: " + cause)) << line;
}

TEST(Reader, TakesACellOfKeysForTheListAndNotTheRowNumber) {
    for (const std::string row : {R"(1,"0,0",left)", R"("1","0, 0","left")", R"(12,"0,0",left,LL)",
                                  R"(1,7,"0,0",left)", "1,0 0,left", "1;0,0;left", "1\t0, 0\tleft",
                                  "1\t0 0\tleft", "| 1 | 0, 0 | left |", "| 1 | `0 0` | `left` |"})
        EXPECT_EQ(inputs_in(row), std::vector{input_of("00", Hand::Left)}) << row;
    for (const std::string rows :
         {R"(1,"5",left)", "id,numbers,hand\n1,5,left", ",numbers,hand\n0,5,left",
          "| # | numbers | hand |\n|--|--|--|\n| 1 | 5 | left |"})
        EXPECT_EQ(inputs_in(rows), std::vector{input_of("5", Hand::Left)}) << rows;
}

TEST(Reader, KeepsEveryKeyWhereNoCellSetsOneApart) {
    for (const std::string row :
         {"1,0,0,5,left", "1|0|0|5|left", R"("1","0","0","5","left")", "1, 0 0 5 left",
          "1, 0, 0 5, left", "1 0 | 0 5 | left", "1 0 0, 5, left", R"("1,0,0,5",left)",
          "id,numbers,hand\n1,0,0,5,left"})
        EXPECT_EQ(inputs_in(row), std::vector{input_of("1005", Hand::Left)}) << row;
    for (const std::string header :
         {"numbers,hand", "| numbers | hand |", "k1,k2,hand", "# numbers hand"})
        EXPECT_EQ(inputs_in(header + "\n1,5,left"), std::vector{input_of("15", Hand::Left)})
            << header;
}

TEST(Reader, RefusesALabelledResultThatIsNoResult) {
    for (const std::string result : {R"(기댓값 〉 "RX")", "expected: 12", "Result = ab",
                                     "expected rx", R"("result": "none")"}) {
        EXPECT_TRUE(contains(error_in("0 0 right\n" + result), "f:2: ")) << result;
        EXPECT_TRUE(contains(error_in("0 0 right\n" + result), "is not a result")) << result;
        EXPECT_TRUE(contains(error_in("0 0 right, " + result), "is not a result")) << result;
    }
    for (const std::string line : {"Expected results", "result", "Result: wrong in my code",
                                   "expected: R R", R"(기댓값 〉 "RR" (둘 다 오른손))"})
        EXPECT_EQ(error_in("0 0 right\n" + line), "no error") << line;
}

TEST(Reader, KeepsLineNumbersAndCommentsWhateverTheLineEnd) {
    for (const std::string end : {"\n", "\r\n", "\r"}) {
        const Case read =
            parse_cases("f", repeated(end, 2) + "5 left # a tie, [1, 2] right" + end).cases.at(0);
        EXPECT_EQ(read.line, 3U);
        EXPECT_EQ(read.comment, "a tie, [1, 2] right");
    }
}

TEST(Reader, TakesVeryLongLines) {
    EXPECT_EQ(inputs_in("[1," + repeated(" ", 1000000) + "2] left").size(), 1U);
    EXPECT_TRUE(contains(error_in(repeated("[", 1000000)), "no cases"));
    EXPECT_TRUE(contains(error_in(repeated("1,", 1000000) + "left"), "1,000,000 presses"));
}

std::string written_somehow(const Input& input, std::mt19937& random) {
    const auto pick = [&](const std::vector<std::string>& forms) {
        return forms[random() % forms.size()];
    };
    const auto quoted = [&](const std::string& word) {
        std::string form = pick({"%", "\"%\"", "'%'", "`\"%\"`", "“%”", R"(""%"")"});
        return form.replace(form.find('%'), 1, word);
    };
    const std::vector<std::string> separators = {",", ", ", " ", "\t", ";", " | ", "\u00A0", "，"};
    const std::string brackets = pick({"[]", "{}", "()", "  "});
    const std::string between_keys = pick(separators);

    std::string line = pick({"", "\uFEFF", "입력값 〉\t", "| ", "case 7: ", "- "}) + brackets[0];
    for (std::size_t i = 0; i < input.keys.size(); ++i)
        line += (i > 0 ? between_keys : "") + name(input.keys[i]);
    line += brackets[1] + pick(separators);
    line += quoted(input.hand == Hand::Left ? pick({"left", "Left", "LEFT"})
                                            : pick({"right", "Right", "RIGHT"}));
    if (random() % 2 == 0) {
        std::string result = right_answer(input);
        if (random() % 2 == 0)
            for (char& letter : result) letter = letter == 'L' ? 'l' : 'r';
        line += pick(separators);
        line += quoted(result);
    }
    line += pick({"", " |", ",,", " # 1 2 left"});
    return line + pick({"\n", "\r\n", "\r", ""});
}

TEST(Reader, ReadsBackACaseInAnyAcceptedForm) {
    std::mt19937 random(1);
    for (int i = 0; i < 5000; ++i) {
        const Input input = random_input(random, i % 500 == 0 ? max_presses : 1 + i % 12);
        const std::string text = written_somehow(input, random);
        ASSERT_EQ(inputs_in(text), std::vector{input}) << text;
    }
}

TEST(Reader, TurnsDamagedTextIntoAValidCaseOrAnError) {
    std::mt19937 random(2);
    for (int i = 0; i < 20000; ++i) {
        std::string text = written_somehow(random_input(random, 1 + i % 6), random);
        for (int damage = 0; damage <= i % 3; ++damage) {
            const std::size_t at = random() % (text.size() + 1);
            const std::size_t lost = random() % 3;
            const auto byte =
                static_cast<char>(i % 2 == 0 ? random() : "[]{}()#-.:\"\n0LR"[random() % 15]);
            text.replace(at, lost, i % 5 == 0 ? 0 : 1, byte);
        }
        try {
            for (const Input& input : inputs_in(text))
                ASSERT_EQ(inputs_in(notation(input)), std::vector{input}) << text;
        } catch (const Refusal& refusal) {
            const std::string message = describe(refusal, Language::English);
            ASSERT_TRUE(message.starts_with("f:")) << text;
            ASSERT_EQ(printable(message), message);
        }
    }
}

}  // namespace
}  // namespace keypad
