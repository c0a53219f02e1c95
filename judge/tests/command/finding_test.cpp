// What the first lines of a report say about real files, with a fix and without.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <ostream>
#include <string>
#include <vector>

#include "helpers.hpp"
#include "learner_file.hpp"
#include "problem/files.hpp"
#include "support.hpp"
#include "workspace.hpp"

namespace keypad {
namespace {

struct Sample {
    std::string name;
    bool with_a_fix;
    std::string start;  // of the report
    std::vector<std::string> also_shown;
    std::vector<std::string> never_said;  // words from our sentences
    long most_lines = 33;                 // one screen, unless the fix alone nearly fills that
};

void PrintTo(const Sample& sample, std::ostream* out) { *out << sample.name; }

// Words that no sentence has are absent from every report, so to assert that would test nothing.
bool could_be_said(const std::string& words) {
    return std::ranges::any_of(files_in("judge/words"), [&](const std::filesystem::path& file) {
        return bool{contains(read_text(name_of(file)), words)};
    });
}

void expect_the_report_of(const Sample& sample, const std::string& out) {
    EXPECT_TRUE(out.starts_with(sample.start)) << out;
    for (const std::string& part : sample.also_shown) EXPECT_TRUE(contains(out, part));
    for (const std::string& words : sample.never_said) {
        EXPECT_TRUE(could_be_said(words)) << words;
        EXPECT_FALSE(contains(out, words));
    }
    EXPECT_FALSE(contains(out, "/include/"));
}

struct Samples : Workspace {
    void judge_and_check(const Sample& sample) {
        write("my.cpp", attempt_named(sample.name));
        const std::string out = (sample.with_a_fix ? judge_with_a_fix({"my.cpp"})
                                                   : keypad({"judge", "my.cpp", "--no-fix"}))
                                    .out;
        expect_the_report_of(sample, out);
        EXPECT_LE(std::ranges::count(out, '\n'), sample.most_lines);
    }
};

struct Attempts : Samples, testing::WithParamInterface<Sample> {};

TEST_P(Attempts, GetTheReportThatTheirTruthCallsFor) { judge_and_check(GetParam()); }

const std::string saw_no_distances =
    "No line that ran was seen to compare two distances at this press. A thumb's distance is the";
const std::string the_whole_rule = "]\nA thumb's distance is the rows apart plus the columns apart";

// clang-format off
INSTANTIATE_TEST_SUITE_P(, Attempts, testing::ValuesIn(std::vector<Sample>{
    {"right_starts_on_zero", true, "my.cpp:13: change this line.\n  - P a{3, 0}, b{3, 1};\n  + P a{3, 0}, b{3, 2};\n",
     {"[start/one-thumb]", "only bug? Yes", "3 of 3 passed"}, {"the left thumb starts on *"}},
    {"squares_in_every_block", true, "my.cpp:13: change this line.",
     {"+ int dl = abs(ly - 0) + abs(lx - 1);", "+ int dr = abs(ry - 3) + abs(rx - 1);", "[distance/straight-line]"}, {"From row r1"}, 34},
    {"four_branches_store_no_thumb", true, "my.cpp:14: after this line, add the one marked +.",
     {"my.cpp:18: after this line", "+ leftAt = at;\n", "my.cpp:20: after this line", "+ rightAt = at;\n", "my.cpp:19: change"}, {"Make the same"}},
    {"two_breaks_missing", true, "my.cpp:14: after this line", {"\n    left = n;\n  + break;\nmy.cpp:17: ", "\n    right = n;\n  + break;\n"}, {"harmless"}},
    {"side_key_typed_twice", true, "my.cpp:12: change this line.", {"+ else if (k == 3 || k == 6 || k == 9) useLeft"}, {"does not mend"}},
    {"side_key_repeated_in_one_test", true, "my.cpp:12: change this line.", {"+ else if (k == 3 || k == 6 || k == 9) useLeft"}, {"does not mend"}},
    {"thumb_passed_by_value", true, "my.cpp:7: change this line.", {"int& thumb", "only a copy"}, {"harmless"}},
    {"harmless_warning_and_a_real_bug", true, "my.cpp:34: change this line.",
     {"[tie/always-left]", "harmless: my.cpp:13: "}, {"does not mend"}},
    {"same_thumb_measured_twice", false, "Your code picks the wrong thumb",
     {"exactly these answers", "[move/never]", "[choice/hand-decides]"}, {"is stored as"}},
    {"global_throws", true, "my.cpp:6: change this line.", {"second = corners.at(1);", "before solution() was called"}, {"could not be searched"}},
    {"three_slips_and_a_capital", true, "my.cpp:24: change this line.", {"my.cpp:29: ", R"(+ if (hand == "left") {)"}, {"does not mend"}},
    {"wrong_branch_for_zero", true, "my.cpp:13: delete these lines.", {"With this change,"}, {"does not mend"}},
    {"clears_its_buffer", true, "my.cpp:23: change this line.", {"With this change,"}, {"delete"}},
    {"neighbour_flags_and_global_answer", true, "my.cpp:15: delete these lines.",
     {"my.cpp:38: delete this line.", "[choice/neighbour-check]", "mend that too:\nThe fixed code keeps state"}, {"only bug? Yes"}},
    {"neighbour_block_reuses_a_name", true, "my.cpp:18: change these lines.", {"  + {\nWith this change"}, {"No small change"}},
    {"global_thumbs_passed_by_value", true, "my.cpp:10: change this line.", {"int& thumb", "The fixed code keeps state"}, {"only bug? Yes"}},
    {"reset_has_wrong_values", true, "my.cpp:8: change this line.", {"+ rt = {3, 2};"}, {"delete"}},
    // To swap the thumbs on line 20 would be one change in place of two.
    {"farther_thumb_with_a_gap", true, "my.cpp:18: change this line.", {"my.cpp:19: ", "[choice/farther]"}, {"picks the wrong thumb", "rows apart"}},
    {"bias_for_both_hands", true, "my.cpp:18: this line compares your two distances.", {"b is 2, but"}, {"passes every case", "rows apart"}},
    // To turn three lines round would pass, with the right thumb in `left`.
    {"passes_if_turned_round", true, "my.cpp:", {"No small change was found"}, {"passes every case"}},
    {"corners_have_other_values", true, "my.cpp:27: this line compares your two distances.", {"[start/both-on-zero]"}, {"passes every case"}},
    {"beside_test_called_distances", true, "my.cpp:10-16: ", {"your code went this way"}, {"your two distances"}},
    {"blocks_with_own_distances", true, "my.cpp:17-18: ", {"17: this line compares your two distances.", "abs(l - 11) is 1, and"}, {"passes every case"}},
    {"compares_the_keys", true, "my.cpp:", {"  25  if (L > R)", saw_no_distances}, {"your two distances"}, 40},
    {"last_used_thumb", true, "my.cpp:", {"  29  if (lastL > lastR)", saw_no_distances}, {"your two distances"}, 40},
    {"higher_score_presses", true, "my.cpp:", {saw_no_distances}, {"your two distances"}},
    {"ladder_for_each_key", true, "my.cpp:", {saw_no_distances}, {"your two distances"}, 40},
    {"ladder_compares_for_one_key", true, "my.cpp:", {"left < right", saw_no_distances}, {"your two distances"}},
    {"ladder_with_a_mirror_test", true, "my.cpp:", {saw_no_distances}, {"your two distances"}},
    {"next_to_or_hand", true, "my.cpp:11-18: ", {"right = key;\n" + saw_no_distances, "[choice/neighbour-check]\nSecond, "}, {"Check that"}},
    // These two compare distances, but only at other presses.
    {"ladder_half_rewritten", true, "my.cpp:32-54: ", {saw_no_distances, "in row (n - 1) / 3"}, {"your two distances"}, 40},
    {"hand_tested_first", true, "my.cpp:17-24: ", {saw_no_distances}, {"Check that"}},
    {"row_is_n_over_three", true, "my.cpp:13: this line compares", {the_whole_rule, "as 10, 11 and 12"}, {"No line that ran"}},
    {"search_counts_its_pops", true, "my.cpp:49: this line compares", {the_whole_rule}, {"No line that ran"}},
    // It compares distances at the wrong press, and a later line overwrites what they chose.
    {"choice_overwritten", true, "my.cpp:14-22: ", {}, {"No line that ran", "rows apart"}},
    {"letter_before_the_loop", true, "my.cpp:10-19: ", {"\n  10  answer += ", "\n  19  answer += "}, {"only before this press"}},
    {"assigns_in_condition", false, "my.cpp:9: This condition assigns", {"my.cpp:10: This condition assigns"}, {"harmless"}},
    {"uninitialised_loop_counter", false, "my.cpp:9: A variable on this line is read before", {}, {"harmless"}},
    {"narrowing", false, "my.cpp:8: ", {"hold a narrowing conversion"}, {"harmless"}},
    {"void_solution", false, "my.cpp:7: solution() is void", {"CE: the file cannot be run"}, {"must define"}},
    {"function_has_a_longer_name", false, "my.cpp:7: this function must be named solution, not solution_keypad.", {"CE: "}, {"must define"}},
    {"returns_a_vector", false, "my.cpp:6: the return type of solution() must be string", {"CE: "}, {"must define"}},
    {"global_named_numbers", false, "my.cpp:8: the name numbers is also in", {"rename", "CE: "}, {"does not compile"}}}), by_name);

INSTANTIATE_TEST_SUITE_P(WithASanitizer, Attempts, testing::ValuesIn(std::vector<Sample>{
    {"two_harmless_overruns", true, "my.cpp:17: change this line.", {"mend that too:\nmy.cpp:11: An index", "my.cpp:12: An index"}, {"only bug? Yes"}},
    {"two_overruns", true, "my.cpp:11: change this line.", {"my.cpp:18: change this line."}, {"does not mend"}},
    {"wrong_and_crashes_when_long", false, "my.cpp:15: ", {"[choice/close-is-a-tie]", "(101 presses): uncaught exception"}, {"harmless"}},
    {"one_press_too_many", false, "my.cpp:16: This loop goes one past the last element", {}, {"keeps state", "An index is out of bounds."}},
    {"key_missing_from_a_map", false, "my.cpp:15: at() is asked for a key that is not in the map.", {}, {"An index"}},
    {"missing_return", false, "my.cpp:1", {"A function can end without"}, {"harmless"}},
    // It also reads two unset thumbs, and with clang that is the first fault to show.
    {"front_of_empty_vector", false, "my.cpp:", {"my.cpp:20: "}, {"harmless"}}}), by_name);
// clang-format on

// These hold for clang, and for g++ 12 or later. With g++ 11, an unset value is left to luck.
struct UnsetValues : Attempts {};

TEST_P(UnsetValues, AreFoundIfTheCompilerCanFillThem) {
    if (!compiler_accepts("int main() {}", "-ftrivial-auto-var-init=pattern -fsyntax-only"))
        GTEST_SKIP() << "this compiler cannot fill unset variables";
    judge_and_check(GetParam());
}

// clang-format off
INSTANTIATE_TEST_SUITE_P(WithASanitizer, UnsetValues, testing::ValuesIn(std::vector<Sample>{
    {"distances_never_set", false, "my.cpp:13: A variable on this line is used, but is never given a value. (stepsL, stepsR)", {}, {"harmless"}},
    {"thumbs_never_set", false, "my.cpp:11: A variable on this line", {}, {"42 and 35"}},
    {"one_thumb_unset", false, "my.cpp:10: A variable on this line", {}, {"harmless"}},
    {"unset_thumb_and_weights", true, "my.cpp:", {"answers can change from one run to the next", "your code went this way.\n"}, {"It returned"}},
    {"unset_thumb_with_no_warning", true, "my.cpp:", {"your code went this way"}, {"compares your two distances"}}}), by_name);
// clang-format on

using Narrowing = Samples;

// This holds for g++ 12 and for clang 19. g++ 11 and clang 14 make no complaint here.
TEST_F(Narrowing, InACallIsToldIfTheCompilerSeesIt) {
    const Sample sample = {
        "narrowing_in_a_call", false, "my.cpp:7: ", {"hold a narrowing conversion"}, {"harmless"}};
    if (compiler_accepts(attempt_named(sample.name), "-std=c++20 -Werror=narrowing -fsyntax-only"))
        GTEST_SKIP() << "this compiler sees no narrowing there";
    judge_and_check(sample);
}

struct NeverReturns : Attempts {};

TEST_P(NeverReturns, IsLedToWhatRepeats) {
    const Sample& sample = GetParam();
    write("my.cpp", attempt_named(sample.name));
    expect_the_report_of(sample, keypad({"judge", "my.cpp", "--time-limit=0.5"}).out);
}

// clang-format off
INSTANTIATE_TEST_SUITE_P(, NeverReturns, testing::ValuesIn(std::vector<Sample>{
    {"tie_never_moves_on", true, R"(my.cpp:18: this loop did not finish on [0], "left".)",
     {"The likely cause is an endless loop", R"(33  if (hand == "Left")  <- not entered)", "\nTLE: "}, {"No small change"}},
    {"switch_has_no_case_0", true, "my.cpp:10: this loop did not finish", {"  12  switch (n)  <- no case was entered\n"}, {"too slow"}},
    {"unsigned_counts_down", true, "my.cpp:9: this loop did not finish", {"\ni is now a huge number", "an endless loop"}, {"too slow"}},
    // This one returns on a short input, with a wrong answer.
    {"inner_loop_reuses_i", true, "my.cpp:11-21: ", {"i++)  <- ended after 1 round\n  21  return answer;", "a counter that is changed there"}, {"not entered"}},
    {"loop_is_only_slow", true, "my.cpp:9: this loop did not finish", {"just too slow", "\nTLE: "}, {"endless"}}}), by_name);

// An optimiser may remove these loops. The first two are removed only by some compilers.
INSTANTIATE_TEST_SUITE_P(WithASanitizer, NeverReturns, testing::ValuesIn(std::vector<Sample>{
    {"semicolon_after_while", true, "my.cpp:10: ", {"this loop did not finish", "  10  ;  <- an empty statement"}, {"No small change", "Check that"}},
    {"walk_forgets_to_move", true, "my.cpp:9: ", {"this loop did not finish", "  11  count++;"}, {"No small change", "picks the wrong"}},
    {"walk_runs_away", true, "my.cpp:9: With no optimisation, this loop did not finish.",
     {"  10  fromRow++;", "\nWA: "}, {"ran out of time", "No small change", "too large", "was left out"}}}), by_name);
// clang-format on

using SavedFix = Workspace;

// After the fix, the look-up always finds its key, and the last return never runs.
TEST_F(SavedFix, MayMakeAGuardNeedless) {
    const std::string right = replaced(file_with("int place(int n) { for (int k = 0; k < 12; k++) "
                                                 "if ((k + 1) % 11 == n) return k; return 0; }",
                                                 ""),
                                       "n ? n - 1 : 10", "place(n)");
    write("my.cpp", replaced(right, "k < 12", "k < 10"));
    const std::string out = judge_with_a_fix({"my.cpp"}).out;
    EXPECT_TRUE(out.starts_with("my.cpp:5: change this line.")) << out;
    EXPECT_TRUE(contains(out, "return k; return 0; }\nWith this change"));
}

TEST_F(SavedFix, IsNotSoughtInAFileThatOpensAnother) {
    const std::string logs = R"(if (numbers.empty()) fopen("log", "w");)";
    write("my.cpp", replaced(file_with("", logs), "r = 11", "r = 10"));
    const std::string out = judge_with_a_fix({"my.cpp"}).out;
    EXPECT_TRUE(contains(out, "No fix was sought, as a precaution: line 16 has fopen"));
    EXPECT_TRUE(contains(out, "your code went this way"));
}

// Only the build of the search has that macro.
TEST_F(SavedFix, IsNotSoughtIfTheBuildOfTheSearchAnswersDifferently) {
    const std::string differs = "\n#ifdef KEYPAD_ON\nanswer += 'L';\n#endif";
    write("my.cpp", replaced(file_with("", differs), "r = 11", "r = 10"));
    EXPECT_TRUE(contains(judge_with_a_fix({"my.cpp"}).out, "it gave other answers"));
}

TEST_F(SavedFix, HasThreeChangesAndEveryOtherByte) {
    const std::string saved = with_crlf(replaced(attempt_named("three_slips"), "n = 10;",
                                                 "n = 10;\t// \xBF\xDE\xBC\xD5")) +
                              "// end";
    write("my.cpp", saved);
    const Result result = judge_with_a_fix({"my.cpp", "--save-fix", "고친 것.cpp", "--lang", "ko"});
    EXPECT_EQ(result.code, 1);
    EXPECT_TRUE(result.out.starts_with(
        "my.cpp:10: 이 줄을 이렇게 고치세요.\n  - if (n == 0) n = 10;\t// ...\n"))
        << result.out;
    EXPECT_TRUE(result.last_line().starts_with("WA: "));
    EXPECT_EQ(read_text(folder / "my.cpp"), saved);
    EXPECT_EQ(
        read_text(folder / "고친 것.cpp"),
        replaced(replaced(replaced(saved, "n = 10", "n = 11"), "b = abs(n - l)", "b = abs(n - r)"),
                 R"(+= "left")", R"(+= "L")"));
}

TEST_F(SavedFix, IsOutdentedAsTheReportSays) {
    write("my.cpp", attempt_named("neighbour_after_a_bare_if"));
    const std::string out = judge_with_a_fix({"my.cpp", "--save-fix", "fixed.cpp"}).out;
    EXPECT_TRUE(contains(out, "Move what was on lines 26-29 one level to the left."));
    EXPECT_TRUE(contains(read_text(folder / "fixed.cpp"), "n = 11;\n        int dl = "));
}

TEST_F(SavedFix, IsNotWrittenWhereTheApproachIsWrong) {
    write("my.cpp", attempt_named("no_small_fix"));
    const Result result = judge_with_a_fix({"my.cpp", "--save-fix", "fixed.cpp"});
    EXPECT_EQ(result.code, 1);
    EXPECT_TRUE(contains(result.out, "No small change was found"));
    EXPECT_TRUE(contains(result.out, "fixed.cpp was not made"));
    EXPECT_FALSE(exists(folder / "fixed.cpp"));
}

// No string is edited, so here the catalogue's one rare family is all that a learner has.
TEST_F(SavedFix, GivesWayToANameForATableKeptAsText) {
    write("my.cpp", attempt_named("table_as_text"));
    const std::string out = judge_with_a_fix({"my.cpp"}).out;
    EXPECT_TRUE(contains(out, "more than 1 step from 8 to 5.  [distance/table-entry]"));
    EXPECT_TRUE(contains(out, "No small change was found"));
}

// The slip is in a global's value, and another global keeps state, so each try needs a process with
// its own switches.
TEST_F(SavedFix, MendsACrashInAFileWithGlobals) {
    const std::string right =
        replaced(file_with("vector<int> starts = {9};\nint slot = 0;\nlong calls;", "++calls;"),
                 "int l = 9", "int l = starts.at(slot)");
    write("my.cpp", replaced(right, "slot = 0", "slot = 1"));
    const Result result = judge_with_a_fix({"my.cpp", "--save-fix", "fixed.cpp"});
    EXPECT_TRUE(result.last_line().starts_with("RE: ")) << result.out;
    EXPECT_EQ(read_text(folder / "fixed.cpp"), right);
}

}  // namespace
}  // namespace keypad
