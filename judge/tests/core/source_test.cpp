// Reading a learner's file: its tokens, its outline, and what the survey makes of those.
#include <gtest/gtest.h>

#include <cstddef>
#include <filesystem>
#include <optional>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "helpers.hpp"
#include "problem/files.hpp"
#include "source/code.hpp"
#include "source/outline.hpp"
#include "source/source.hpp"
#include "source/survey.hpp"
#include "support.hpp"

namespace keypad {
namespace {

void expect_sound_tokens(const Code& code) {
    ASSERT_EQ(code.plain.size(), code.saved.size());
    std::size_t end = 0;
    for (std::size_t i = 0; i < code.tokens.size(); ++i) {
        const CodeToken& token = code.tokens[i];
        ASSERT_TRUE(!token.bytes.empty() &&
                    (ByteSpan{end, code.saved.size()}).contains(token.bytes));
        ASSERT_TRUE(token.kind != Code::Kind::Open || code.tokens.at(token.partner).partner == i);
        end = token.bytes.end;
    }
}

void expect_a_sound_outline(const Code& code, const Outline& outline) {
    for (const Statement& each : outline.statements)
        ASSERT_TRUE((each.parent ? outline.statements.at(*each.parent).span : code.all())
                        .contains(each.span));
    for (const Expression& each : outline.expressions) ASSERT_TRUE(code.all().contains(each.span));
    for (const Variable& each : outline.variables) ASSERT_EQ(code[each.at], each.name);
}

TEST(Source, IsReadSoundlyHoweverItIsCutOrDamaged) {
    const std::vector<std::string> damage = {"",  "{",      "}",    "(",    ")",   "[",
                                             "<", ";",      "\"",   "'",    "/*",  "\\",
                                             "#", " else ", " do ", "R\"(", "\xEA"};
    std::mt19937 random(1);
    for (const std::filesystem::path& path : files_in("judge/tests/data/styles")) {
        for (int round = 0; round < 150; ++round) {
            std::string text = read_text(name_of(path));
            const std::size_t at = random() % text.size();
            const std::size_t cut = round % 5 == 0 ? text.size() : random() % 20;
            text.replace(at, cut, damage[random() % damage.size()]);
            SCOPED_TRACE(text);
            const Code code(text);
            ASSERT_NO_FATAL_FAILURE(expect_sound_tokens(code));
            ASSERT_NO_FATAL_FAILURE(expect_a_sound_outline(code, Outline(code)));
        }
    }
}

TEST(Outline, TakesLlForATypeOnlyBeforeAName) {
    const Code code(
        "void solution(int ll) { long long a; unsigned ll b, c; ll d = 0; int ll = 1; ll = 2; }");
    const Outline outline(code);
    std::string declared;
    for (const Variable& each : outline.variables) declared += each.type + ' ' + each.name + "; ";
    EXPECT_EQ(declared, "int ll; int a; int b; int c; int d; int ll; ");
}

Survey survey_of(const std::string& above, const std::string& inside) {
    return survey({project_path("tests/my.cpp"), above + "\nvoid solution() { " + inside + " }"});
}

std::string way_outside(const std::string& above, const std::string& inside) {
    const std::optional<Mention> found = survey_of(above, inside).way_outside;
    return found ? std::to_string(found->line) + ' ' + found->word : "";
}

TEST(Survey, NamesTheWordThatCouldReachOutside) {
    EXPECT_EQ(way_outside("", R"(system("pause");)"), "2 system");
    EXPECT_EQ(way_outside("", R"(std::remove("log");)"), "2 remove");
    EXPECT_EQ(way_outside("", R"(wofstream log("log");)"), "2 wofstream");
    EXPECT_EQ(way_outside(R"(#define LOG fopen("x", "w"))", ""), "1 fopen");
    EXPECT_EQ(way_outside(R"(#include "support.hpp")", ""), R"(1 "support.hpp")");
}

TEST(Survey, TakesNothingHarmlessForAWayOutside) {
    EXPECT_EQ(way_outside(R"(int main() { system("pause"); })", ""), "");
    EXPECT_EQ(way_outside("", "std::remove(s.begin(), s.end(), ' '); keys.remove(0);"), "");
    EXPECT_EQ(way_outside(R"(#include "stdio.h")", ""), "");
}

TEST(Survey, FindsStateOnlyWhereAGlobalOrAStaticCouldChange) {
    for (const char* changes : {"left = 1;", "++left;", "(n ? left : n) = 1;", "int& l = left;",
                                "static int n; n--;", "open.pop();"})
        EXPECT_TRUE(survey_of("int left; queue<int> open;", changes).may_have_state) << changes;
    EXPECT_FALSE(survey_of("int pad[9];", "int n = abs(pad[1]); n++;").may_have_state);
}

TEST(Survey, FindsAVariableThatNeverGetsAValue) {
    EXPECT_EQ(survey_of("", "int dl, dr, unused; dr = 1; go(dl, dr);").never_set.at(0).word, "dl");
    EXPECT_EQ(survey_of("", "int dl, dr, unused; dr = 1; go(dl, dr);").never_set.size(), 1U);
    EXPECT_TRUE(survey_of("void go(int& n) {}", "int dl; go(dl);").never_set.empty());
}

TEST(Survey, SeesWhereAValueCouldBeUnset) {
    for (const char* unset : {"int l, r = 11;", "char who;", "int at[2];", "Place left;"})
        EXPECT_TRUE(survey_of("", unset).may_have_an_unset_value) << unset;
    for (const char* set : {"int l = 9;", "static int l;", "std::string out;", "vector<int> at;"})
        EXPECT_FALSE(survey_of("int global;", set).may_have_an_unset_value) << set;
}

TEST(Survey, FindsTheDeclarationsWhoseVariablesAreAssignedFirst) {
    const std::string code = "int a;\nint b, c;\nif (go()) a = 1; b = 1; c += 1;";
    EXPECT_EQ(survey_of("", code).assigned_before_use, std::set<std::size_t>{2});
}

TEST(Survey, FindsALoopThatRunsPastTheEnd) {
    const std::string loop = "for (int i = 0; i <= v.size(); i++)\ngo(v[i]);";
    EXPECT_EQ(survey_of("", loop).loops_past_the_end.at(3), 2U);
    EXPECT_TRUE(survey_of("", replaced(loop, "size()", "size() - 1")).loops_past_the_end.empty());
}

TEST(Survey, KnowsAGlobalThatOnlyAFixWouldChange) {
    EXPECT_TRUE(survey_of("int left = 10;", "press(left);").a_fix_may_add_state);
    for (const char* above : {"const int left = 10;", "int left[4] = {0, 1};", "int left(int);"})
        EXPECT_FALSE(survey_of(above, "press(left);").a_fix_may_add_state) << above;
}

TEST(Survey, LeavesAHugeFileAlone) {
    EXPECT_TRUE(survey_of("", std::string(Survey::most_tokens, ';')).is_too_large);
}

}  // namespace
}  // namespace keypad
