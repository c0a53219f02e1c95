// Which lines are shown as having run, on attempts that are simulated in this process.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <initializer_list>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "examine/attempt.hpp"
#include "examine/examine.hpp"
#include "examine/watched.hpp"
#include "fix/edits.hpp"
#include "fix/switchboard.hpp"
#include "helpers.hpp"
#include "problem/rules.hpp"
#include "report/page.hpp"
#include "source/outline.hpp"
#include "support.hpp"

namespace keypad {
namespace {

// A statement's record is its line.
const std::vector<Step> steps = {{1, 1, "string answer;", Step::Kind::Dull},
                                 {2, 2, "int n = numbers[i];"},
                                 {3, 3, "if (n == 0)", Step::Kind::If, {4}},
                                 {4, 4, "who = 'R';"},
                                 {5, 5, "dl += 1;"},
                                 {6, 6, "return answer;"}};

// As the plain build would, it gives the answers that the watched build gives.
Attempt plain_build_of(const Watch& watch) {
    return [=](const std::vector<Input>& calls) {
        const Answers answers = watch(calls.back()).answers;
        return answers.empty() ? Outcome{Stop{Verdict::RE}} : Outcome{Answer{answers[0]}};
    };
}

std::string report_of(const std::vector<Step>& all, const Watch& watch, const Attempt& plain,
                      const Input& input) {
    std::ostringstream out;
    if (const auto path = find_path(all, watch, plain, ask(plain, input)))
        print_path({out}, *path, "my.cpp");
    return out.str();
}

// Gives 0 to the right thumb. For that key, the loop on line 5 runs twice.
struct Stepped {
    std::function<std::optional<std::string>(const std::string&)> finish =
        [](const std::string& letters) { return letters; };

    Watched watch(const Input& input) const {
        Watched watched = {{}, std::vector<Record>(steps.size() + 1)};
        long clock = 0;
        const auto run = [&](std::initializer_list<std::size_t> lines) {
            for (const std::size_t line : lines)
                watched.records[line] = {watched.times(line) + 1, ++clock};
        };
        std::string letters = right_answer(input);
        run({1});
        for (std::size_t i = 0; i < input.keys.size(); ++i) {
            run({2, 3});
            if (input.keys[i] != Key{0}) continue;
            run({4, 5, 5});
            letters[i] = 'R';
        }
        if (const std::optional<std::string> answer = finish(letters)) {
            run({6});
            watched.answers = {*answer};
        }
        return watched;
    }

    std::string report_on(const Input& input, const Attempt& plain = {}) const {
        const Watch watcher = [&](const Input& it) { return watch(it); };
        return report_of(steps, watcher, plain ? plain : plain_build_of(watcher), input);
    }
};

TEST(Path, LeavesOutLoopsAndWhatRunsForEveryKey) {
    EXPECT_EQ(
        Stepped().report_on(input_of("30", Hand::Left)),
        R"(my.cpp:3-4: at press 2 of [3, 0], "left", your code went this way. It returned "RR", not "RL".
  3  if (n == 0)  <- entered
  4  who = 'R';
)");
}

TEST(Path, EndsWithTheReturnIfTheAnswerIsEmpty) {
    const Stepped empty = {[](const std::string&) { return ""; }};
    EXPECT_TRUE(empty.report_on(input_of("0", Hand::Left)).ends_with("  6  return answer;\n"));
}

TEST(Path, ShowsWhatWritesTheAnswerIfItsLengthIsWrong) {
    std::vector<Step> with_a_write = steps;
    with_a_write[1].code = "answer = c;";
    with_a_write[1].writes_text = true;
    const auto report_after = [&](const Stepped& attempt) {
        const Watch watch = [&](const Input& it) { return attempt.watch(it); };
        return report_of(with_a_write, watch, plain_build_of(watch), input_of("30", Hand::Left));
    };
    const Stepped keeps_one_letter = {[](const std::string& all) { return all.substr(0, 1); }};
    EXPECT_TRUE(contains(report_after(keeps_one_letter), "  2  answer = c;\n"));
    EXPECT_FALSE(contains(report_after({}), "answer = c;"));
}

TEST(Path, ShowsEachStepThatWritesAnAnswerThatIsTooLong) {
    std::vector<Step> with_writes = steps;
    with_writes[0].writes_text = with_writes[4].writes_text = true;
    const Stepped adds_a_letter = {
        [](const std::string& all) { return all == "RR" ? "RRR" : all; }};
    const Watch watch = [&](const Input& it) { return adds_a_letter.watch(it); };
    const std::string report =
        report_of(with_writes, watch, plain_build_of(watch), input_of("30", Hand::Left));
    EXPECT_TRUE(contains(report, "  1  string answer;  <- only before this press\n"));
    EXPECT_TRUE(contains(report, "  5  dl += 1;  <- 2 times\n"));
}

TEST(Path, TakesADeclarationForAWriteOnlyIfItPutsLettersInTheAnswer) {
    const Editor editor(R"(string solution() { string a = " "; string b = ""; string keys = "147";
                           if (x) return b; return a; })");
    const std::vector<Edit> no_edits;
    for (const Step& each : Switchboard(editor, no_edits).watchpoints().steps)
        EXPECT_EQ(each.writes_text, each.code == R"(string a = " ";)") << each.code;
}

TEST(Path, NamesNoPressIfTheLastKeyChangesEarlierLetters) {
    const Stepped backwards = {
        [](const std::string& letters) { return std::string(letters.rbegin(), letters.rend()); }};
    EXPECT_TRUE(contains(backwards.report_on(input_of("13", Hand::Left)),
                         R"(on [1, 3], "left", these were the last lines)"));
}

TEST(Path, IsTheEndOfARunThatStopped) {
    const Stepped crashes = {[](const std::string&) { return std::nullopt; }};
    EXPECT_TRUE(crashes.report_on(input_of("1", Hand::Left))
                    .ends_with("  3  if (n == 0)  <- not entered\n"));
}

// As when a thumb has no start, and the two builds give it different values.
TEST(Path, IsShownOnlyWhereBothBuildsGiveTheSameWrongAnswer) {
    const auto always = [](char letter) -> Attempt {
        return [=](const std::vector<Input>& calls) {
            return Outcome{Answer{std::string(calls.back().keys.size(), letter)}};
        };
    };
    EXPECT_TRUE(contains(Stepped().report_on(input_of("2", Hand::Left), always('R')),
                         R"(press 1 of [0], "left")"));
    EXPECT_EQ(Stepped().report_on(input_of("0", Hand::Left), always('?')), "");
}

// The rows that are shown for a real text. `lines_for` gives the lines that run for a key, with one
// statement on each. Every key gets an L.
std::string rows_shown(const std::string& body, const Input& input,
                       const std::function<std::vector<std::size_t>(Key)>& lines_for,
                       bool last_key_first = false) {
    const std::string text = "void solution(int n) {\n" + body + "\n}";
    const Editor editor(text);
    const std::vector<Edit> no_edits;
    const Switchboard board(editor, no_edits);
    const Watch watch = [&](Input it) {
        Watched watched = {{std::string(it.keys.size(), 'L')},
                           std::vector<Record>(board.records())};
        if (last_key_first) std::ranges::reverse(it.keys);
        long clock = 0;
        for (const Key key : it.keys) {
            for (const std::size_t line : lines_for(key)) {
                const std::size_t record =
                    std::ranges::find(editor.outline.statements, line,
                                      [&](const Statement& each) {
                                          return editor.code.tokens[each.span.begin].line;
                                      }) -
                    editor.outline.statements.begin();
                watched.records.at(record) = {watched.times(record) + 1, ++clock};
            }
        }
        return watched;
    };
    const std::string report =
        report_of(board.watchpoints().steps, watch, plain_build_of(watch), input);
    return report.substr(report.find('\n') + 1);
}

using Lines = std::vector<std::size_t>;

TEST(Path, TellsWhatAnIfDidForTheLastKeyEvenIfThatKeyGoesFirst) {
    const auto lines_for = [](Key key) { return key == Key{1} ? Lines{2, 3} : Lines{2, 4}; };
    EXPECT_EQ(rows_shown("if (n == 1)\n left();\n else right();", input_of("10", Hand::Left),
                         lines_for, true),
              "  2  if (n == 1)  <- not entered\n  4  right();\n");
}

TEST(Path, ShowsTheIfOfAnElseAlthoughItRunsForEveryKey) {
    const auto lines_for = [](Key key) { return key == Key{1} ? Lines{2, 3} : Lines{2, 4}; };
    EXPECT_EQ(
        rows_shown("if (n == 1)\n left();\n else right();", input_of("3", Hand::Left), lines_for),
        "  2  if (n == 1)  <- not entered\n  4  right();\n");
}

TEST(Path, ShowsALoopThatWasNotEntered) {
    const auto lines_for = [](Key key) { return key == Key{3} ? Lines{2, 4} : Lines{2}; };
    EXPECT_EQ(rows_shown("while (n > 9)\n n--;\n go();", input_of("3", Hand::Left), lines_for),
              "  2  while (n > 9)  <- not entered\n  4  go();\n");
}

TEST(Path, ShowsASwitchOnlyIfNoCaseWasEntered) {
    const std::string body = "switch (n) {\ncase 1:\n go();\n}";
    const auto lines_for = [](Key key) { return key == Key{1} ? Lines{2, 4} : Lines{2}; };
    EXPECT_EQ(rows_shown(body, input_of("0", Hand::Left), lines_for),
              "  2  switch (n)  <- no case was entered\n");
    EXPECT_EQ(rows_shown(body, input_of("1", Hand::Left), lines_for), "  4  go();\n");
}

TEST(Path, ShowsTheBodyOfALoopMacro) {
    const auto lines_for = [](Key key) { return key == Key{3} ? Lines{3, 4, 5} : Lines{3, 4}; };
    EXPECT_EQ(rows_shown("#define FOR(i, n) for (int i = 0; i < n; i++)\nFOR(i, 1)\n{\n go();\n}",
                         input_of("3", Hand::Left), lines_for),
              "  5  go();\n");
}

TEST(Path, ShowsJumpsAndPlainDeclarationsOnlyIfNothingElseRan) {
    const std::string body = "int nx, ny = 0;\nint row = n / 3;\ncontinue;";
    const Input input = input_of("3", Hand::Left);
    EXPECT_EQ(rows_shown(body, input,
                         [](Key) {
                             return Lines{2, 3, 4};
                         }),
              "  3  int row = n / 3;\n");
    EXPECT_EQ(rows_shown(body, input, [](Key) { return Lines{4}; }), "  4  continue;\n");
}

}  // namespace
}  // namespace keypad
