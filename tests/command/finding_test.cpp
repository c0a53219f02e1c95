// What the first lines of a report say about real files, in several styles.
#include <regex>

#include "workspace.hpp"

namespace keypad {
namespace {

std::vector<std::string> ids_in(const std::string& report) {
    const std::regex id(R"(  \[([a-z]+(/[a-z0-9-]+)?)\]\n)");
    std::vector<std::string> ids;
    for (std::sregex_iterator it(report.begin(), report.end(), id), end; it != end; ++it)
        ids.push_back(it->str(1));
    return ids;
}

struct Sample {
    std::string name;
    std::string verdict;
    std::string first_line;  // a part of it
    std::vector<std::string> ids = {};
    std::string also_shown = {};
};

struct Attempts : Workspace, testing::WithParamInterface<Sample> {};

TEST_P(Attempts, GetTheReportThatTheirTruthCallsFor) {
    const Sample& sample = GetParam();
    write("my.cpp", read_text(project_path("tests/data/attempts/" + sample.name + ".cpp")));
    const Result result = keypad({"judge", "my.cpp"});
    // What undefined behaviour answers is up to the compiler; the line at fault is not.
    if (!sample.verdict.empty()) {
        EXPECT_TRUE(result.last_line().starts_with(sample.verdict)) << result.out;
        EXPECT_EQ(ids_in(result.out), sample.ids) << result.out;
    }
    EXPECT_TRUE(contains(result.out.substr(0, result.out.find('\n')), sample.first_line));
    EXPECT_TRUE(contains(result.out, sample.also_shown));
    EXPECT_LE(std::ranges::count(result.out, '\n'), 24);
    EXPECT_FALSE(contains(result.out, "situation"));
}

INSTANTIATE_TEST_SUITE_P(
    , Attempts,
    testing::ValuesIn(std::vector<Sample>{
        {"zero_not_renumbered",
         "WA",
         "the 0 key were at number 0",
         {"place/zero-as-zero"},
         "only bug? Yes"},
        {"missing_abs", "WA", "lacked an abs", {"distance/missing-abs"}, "L -1, R 1"},
        {"stays_after_side_key",
         "WA",
         "did not move after 1, 4, 7",
         {"move/side-keys"},
         "  2      1     #      0    L 4, R 1   R      nearer       L <- first wrong\n  yours  *   "
         "  #      0    L 1, R 1"},
        {"less_or_equal", "WA", "every tie went to the left", {"tie/always-left"}},
        {"table_typo", "WA", "from 3 to 8 were 2", {"distance/table-entry"}},
        {"typo_that_looks_like_straight_line",
         "WA",
         "from 0 to 2 were 4",
         {"distance/table-entry"}},
        {"right_starts_on_zero",
         "WA",
         "right thumb started on 0",
         {"start/one-thumb"},
         "3 of 3 passed"},
        {"right_column_appends_l", "WA", "letter for 3, 6 and 9", {"side/wrong-letter"}},
        {"zero_gets_no_letter", "WA", "no letter for the 0 key", {"answer/no-letter"}},
        {"two_mistakes", "WA", "every tie", {"tie/always-left", "move/stays"}, "only bug? No"},
        {"visited_not_cleared", "WA", "loses track", {"move"}, "both have the left thumb on"},
        {"second_bug_shown_first", "WA", "loses track", {"move"}, "only bug? Cannot tell"},
        {"wrong_and_crashes_when_long",
         "WA",
         "my.cpp:15: ",
         {"choice/close-is-a-tie"},
         "(101 presses): uncaught exception"},
        {"missing_return", "", "my.cpp:11: A function can end without"},
        {"assignment_for_comparison",
         "WA",
         "my.cpp:12: This condition assigns",
         {"move/never"},
         "hand decided"},
        {"front_of_empty_vector",
         "",
         "my.cpp:",
         {},
         "my.cpp:20: An element is taken from an empty"},
        {"uninitialised_loop_counter", "", "my.cpp:9: A variable is read before"},
        {"index_past_the_end", "", "my.cpp:9: An index is out of bounds"},
        {"other_thumb_moves_once", "WA", "loses track", {"move"}, R"(found: [1, 1, 2], "right")"},
        {"default_third_parameter", "AC", "AC: "},
        {"pasted_from_a_blog", "AC", "AC: "},
        {"inside_a_namespace", "CE", "inside the namespace study"}}),
    by_name);

using Files = Workspace;

TEST_F(Files, NarrowingIsAWarningOrAnErrorAtItsLine) {
    write("my.cpp", read_text(project_path("tests/data/attempts/narrowing.cpp")));
    const Result result = keypad({"judge", "my.cpp"});
    EXPECT_TRUE(contains(result.out, "my.cpp:8:"));
    EXPECT_TRUE(contains(result.out, result.code == 0 ? "may fail on the site" : "CE: "));
}

TEST_F(Files, RightOnesGetOneLineThatNamesTheCompiler) {
    std::vector<std::filesystem::path> files = files_in("tests/data/styles");
    for (const char* ours : {"solution/solution.cpp", "solution/precomputed.cpp"})
        files.emplace_back(project_path(ours));
    for (const std::filesystem::path& file : files) {
        const std::string out = keypad({"judge", file}).out;
        EXPECT_TRUE(
            std::regex_match(out, std::regex(R"(AC: \d+ cases passed with (g|clang)\+\+ \d+.*\n)")))
            << file << out;
    }
}

TEST_F(Files, KoreanKeepsTheIdsTheInputTheVerdictAndTheExitCode) {
    const Result result =
        keypad({"judge", project_path("tests/data/attempts/two_mistakes.cpp"), "--lang", "ko"});
    EXPECT_EQ(result.code, 1);
    EXPECT_EQ(ids_in(result.out), (std::vector<std::string>{"tie/always-left", "move/stays"}));
    EXPECT_TRUE(contains(result.out, R"(반례: [0], "right")"));
    EXPECT_TRUE(result.last_line().starts_with("WA: "));
}

struct Slip {
    std::string name;
    std::string style;
    std::string right;
    std::string wrong;
    std::string id;
};

struct Slips : Workspace, testing::WithParamInterface<Slip> {};

TEST_P(Slips, AreNamedInAnyStyle) {
    const Slip& slip = GetParam();
    std::string text = read_text(project_path("tests/data/styles/" + slip.style + ".cpp"));
    write("my.cpp", text.replace(text.find(slip.right), slip.right.size(), slip.wrong));
    const std::string out = keypad({"judge", "my.cpp"}).out;
    EXPECT_EQ(ids_in(out.substr(0, out.find('\n') + 1)), std::vector{slip.id}) << out;
}

INSTANTIATE_TEST_SUITE_P(
    , Slips,
    testing::ValuesIn(std::vector<Slip>{
        {"ZeroAsTen", "numbers", "n = 11", "n = 10", "place/zero-as-ten"},
        {"WrongKeyInACondition", "numbers", "n == 7", "n == 8", "side/conditions"},
        {"NoMoveAfterALeftTie", "numbers", R"("left") { answer += "L"; left = n;)",
         R"("left") { answer += "L";)", "move/stays"},
        {"ColumnNotStored", "coordinates", "lx = x; continue", "continue", "move/row-only"},
        {"KeyInTheWrongCell", "coordinates", "{2, 2}}", "{1, 2}}", "place/one-key"},
        {"PlusForMinus", "coordinates", "abs(ry - y)", "abs(ry + y)", "distance/wrong-sign"},
        {"ZeroIsAMultipleOfThree", "table", " && n != 0", "", "side/zero-to-right"},
        {"CapitalInTheHand", "table", R"("right")", R"("Right")", "tie/always-left"},
        {"LeftStartsOnZero", "table", "l = 10", "l = 0", "start/one-thumb"},
        {"BoundOffByOne", "search", "y > 3", "y >= 3", "distance/search-bounds"},
        {"FartherThumb", "search", "a < b", "a > b", "choice/farther"},
        {"AssignsForAppends", "search", "answer += 'R'", "answer = 'R'", "answer/overwritten"}}),
    by_name);

}  // namespace
}  // namespace keypad
