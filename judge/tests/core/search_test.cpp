// The search for a fix, and what it refuses, on a bench that needs no compiler.
#include <gtest/gtest.h>

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "examine/attempt.hpp"
#include "examine/watched.hpp"
#include "faults.hpp"
#include "fix/bench.hpp"
#include "fix/edits.hpp"
#include "fix/fix.hpp"
#include "helpers.hpp"
#include "mistakes/model.hpp"
#include "printers.hpp"
#include "problem/cases.hpp"
#include "problem/rules.hpp"
#include "source/outline.hpp"
#include "support.hpp"

namespace keypad {
namespace {

// How one text behaves. Each statement runs twice, but for those that start with one of `times`.
struct Behaviour {
    Model model = {};
    std::map<std::string, std::size_t> times = {};
};

// Makes the edits in the text, and looks that text up. A text that it does not know gives no
// answer.
class FakeBench : public Bench {
public:
    explicit FakeBench(const std::string& body, Behaviour as_written = {ties_go_left()})
        : text("string solution(vector<int> numbers, string hand) {\n" + body + "\n}\n") {
        knows(text, std::move(as_written));
    }

    static Model ties_go_left() { return mistake("tie/always-left").model(); }

    void knows(const std::string& edited, Behaviour behaviour = {}) {
        known_.emplace(packed(edited), std::move(behaviour));
    }

    Searched searched() {
        return search(text, brief, *this, [&](const std::vector<Fix>& fixes) {
            offered = fixes;
            if (fixes.at(0).text != makes_it_worse) taken = fixes[0].text;
            return taken.empty() ? choice_on_the_worse : FixChoice::Made;
        });
    }

    // The text of the best fix, or nothing.
    std::string fixed() {
        searched();
        return taken;
    }

    std::optional<Blame> build(const std::string& switched, std::size_t /*records*/) override {
        built = switched;
        const bool has_edits = contains(switched, std::string(edit_file));
        return has_edits ? blame_for_edits : std::nullopt;
    }

    std::vector<Answers> run(const std::vector<Switches>& settings,
                             const std::vector<Input>& inputs) override {
        std::vector<Answers> all;
        all.reserve(settings.size());
        for (const Switches& each : settings) all.push_back(watch(each, inputs).answers);
        return all;
    }

    Watched watch(const Switches& switches, const std::vector<Input>& inputs) override {
        const auto found = known_.find(packed(edited(switches)));
        if (found == known_.end()) return {};
        Watched watched;
        for (const Input& input : inputs)
            watched.answers.push_back(found->second.model.answer(input));
        for (const Statement& statement : editor_.outline.statements) {
            Record& record = watched.records.emplace_back(Record{.times = 2});
            for (const auto& [start, times] : found->second.times)
                if (editor_.code.text(statement.span).starts_with(start)) record.times = times;
        }
        return watched;
    }

    bool expired() const override { return is_out_of_time; }

    const std::string text;
    Brief brief = {.probes = inputs_of(official_examples()),
                   .failure = {input_of("0", Hand::Right), {Answer{"L"}}}};
    std::string makes_it_worse;  // a fix that passes here, but that the chooser does not take
    FixChoice choice_on_the_worse = FixChoice::NoneWillDo;
    std::string taken;
    std::vector<Fix> offered;  // the last time that the chooser was asked
    std::optional<Blame> blame_for_edits;
    bool is_out_of_time = false;
    std::string built;

private:
    std::string edited(const Switches& switches) const {
        std::vector<Edit> on;
        std::vector<Splice> skipped;
        for (const std::size_t number : switches) {
            if (number < most_edits) {
                on.push_back(edits_[number]);
            } else {
                skipped.push_back(
                    editor_.remove(editor_.outline.statements[number - skip(0)].span));
            }
        }
        return fix_of(editor_.code, on, skipped).text;
    }

    Editor editor_{text};
    const std::vector<Edit> edits_ = edits_for(editor_);
    std::map<std::string, Behaviour> known_;
};

const std::string two_distances = "int dl = steps(0), dr = steps(1);\n";

TEST(Search, ShowsTheLikelierOfTwoFixes) {
    FakeBench bench(two_distances + "return pick(dl <= dr);");
    bench.knows(replaced(bench.text, "steps(1)", "steps(3)"));
    bench.knows(replaced(bench.text, "<=", "<"));
    EXPECT_EQ(bench.fixed(), replaced(bench.text, "<=", "<"));
}

TEST(Search, GoesOnIfTheLikeliestFixMakesTheFileWorse) {
    FakeBench bench(two_distances + "return pick(dl <= dr);");
    bench.makes_it_worse = replaced(bench.text, "<=", "<");
    bench.knows(bench.makes_it_worse);
    bench.knows(replaced(bench.text, "steps(1)", "steps(3)"));
    EXPECT_EQ(bench.fixed(), replaced(bench.text, "steps(1)", "steps(3)"));
}

TEST(Search, PutsASecondEditOnOneThatHelps) {
    FakeBench bench(two_distances + "return pick(dl <= dr);", {mistake("answer/empty").model()});
    const std::string better = replaced(bench.text, "steps(1)", "steps(2)");
    bench.knows(better, {FakeBench::ties_go_left()});
    bench.knows(replaced(better, "<=", "<"));
    EXPECT_EQ(bench.fixed(), replaced(better, "<=", "<"));
}

TEST(Search, MakesNoMoreChangesThanAFixInReserveHas) {
    for (const FixChoice choice : {FixChoice::NoneWillDo, FixChoice::OnlyALastResort}) {
        FakeBench bench(two_distances + "return pick(dl <= dr);",
                        {mistake("answer/empty").model()});
        bench.makes_it_worse = replaced(bench.text, "steps(0)", "steps(3)");
        bench.choice_on_the_worse = choice;
        bench.knows(bench.makes_it_worse);
        const std::string better = replaced(bench.text, "steps(1)", "steps(2)");
        bench.knows(better, {FakeBench::ties_go_left()});
        bench.knows(replaced(better, "<=", "<"));
        EXPECT_EQ(bench.fixed().empty(), choice == FixChoice::OnlyALastResort);
    }
}

TEST(Search, TellsTheChooserIfAFixEditsAReset) {
    const auto edits_a_reset = [](const std::string& code, const std::string& was,
                                  const std::string& becomes) {
        FakeBench bench("static string all;\nstatic int seen[12];\nchar c = pick();\n" + code);
        bench.knows(replaced(bench.text, was, becomes));
        EXPECT_NE(bench.fixed(), "") << code;
        return bench.offered.at(0).edits_a_reset;
    };
    EXPECT_TRUE(edits_a_reset("all.clear();", "all.clear();", ""));
    EXPECT_TRUE(edits_a_reset("init();", "init();", ""));
    EXPECT_TRUE(edits_a_reset("for (int i = 0; i < 9; i++) seen[i] = 0;", "i < 9", "i < 8"));
    EXPECT_FALSE(edits_a_reset("all = c;", "all = c", "all += c"));
    EXPECT_FALSE(edits_a_reset("all = 'L';", "all = 'L'", "all += 'L'"));
}

// The fix is <= to <. With it, `statement` runs that many times in place of once.
bool is_shown(const std::string& code, const std::string& statement, std::size_t times) {
    FakeBench bench(two_distances + "bool is_left = dl <= dr;\n" + code,
                    {FakeBench::ties_go_left(), {{statement, 1}}});
    bench.knows(replaced(bench.text, "<=", "<"), {{}, {{statement, times}}});
    return !bench.fixed().empty();
}

TEST(Search, RefusesAFixThatLeavesABranchThatNeverRuns) {
    EXPECT_TRUE(is_shown("if (dl == 6) dl = 2;", "dl = 2", 1));
    EXPECT_FALSE(is_shown("if (dl == 6) dl = 2;", "dl = 2", 0));
    EXPECT_FALSE(is_shown("if (dl == 6) return 3; go();", "return 3", 0));
}

TEST(Search, PrefersALessLikelyFixThatLeavesNoBranchThatNeverRuns) {
    const Behaviour never_goes = {{}, {{"go()", 0}}};
    FakeBench bench(two_distances + "pick(dl <= dr);\nif (dl == 6) go();",
                    {FakeBench::ties_go_left(), never_goes.times});
    bench.knows(replaced(bench.text, "<=", "<"), never_goes);
    bench.knows(replaced(bench.text, "dl == 6", "dl == 5"), {{}, {{"go()", 1}}});
    EXPECT_EQ(bench.fixed(), replaced(bench.text, "dl == 6", "dl == 5"));
}

// The chooser can then take the wider fix, if the checked build still complains of the copy.
TEST(Search, OffersToMendTheCopiesOfALineBesideTheFixThatIsEnough) {
    FakeBench bench(two_distances + "pick(dl <= dr);\nnote(dl <= dr);");
    const std::string enough = replaced(bench.text, "<=", "<");
    bench.knows(enough);
    bench.knows(replaced(enough, "<=", "<"));
    EXPECT_EQ(bench.fixed(), enough);
    EXPECT_EQ(bench.offered.back().text, replaced(enough, "<=", "<"));
}

TEST(Search, RefusesAFixThatLeavesAnIfThatIsAlwaysTrue) {
    EXPECT_FALSE(is_shown("if (is_left) go();", "go()", 2));
    // A look-up that now finds its key once each time that the loop is run.
    FakeBench bench(two_distances + "for (;;) if (dl <= dr) go();",
                    {FakeBench::ties_go_left(), {{"if", 9}, {"go()", 1}}});
    bench.knows(replaced(bench.text, "<=", "<"), {{}, {{"if", 9}}});
    EXPECT_NE(bench.fixed(), "");
}

TEST(Search, LetsAGuardBecomeNeedless) {
    EXPECT_TRUE(is_shown("if (dl == 6) return -1; go();", "return -1", 0));
    EXPECT_TRUE(is_shown("for (;;) { if (dl == 6) continue; }", "continue", 0));
    EXPECT_TRUE(is_shown("if (is_left) return go(); return 0;", "return 0", 0));
}

TEST(Search, RefusesToSwitchAGuardOff) {
    FakeBench bench("for (int n : numbers) { if (n == 0) continue; }",
                    {FakeBench::ties_go_left(), {{"continue", 1}}});
    bench.knows(replaced(bench.text, "n == 0", "n == 10"), {{}, {{"continue", 0}}});
    EXPECT_EQ(bench.fixed(), "");
}

TEST(Search, RefusesAFixThatLeavesAnAssignmentWithNoEffect) {
    for (const bool did_matter : {true, false}) {
        FakeBench bench(two_distances + "dl -= 1;\nreturn pick(dl <= dr);");
        const std::string skipped = replaced(bench.text, "dl -= 1;", "");
        bench.knows(skipped,
                    {did_matter ? mistake("answer/empty").model() : FakeBench::ties_go_left()});
        bench.knows(replaced(bench.text, "<=", "<"));
        bench.knows(replaced(skipped, "<=", "<"));
        EXPECT_EQ(bench.fixed().empty(), did_matter);
    }
}

TEST(Search, DeletesATermRatherThanMakeItHarmless) {
    FakeBench bench(two_distances + "return pick(dl + (dr == 1));");
    bench.knows(replaced(bench.text, "dr == 1", "dr == 0"));
    bench.knows(replaced(bench.text, " + (dr == 1)", ""));
    EXPECT_EQ(bench.fixed(), replaced(bench.text, " + (dr == 1)", ""));
}

TEST(Search, RefusesAFixThatLeavesAChoiceWithNoEffect) {
    const std::string choice = "dl > 3 ? dl / 2 : ";
    const std::string body = two_distances + "dl = " + choice + "dl;\nreturn pick(dl <= dr);";
    for (const bool did_matter : {true, false}) {
        FakeBench bench(body);
        const std::string skipped = replaced(bench.text, choice, "");
        bench.knows(skipped,
                    {did_matter ? mistake("answer/empty").model() : FakeBench::ties_go_left()});
        bench.knows(replaced(bench.text, "<=", "<"));
        bench.knows(replaced(skipped, "<=", "<"));
        EXPECT_EQ(bench.fixed().empty(), did_matter);
    }
}

TEST(Search, BuildsOnlyTheFixesOfTheStudyForANeighbourCheck) {
    for (const std::string suspect : {"choice/neighbour-check", "choice/farther"}) {
        FakeBench bench(two_distances + "if (dl < 2) return near();\nreturn pick(dl, dr);");
        bench.brief.suspects = {suspect};
        bench.searched();
        EXPECT_EQ(bool{contains(bench.built, "dl < 1")}, suspect == "choice/farther");
    }
}

TEST(Search, DeletesASpecialCaseRatherThanMakeItHarmless) {
    const std::string special = "if (from == 11) return 4;\n";
    FakeBench bench(special + "return steps(from);",
                    {FakeBench::ties_go_left(), {{"return 4", 1}}});
    bench.knows(replaced(bench.text, "11", "10"), {{}, {{"return 4", 1}}});
    bench.knows(replaced(bench.text, special, ""));
    EXPECT_EQ(bench.fixed(), replaced(bench.text, special, ""));
}

TEST(Search, DeletesTheBracesOfAnElseThatItDeletes) {
    FakeBench bench("if (is_near()) stay(); else { go(); }");
    bench.knows(replaced(bench.text, "if (is_near()) stay(); else ", ""));
    EXPECT_TRUE(packed(bench.fixed()).ends_with("hand){go();}")) << bench.taken;
}

// The fix deletes the test of the one if.
std::string without_its_test(const std::string& code) {
    FakeBench bench(code);
    bench.knows(replaced(bench.text, "if (is_far()) ", ""));
    return bench.fixed();
}

TEST(Search, OutdentsWhatWasBetweenTheBracesThatItDeletes) {
    const std::string code =
        "\tlook();\n\tif (is_far()) {\n\t\t// 멀다\n\t\twhile (go())\n\t\t\tstep();\n\t}";
    const std::string fixed = "\tlook();\n\t// 멀다\n\twhile (go())\n\t\tstep();";
    EXPECT_TRUE(without_its_test(code).ends_with("{\n" + fixed + "\n}\n"))
        << without_its_test(code);
    EXPECT_TRUE(contains(without_its_test(with_crlf(code + '\n')), with_crlf(fixed + '\n')));
}

TEST(Search, KeepsTheBracesThatAVariableNeeds) {
    const std::string block = "if (is_far()) { int c = 1; go(c); }";
    const auto keeps_them = [&](const std::string& before, const std::string& after) {
        const std::string fixed = without_its_test(before + block + after);
        EXPECT_FALSE(contains(fixed, "is_far"));
        return bool{contains(fixed, "; { int c")};
    };
    EXPECT_TRUE(keeps_them("int c = 0; ", ""));
    EXPECT_TRUE(keeps_them("look(); ", " int c = 0;"));
    EXPECT_TRUE(keeps_them("switch (n) { case 2: look(); ", " case 3: break; }"));
    EXPECT_FALSE(keeps_them("for (int c : all) look(c); ", ""));
}

TEST(Search, DeletesTheTestsOfAFlagThatNothingSetsAnyMore) {
    const std::string loop = "for (;;) is_near = look();\n";
    FakeBench bench("bool is_near = false;\n" + loop +
                    "if (is_near) stay(); else if (!is_near) { go(); }");
    bench.knows(replaced(bench.text, loop, ""), {{}, {{"stay()", 0}}});
    EXPECT_TRUE(packed(bench.fixed()).ends_with("hand){go();}")) << bench.taken;
}

TEST(Search, DeletesAFlagTogetherWithItsReset) {
    const std::string loop = "for (;;) is_near = look();\n";
    const std::string reset = "is_near = false;\n";
    FakeBench bench("bool is_near;\n" + reset + loop +
                    "if (is_near) stay(); else if (!is_near) { go(); }");
    const Behaviour never_stays = {{}, {{"stay()", 0}}};
    bench.knows(replaced(bench.text, loop, ""), never_stays);
    bench.knows(replaced(bench.text, reset + loop, ""), never_stays);
    EXPECT_TRUE(packed(bench.fixed()).ends_with("hand){go();}")) << bench.taken;
}

TEST(Search, LetsAResetBecomeNeedless) {
    const std::string choice = two_distances + "pick(dl <= dr);\n";
    for (const std::string statement : {"dl = 0;", "dl = 2;"}) {
        FakeBench bench(choice + statement);
        const std::string skipped = replaced(bench.text, statement, "");
        bench.knows(skipped, {mistake("answer/empty").model()});
        bench.knows(replaced(bench.text, "<=", "<"));
        bench.knows(replaced(skipped, "<=", "<"));
        EXPECT_EQ(bench.fixed().empty(), statement == "dl = 2;");
    }
}

// To change the name is the less likely edit, so only the refusal makes it win.
TEST(Search, RefusesToTurnTheLastTestOfAChainIntoAnElse) {
    const std::string link = "if (east == 0) stay(); else ";
    FakeBench bench("int west = at(0), east = at(1);\n" + link + "if (west == 9) step();",
                    {FakeBench::ties_go_left(), {{"step()", 0}}});
    const Behaviour last_link_passes = {{}, {{"step()", 1}, {"if (west == 9)", 1}}};
    const std::string turned = replaced(bench.text, "west == 9", "west != 9");
    const std::string renamed = replaced(bench.text, "west == 9", "east == 9");
    bench.knows(turned, last_link_passes);
    bench.knows(replaced(turned, link, ""), {FakeBench::ties_go_left()});
    bench.knows(renamed, last_link_passes);
    bench.knows(replaced(renamed, link, ""), {FakeBench::ties_go_left(), {{"step()", 1}}});
    EXPECT_EQ(bench.fixed(), renamed);
}

TEST(Search, DeletesACheckTogetherWithItsVariables) {
    const std::string flag = "bool is_near = false;\nis_near = look();\n";
    const std::string check = "if (is_near) return stay();\n";
    FakeBench bench(flag + check + "return go();");
    bench.knows(replaced(bench.text, check, ""));
    bench.knows(replaced(bench.text, "is_near = look();\n" + check, ""));
    EXPECT_EQ(bench.fixed(), replaced(bench.text, flag + check, ""));
}

struct WithAFix : testing::Test {
    WithAFix() { bench.knows(replaced(bench.text, "<=", "<")); }

    void expect_only_a_watch(Search why) {
        const Searched searched = bench.searched();
        EXPECT_EQ(bench.taken, "");
        EXPECT_EQ(searched.search, why);
        EXPECT_EQ(searched.watchpoints.value().steps.back().code, "return pick(dl <= dr);");
    }

    FakeBench bench{two_distances + "return pick(dl <= dr);"};
};

TEST_F(WithAFix, NoneIsShownOnceTheTimeIsUp) {
    bench.is_out_of_time = true;
    expect_only_a_watch(Search::OutOfTime);
}

TEST_F(WithAFix, NoneIsSoughtIfTheSwitchedBuildAnswersDifferently) {
    bench.brief.plain = {{input_of("0", Hand::Left), "R"}};
    expect_only_a_watch(Search::Unfaithful);
}

TEST_F(WithAFix, TheFileIsStillWatchedIfNoEditCanBeBuilt) {
    bench.blame_for_edits = Blame{.edits = {most_edits}, .lines = {}};
    expect_only_a_watch(Search::Unreadable);
}

TEST_F(WithAFix, NoEditIsBuiltIfEditsAreForbidden) {
    bench.brief.may_edit = false;
    expect_only_a_watch(Search::Unsafe);
    EXPECT_FALSE(contains(bench.built, "KEYPAD_ON"));
}

}  // namespace
}  // namespace keypad
