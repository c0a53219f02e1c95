// Which lines are shown as having run, on attempts that are simulated in this process.
#include <sstream>

#include "report/page.hpp"
#include "support.hpp"

namespace keypad {
namespace {

// A statement's record is its line.
const std::vector<Step> steps = {{1, 1, "string answer;", {}}, {2, 2, "int n = numbers[i];", {}},
                                 {3, 3, "if (n == 0)", 4},     {4, 4, "who = 'R';", {}},
                                 {5, 5, "dl += 1;", {}},       {6, 6, "return answer;", {}}};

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

    std::string report_on(const Input& input, const Outcome& plain = {Answer{"?"}}) const {
        const Watch watcher = [&](const Input& it) { return watch(it); };
        std::ostringstream out;
        if (const auto path = find_path(steps, watcher, {input, plain}))
            print_path({out}, *path, "my.cpp");
        return out.str();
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

TEST(Path, NamesNoPressIfTheLastKeyChangesEarlierLetters) {
    const Stepped backwards = {
        [](const std::string& letters) { return std::string(letters.rbegin(), letters.rend()); }};
    EXPECT_TRUE(contains(backwards.report_on(input_of("13", Hand::Left)),
                         R"(on [1, 3], "left", these were the last lines)"));
}

TEST(Path, IsTheEndOfARunThatStopped) {
    const Stepped crashes = {[](const std::string&) { return std::nullopt; }};
    EXPECT_TRUE(crashes.report_on(input_of("1", Hand::Left), {Stop{Verdict::RE}})
                    .ends_with("  3  if (n == 0)  <- not entered\n"));
    EXPECT_EQ(crashes.report_on(input_of("1", Hand::Left)), "") << "the plain build gave an answer";
}

// As when a thumb has no start, and the two builds give it different values.
TEST(Path, IsShownOnlyForAnInputThatTheWatchedBuildGetsWrong) {
    EXPECT_TRUE(
        contains(Stepped().report_on(input_of("2", Hand::Left)), R"(press 1 of [0], "left")"));
}

}  // namespace
}  // namespace keypad
