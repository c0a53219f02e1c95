// What is made of a compiler's messages, and which of them a report may lead with.
#include <gtest/gtest.h>

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "evidence/judged_file.hpp"
#include "evidence/weigh.hpp"
#include "examine/attempt.hpp"
#include "examine/examine.hpp"
#include "execute/diagnostics.hpp"
#include "faults.hpp"
#include "fix/bench.hpp"
#include "fix/fix.hpp"
#include "helpers.hpp"
#include "mistakes/mistakes.hpp"
#include "printers.hpp"
#include "problem/files.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "source/compile_error.hpp"
#include "source/source.hpp"
#include "support.hpp"
#include "words/causes.hpp"

namespace keypad {
namespace {

TEST(CompileErrors, GetACauseFromEitherCompiler) {
    const Source source = {"my.cpp", "#include <vector>\n"};
    for (const auto& [messages, cause] : std::vector<std::pair<std::string, Phrase>>{
             {"my.cpp:3:5: error: reference to ‘left’ is ambiguous\n/usr/include/ios:1:1: note: "
              "std::left\n",
              say::name_clash("left")},
             {"my.cpp:3:5: error: ‘int time’ redeclared as different kind of "
              "entity\n/usr/include/time.h:1:1: note: x\n",
              say::name_clash("time")},
             {"my.cpp:3:5: error: use of undeclared identifier 'sqrt'\n",
              say::missing_include("sqrt", "cmath")},
             {"my.cpp:3:5: error: ‘map’ is not a member of ‘std’\n",
              say::missing_include("map", "map")},
             {"my.cpp:3:5: error: cannot be narrowed [-Wc++11-narrowing-const-reference]\n",
              say::narrowing()},
             {"my.cpp:3:5: error: no template named 'vector'\n", say::missing_std("vector")},
             {"my.cpp:3:5: error: call of overloaded ‘abs(size_t)’ is "
              "ambiguous\n/usr/include/stdlib.h:1:1: note: x\n",
              say::rejected()},
             {"my.cpp:3:5: error: ‘answr’ was not declared in this scope\n", say::rejected()}})
        EXPECT_EQ(first_error(messages, "my.cpp", source).cause.english, cause.english) << messages;
}

TEST(CompileErrors, BlameTheTextOnlyWhereTheErrorIsAboutIt) {
    const Source source = {"my.cpp",
                           "void solution() {\nif (hand == 'left') go();\nreturn s + '\\n';\n}"};
    const auto cause = [&](const std::string& error) {
        return first_error("my.cpp:" + error + '\n', "my.cpp", source).cause;
    };
    EXPECT_EQ(cause("2:9: error: no match for 'operator=='"), say::single_quotes("left"));
    EXPECT_EQ(cause("3:1: error: a value, in function returning 'void'"), say::returns_nothing());
    EXPECT_EQ(cause("3:8: error: 's' was not declared"), say::rejected());
}

TEST(CompileErrors, TakeNoQuoteThatIsNotClosedForAWord) {
    const std::string text =
        read_text(project_path("judge/tests/data/attempts/quote_not_closed.cpp"));
    for (const std::string& each : {text, replaced(text, "'L : ", "'L:")})
        EXPECT_FALSE(find_word_in_single_quotes({"my.cpp", each}, 12));
    EXPECT_TRUE(find_word_in_single_quotes({"my.cpp", replaced(text, "'L :", "'LL' :")}, 12));
}

TEST(CompileErrors, NameWhatAnyLinkerMisses) {
    for (const std::string linker :
         {"my.cpp:4: undefined reference to `steps(int, int)'\n",
          "ld.lld: error: undefined symbol: steps(int, int)\n",
          "Undefined symbols for architecture arm64:\n  \"steps(int, int)\", referenced from:\n",
          "ld: Undefined symbols:\n  steps(int, int), referenced from:\n"})
        EXPECT_EQ(first_error(linker + "clang: error: linker command failed\n", "my.cpp", {}).cause,
                  say::never_defined("steps(int, int)"));
}

TEST(CompileErrors, ShowTheFirstAtTheLearnersLine) {
    EXPECT_EQ(first_error("my.cpp:9:2:   required from here\n/usr/include/x.h:5:1: error: no "
                          "match\n 5 | a\n   | ^\nmy.cpp:11:1: error: later\n",
                          "my.cpp", {})
                  .message,
              "my.cpp:9: error: no match\n");
}

TEST(CompileErrors, AreFoundInTheTextWhereTheCompilerIsNoHelp) {
    const auto damage = [](const std::string& text) {
        return find_paste_damage({"", text}).value_or(CompileError{}).cause;
    };
    EXPECT_EQ(damage("// \u200B\n\u200Bint x;"), say::zero_width("2"));
    EXPECT_EQ(damage("```cpp\nint x;"), say::fence("1"));
    EXPECT_EQ(damage("int x;\ns += “”;"), say::curly_quote("2"));
    EXPECT_EQ(damage("\uFEFF/* \u200B\n``` */ oops;"), Phrase());

    const auto hidden = [](const std::string& text) {
        return find_hidden_solution({"", text}).value_or(CompileError{}).cause;
    };
    EXPECT_EQ(hidden("namespace study {\nstring solution() {}\n}"),
              say::in_a_namespace("2", "study"));
    EXPECT_EQ(hidden("struct P {};\nclass S { public: string solution() {} };"),
              say::in_a_class("2", "S"));
    EXPECT_EQ(hidden("\n//string solution() {}"), say::in_a_comment("2"));
    EXPECT_EQ(hidden("// my solution() is below\nint solution(int) {}"), Phrase());
}

TEST(CompileErrors, NameTheFunctionThatShouldBeCalledSolution) {
    const auto misnamed = [](const std::string& text) {
        return find_misnamed_solution({"", text}).value_or(CompileError{}).cause;
    };
    const std::string helper = "string all(const std::vector<int>& keys, std::string hand) {}\n";
    EXPECT_EQ(misnamed(helper), say::misnamed("all"));
    EXPECT_EQ(misnamed(helper + "string Solution(vector<int> a, string b) {}\nint main() {}"),
              say::misnamed("Solution"));
    EXPECT_EQ(misnamed(helper + "string solution(int n) {}"), Phrase());
    EXPECT_EQ(misnamed("string solve(vector<int>, string);\nint steps(int a, int b) {}"), Phrase());
}

TEST(CompileErrors, OfASwitchedTextBlameEditsAndLines) {
    const Blame blame = read_blame(
        "keypad_edit_5: In function 'solution':\nkeypad_edit_7:1:9: error: no\n"
        "keypad_original:3:1: note: declared here\nkeypad_original:8:1: error: no\n"
        "keypad_edit_0:1:1: note: in expansion of macro 'rep'\nld: cannot link\n");
    EXPECT_EQ(blame.edits, (std::set<std::size_t>{0, 7}));
    EXPECT_EQ(blame.lines, std::set<std::size_t>{8});
}

TEST(Warnings, PointAtTheDeclarationOfAnUnsetVariable) {
    for (const char* messages :
         {"my.cpp:20:3: warning: ‘l’ may be used uninitialized "
          "[-Wmaybe-uninitialized]\nmy.cpp:11:9: note: ‘l’ was declared here\n",
          "my.cpp:20:3: warning: variable 'l' may be uninitialized when used here "
          "[-Wconditional-uninitialized]\n"
          "my.cpp:11:9: note: initialize the variable 'l' to silence this warning\n"}) {
        const std::vector<Hazard> found = read_warnings(messages, "my.cpp", false);
        ASSERT_EQ(found.size(), 1U);
        EXPECT_EQ(found[0].kind, HazardKind::MaybeUnset);
        EXPECT_EQ(found[0].line, 11U);
    }
}

TEST(Warnings, KnowAValueThatIsLost) {
    const std::vector<Hazard> found = read_warnings(
        "my.cpp:2:1: warning: statement has no effect [-Wunused-value]\n"
        "my.cpp:3:1: warning: parameter 't' set but not used [-Wunused-but-set-parameter]\n"
        "my.cpp:4:1: warning: unused variable 'x' [-Wunused-variable]\n",
        "my.cpp", false);
    ASSERT_EQ(found.size(), 2U);
    EXPECT_EQ(found[0].kind, HazardKind::NoEffect);
    EXPECT_EQ(found[1].kind, HazardKind::SetInVain);
}

TEST(Warnings, AreKnownWithOrWithoutALevel) {
    for (const std::string level : {"", "=", "=2"}) {
        const std::string message = "my.cpp:3:1: warning: a = b [-Wunused-but-set-parameter";
        EXPECT_EQ(read_warnings(message + level + "]\n", "my.cpp", false).size(), 1U) << level;
    }
}

TEST(Complaints, DoNotBlameAnIndexOrATypeForAnUnsetValue) {
    for (const std::string error :
         {"index -16843010 out of bounds for type 'int [12]'",
          "signed integer overflow: -1431655769 * -1431655769 cannot be represented"})
        EXPECT_EQ(read_complaints("my.cpp:6:1: runtime error: " + error, "my.cpp").at(0).kind,
                  HazardKind::Unset);
}

TEST(Complaints, TellAMissingKeyFromABadIndex) {
    for (const auto& [thrown, kind] : std::vector<std::pair<std::string, HazardKind>>{
             {"'\n  what():  map::at", HazardKind::MissingKey},
             {"'\n  what():  _Map_base::at", HazardKind::MissingKey},
             {": unordered_map::at: key not found", HazardKind::MissingKey},
             {"'\n  what():  array::at: __n (which is 9) >= _Nm (which is 9)", HazardKind::Bounds},
             {": vector", HazardKind::Bounds},
             {"'\n  what():  stoi", HazardKind::OutOfRange}}) {
        const std::string output =
            "std::out_of_range" + thrown + "\n==1==ERROR: AddressSanitizer: ABRT";
        EXPECT_EQ(read_complaints(output, "my.cpp").at(0).kind, kind) << thrown;
    }
}

JudgedFile weighed(std::string_view id, HazardKind warning, const std::vector<Hazard>& complaints) {
    Examination examination;
    examination.failure = Trial{input_of("0", Hand::Left), {Answer{"R"}}};
    examination.explanations = {{{&mistake(id)}, {}}};
    JudgedFile file = {"my.cpp", examination};
    weigh_warnings({{warning, 5, ""}}, complaints, file);
    return file;
}

bool is_named(const JudgedFile& file) {
    return !std::get<Examination>(file.result).explanations.empty();
}

TEST(Warnings, LeadOnlyWhereTheyAreKnownToMatter) {
    for (const HazardKind calm :
         {HazardKind::MissingReturn, HazardKind::FallThrough, HazardKind::MaybeUnset})
        EXPECT_TRUE(weighed("tie/always-right", calm, {}).hazards.empty());
    for (const HazardKind sure : {HazardKind::Unset, HazardKind::Narrowing})
        EXPECT_EQ(weighed("tie/always-right", sure, {}).hazards.size(), 1U);
    EXPECT_EQ(weighed("tie/always-right", HazardKind::MaybeUnset, {{HazardKind::Unstable, 0, ""}})
                  .hazards.at(0)
                  .line,
              5U);
}

TEST(Warnings, GiveWayToCleanRunsWhereAVariableIsAssignedFirst) {
    JudgedFile file;
    file.survey.assigned_before_use = {5};
    weigh_warnings({{HazardKind::Unset, 5, ""}, {HazardKind::Unset, 6, ""}}, std::vector<Hazard>{},
                   file);
    ASSERT_EQ(file.hazards.size(), 1U);
    EXPECT_EQ(file.hazards[0].line, 6U);
}

TEST(Warnings, OfAStoredResultLeadOnlyIfThatLineRanAtTheWrongPress) {
    JudgedFile file = weighed("tie/always-right", HazardKind::Assignment, {});
    weigh_assignments(file);
    EXPECT_TRUE(file.hazards.empty());
    file.path_taken = Path{{}, "R", {{{0, 5, "if (last = numbers[i])"}, true}}};
    weigh_assignments(file);
    EXPECT_EQ(file.hazards.size(), 1U);
    EXPECT_TRUE(file.notes.empty());
}

TEST(Complaints, WithOneCauseAreToldOnce) {
    JudgedFile file;
    file.survey.loops_past_the_end = {{10, 9}, {11, 9}};
    weigh_warnings(
        {}, std::vector<Hazard>{{HazardKind::Bounds, 10, ""}, {HazardKind::Bounds, 11, ""}}, file);
    ASSERT_EQ(file.hazards.size(), 1U);
    EXPECT_EQ(file.hazards[0].line, 9U);

    const std::vector<Hazard> overflows = {{HazardKind::Recursion, 9, ""},
                                           {HazardKind::Recursion, 5, ""}};
    EXPECT_EQ(weighed("tie/always-right", HazardKind::Other, overflows).hazards.size(), 1U);
}

TEST(Warnings, TakeAwayANameThatMayHaveComeByLuck) {
    EXPECT_TRUE(is_named(weighed("tie/always-right", HazardKind::MaybeUnset, {})));
    EXPECT_FALSE(is_named(weighed("start/characters", HazardKind::MaybeUnset, {})));
    EXPECT_FALSE(is_named(
        weighed("tie/always-right", HazardKind::FallThrough, {{HazardKind::Bounds, 9, ""}})));
}

TEST(SecondCall, IsOverruledByNeitherTheSurveyNorAWarning) {
    Examination examination;
    examination.kept_state = SecondCall{};
    JudgedFile file = {"my.cpp", examination};
    file.survey.may_have_state = false;
    weigh_warnings({{HazardKind::MaybeUnset, 5, ""}}, std::nullopt, file);
    EXPECT_TRUE(std::get<Examination>(file.result).kept_state);
    EXPECT_TRUE(file.hazards.empty());
}

TEST(SecondCall, IsNoSignOfStateWhereUndefinedBehaviourExplainsIt) {
    const Input second = input_of("0", Hand::Left);
    const auto is_told = [&](bool has_globals, const Input& with_a_bad_index) {
        Examination examination;
        examination.kept_state = SecondCall{{}, {second, {}}, ""};
        JudgedFile file = {"my.cpp", examination};
        file.survey.may_have_state = has_globals;
        weigh_warnings({}, std::vector<Hazard>{{HazardKind::Bounds, 9, "", with_a_bad_index}},
                       file);
        return std::get<Examination>(file.result).kept_state.has_value();
    };
    EXPECT_FALSE(is_told(true, second));
    EXPECT_FALSE(is_told(false, input_of("123", Hand::Left)));
    EXPECT_TRUE(is_told(true, input_of("123", Hand::Left)));
}

TEST(Fix, MayKeepAHazardOnlyOnTheLineThatHadIt) {
    const JudgedFile wrong =
        weighed("tie/always-right", HazardKind::Other, {{HazardKind::Bounds, 9, ""}});
    const Fix adds_a_line = {"", {{3, {}, {"l = n;"}}}, {}};
    JudgedFile fixed;
    fixed.hazards = {{HazardKind::Bounds, 10, ""}};
    EXPECT_TRUE(is_an_improvement(adds_a_line, fixed, wrong));
    fixed.hazards.push_back({HazardKind::Bounds, 20, ""});
    EXPECT_FALSE(is_an_improvement(adds_a_line, fixed, wrong));
}

TEST(Fix, ThatEditsAResetMayKeepStateOnlyIfTheFileMayHaveKeptIt) {
    Fix fix;
    fix.edits_a_reset = true;
    JudgedFile fixed;
    std::get<Examination>(fixed.result).kept_state = SecondCall{};
    JudgedFile wrong = weighed("tie/always-right", HazardKind::Other, {});
    EXPECT_TRUE(is_an_improvement(fix, fixed, wrong));
    std::get<Examination>(wrong.result).is_free_of_state = true;
    EXPECT_FALSE(is_an_improvement(fix, fixed, wrong));
}

TEST(Fix, ThatBringsOutHiddenStateIsALastResort) {
    JudgedFile fixed;
    std::get<Examination>(fixed.result).kept_state = SecondCall{};
    JudgedFile wrong = weighed("tie/always-right", HazardKind::Other, {});
    EXPECT_EQ(fault_left_in(fixed, wrong), FaultLeft::None);
    std::get<Examination>(wrong.result).is_free_of_state = true;
    EXPECT_TRUE(is_an_improvement({}, fixed, wrong));
    EXPECT_EQ(fault_left_in(fixed, wrong), FaultLeft::StateThatWasHidden);
}

// A copy that hangs the checked build could hide a new bad index.
TEST(Fix, MustBeCheckedIfTheFileWas) {
    JudgedFile fixed;
    fixed.check_left_out = true;
    JudgedFile wrong = weighed("tie/always-right", HazardKind::Other, {});
    EXPECT_FALSE(is_an_improvement({}, fixed, wrong));
    wrong.check_left_out = true;
    EXPECT_TRUE(is_an_improvement({}, fixed, wrong));
}

TEST(Fix, MayBringNoNewKindOfWarning) {
    JudgedFile fixed;
    fixed.notes = {{HazardKind::MissingReturn, 5, ""}};
    EXPECT_TRUE(
        is_an_improvement({}, fixed, weighed("tie/always-right", HazardKind::MissingReturn, {})));
    EXPECT_FALSE(
        is_an_improvement({}, fixed, weighed("tie/always-right", HazardKind::FallThrough, {})));
}

TEST(Fix, ProvesNoWarningByDeletingAnUnusedVariable) {
    for (const bool is_a_leftover : {false, true}) {
        JudgedFile file = weighed("tie/always-right", HazardKind::MaybeUnset, {});
        const Hunk hunk = {
            .line = 5, .removed = {"char who;"}, .added = {}, .change = is_a_leftover ? 0U : 1U};
        file.fix = Fix{"", {hunk}, {about::anything}};
        weigh_fix({}, file);
        EXPECT_EQ(file.hazards.empty(), is_a_leftover);
    }
}

TEST(Fix, SetsWhatItLeavesApartFromWhatItMends) {
    JudgedFile file = weighed("tie/always-right", HazardKind::Other,
                              {{HazardKind::Bounds, 18, ""}, {HazardKind::Bounds, 11, ""}});
    file.fix = Fix{"", {{17, {"col >= 4"}, {"col >= 3"}}}, {about::anything}};
    JudgedFile fixed;
    fixed.hazards = {{HazardKind::Bounds, 11, ""}};
    weigh_fix(fixed, file);
    ASSERT_EQ(file.hazards.size(), 1U);
    EXPECT_EQ(file.hazards[0].line, 18U);
    EXPECT_EQ(file.left_by_the_fix.hazards.at(0).line, 11U);
}

}  // namespace
}  // namespace keypad
