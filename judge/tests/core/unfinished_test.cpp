// Which loop or call is named for a run that does not end. The runs are simulated in this process.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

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

// A text with one statement on each line. It runs `once`, then `again` and again, and then `last`.
struct StuckRun {
    std::string text;
    std::vector<std::size_t> once;
    std::vector<std::size_t> again;
    std::vector<std::size_t> last = {};
    bool crashes = false;
    std::size_t rounds = 1000;  // until its memory runs out
    // What each comparison has on its two sides, after that many statements.
    std::function<std::array<double, 2>(double)> sides = [](double) {
        return std::array{0.0, 0.0};
    };

    std::string report() const {
        const Editor editor(text);
        const std::vector<Edit> no_edits;
        const Switchboard board(editor, no_edits, Switchboard::Limits::Watched);
        std::vector<std::size_t> lines = once;
        for (std::size_t round = 0; round < rounds; ++round)
            lines.insert(lines.end(), again.begin(), again.end());
        lines.insert(lines.end(), last.begin(), last.end());

        const WatchUpTo watch = [&](const Input& /*input*/, long statements) {
            Watched watched = {{}, std::vector<Record>(board.records()), crashes};
            for (long clock = 0; clock < std::min<long>(statements, std::ssize(lines)); ++clock) {
                const std::size_t record = statement_on(editor, lines[clock]);
                watched.records.at(record) = {watched.times(record) + 1, clock + 1};
            }
            for (const ComparedPair& pair : board.watchpoints().pairs)
                watched.records.at(pair.record).sides =
                    sides(static_cast<double>(watched.statements()));
            return watched;
        };
        std::ostringstream out;
        if (const auto found =
                find_unfinished(board.watchpoints(), watch, input_of("0", Hand::Left)))
            print_unfinished({out}, *found, "my.cpp");
        return out.str();
    }

    static std::size_t statement_on(const Editor& editor, std::size_t line) {
        const auto line_of = [&](const Statement& it) {
            return editor.code.tokens[it.span.begin].line;
        };
        const std::vector<Statement>& all = editor.outline.statements;
        return std::ranges::find(all, line, line_of) - all.begin();
    }
};

const std::string three_loops = R"(void solution(int n) {
    for (int key : keys)
        while (from != to)
            for (int k : sides)
                if (k == n)
                    go();
    rest();
})";

TEST(Unfinished, IsNeitherTheLoopAroundTheStuckOneNorAShortOneInsideIt) {
    EXPECT_EQ(
        (StuckRun{three_loops, {1, 2, 3}, {4, 5, 5, 6}}.report()),
        R"(my.cpp:3: this loop did not finish on [0], "left". We stopped it after more than 100 rounds.
The likely cause is an endless loop. These lines repeat:
  3  while (from != to)  <- entered
  4  for (int k : sides)  <- entered
  5  if (k == n)  <- entered, but not every time
  6  go();
)");
}

TEST(Unfinished, IsNoLoopThatEndedBeforeACrash) {
    EXPECT_EQ((StuckRun{three_loops, {1, 2, 3}, {4, 5}, {7}}.report()), "");
}

TEST(Unfinished, IsNoLoopThatMadeOnlyAFewRounds) {
    EXPECT_EQ(
        (StuckRun{.text = three_loops, .once = {1, 2, 3}, .again = {4, 5}, .rounds = 12}.report()),
        "");
}

TEST(Unfinished, CanBeADoLoop) {
    const StuckRun run = {"void solution() {\ndo\ngo();\nwhile (a != b);\n}", {1, 2}, {3}};
    EXPECT_TRUE(contains(run.report(), "  2  do ... while (a != b);\n  3  go();\n"));
}

// In each round, the first side of every comparison moves by `step`. The second side is 0.
std::string report_on_a_counter(const std::string& loop, double start, double step) {
    StuckRun run = {"void solution(int i) {\n" + loop + "\n}", {1, 2}, {3}};
    run.sides = [=](double rounds) { return std::array{start + step * rounds, 0.0}; };
    return run.report();
}

TEST(Unfinished, MayOnlyBeSlowIfATestThatCanEndItComesCloser) {
    for (const char* loop : {"while (i > 0)\ngo();", "while (i != 0)\ngo();",
                             "do\ngo();\nwhile (i > 0);", "while (true)\nif (--i == 0)\nbreak;",
                             "while (i--)\ngo();", "while (--i && is_on())\ngo();",
                             "for (; i; i--)\ngo();", "while (true)\nif (!--i)\nbreak;"}) {
        EXPECT_TRUE(contains(report_on_a_counter(loop, 1e10, -1), "just too slow")) << loop;
        EXPECT_TRUE(contains(report_on_a_counter(loop, 1e10, 1), "an endless loop")) << loop;
        EXPECT_TRUE(contains(report_on_a_counter(loop, 1e17, -100), "an endless loop")) << loop;
    }
    EXPECT_TRUE(contains(report_on_a_counter("for (int n : all)\ngo();", 0, 0), "just too slow"));
}

TEST(Unfinished, IsNotJustSlowOnceAnUnsignedCounterHasPassedZero) {
    const std::string report = report_on_a_counter("while (i >= 0)\ngo();", 0x1p32, -1);
    EXPECT_TRUE(contains(report, "\ni is now a huge number"));
    EXPECT_TRUE(contains(report, "an endless loop"));
}

TEST(Unfinished, HasNotPassedZeroIfItsCounterOnlyStartedHigh) {
    const std::string report = report_on_a_counter("while (i > 0)\ngo();", 0x1p32 - 1e6, -1);
    EXPECT_TRUE(contains(report, "just too slow"));
}

TEST(Unfinished, KeepsTheBranchesAndJumpsOfALongLoop) {
    StuckRun run = {"void solution() {\nwhile (i < n)\n{\n", {1, 2}, {}};
    for (std::size_t line = 3; line <= 15; ++line) run.again.push_back(line);
    for (int plain = 0; plain < 10; ++plain) run.text += "go();\n";
    run.text += "if (is_left)\ncontinue;\n}\n}";
    EXPECT_TRUE(
        run.report().ends_with("repeat:\n  2   while (i < n)  <- entered\n  14  if (is_left)  <- "
                               "entered\n  15  continue;\n"));
}

TEST(Unfinished, IsACallThatLeadsBackAndIsEndlessOnlyIfTheStackOverflows) {
    StuckRun run = {R"(void down(int n) {
                           if (abs(n) > 0)
                               up(n - 3); }
                       void up(int n) {
                           down(n + 3); }
                       void solution() {
                           up(0); })",
                    {6, 7},
                    {4, 5, 1, 2, 3}};
    EXPECT_TRUE(contains(run.report(), "just too slow"));
    run.crashes = true;
    EXPECT_TRUE(contains(run.report(), "this recursive call ran more than 100 times"));
    EXPECT_FALSE(run.report().starts_with("my.cpp:2:")) << "abs() is no recursive call";
    EXPECT_TRUE(contains(run.report(), "endless recursion: the call never reaches its end"));
}

}  // namespace
}  // namespace keypad
