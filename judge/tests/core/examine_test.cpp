// What the judge finds, shown on attempts simulated in this process.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <random>
#include <sstream>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "evidence/judged_file.hpp"
#include "evidence/rule.hpp"
#include "examine/attempt.hpp"
#include "examine/examine.hpp"
#include "execute/diagnostics.hpp"
#include "faults.hpp"
#include "fix/fix.hpp"
#include "helpers.hpp"
#include "mistakes/mistakes.hpp"
#include "mistakes/model.hpp"
#include "printers.hpp"
#include "problem/files.hpp"
#include "problem/inputs.hpp"
#include "problem/rules.hpp"
#include "report/page.hpp"
#include "support.hpp"
#include "words/causes.hpp"

namespace keypad {
namespace {

using Solve = std::function<std::variant<Answer, Stop>(const Input&)>;
using Ids = std::vector<std::string>;

Attempt attempt_of(const Solve& solve) {
    return [=](const std::vector<Input>& calls) { return Outcome{solve(calls.back())}; };
}

Examination judged(const Solve& solve) {
    static const std::vector<Input> inputs = probes();
    return examine(attempt_of(solve), inputs);
}

template <class Machine>
Solve answers_of(Machine machine) {
    return [=](const Input& input) { return Answer{machine.answer(input)}; };
}

std::string first_lines(const Examination& examination, Rule rule = Rule::LeftOut) {
    std::ostringstream out;
    print_finding({out}, examination, rule);
    return out.str();
}

Ids ids_of(const Examination& examination) {
    std::ostringstream unused;
    Ids ids = finding_in_brief({unused}, examination);
    for (std::string& each : ids) each.resize(each.find(" ("));
    return ids;
}

TEST(Judge, NamesEachCommonMistakeWithItsShortestInput) {
    const std::vector<Input> inputs = every_input_up_to(4);
    for (const Mistake& each : catalogue()) {
        if (each.rank != Rank::Common) break;
        const Model model = each.model();
        const Examination examination = judged(answers_of(model));
        EXPECT_TRUE(contains(first_lines(examination), '[' + std::string(each.id) + ']'));
        EXPECT_EQ(
            examination.failure->input,
            *std::ranges::find_if(
                inputs, [&](const Input& it) { return model.answer(it) != right_answer(it); }))
            << each.id;
    }
}

TEST(Judge, AcceptsStraightLineDistanceRoundedUp) {
    Model model;
    model.left.measure = model.right.measure = [](Cell thumb, Cell key) {
        return std::ceil(std::hypot(thumb.row - key.row, thumb.column - key.column));
    };
    EXPECT_EQ(judged(answers_of(model)).verdict(), Verdict::AC);
}

TEST(Judge, GivesNoNameThatOneLongAnswerContradicts) {
    const Model model = mistake("tie/always-left").model();
    const Examination examination = judged(
        [&](const Input& input) { return Answer{model.answer(input).substr(0, max_presses - 1)}; });
    EXPECT_EQ(ids_of(examination), Ids{"[answer]"});
}

TEST(Judge, GivesNoNameThatTheFewAnswersBeforeAHangCannotSettle) {
    const Model model = mistake("tie/always-left").model();
    const auto hanging_from = [&](std::size_t size) {
        return judged([&](const Input& input) -> std::variant<Answer, Stop> {
            if (input.keys.size() >= size) return Stop{Verdict::TLE};
            return Answer{model.answer(input)};
        });
    };
    EXPECT_EQ(ids_of(hanging_from(2)), Ids{"[choice]"});
    EXPECT_EQ(ids_of(hanging_from(200)), Ids{"[tie/always-left]"});
    EXPECT_EQ(hanging_from(200).also_stopped.value().verdict(), Verdict::TLE);
}

TEST(Judge, GivesWhatEqualMistakesShareAndThenListsThem) {
    const std::string said = first_lines(judged(answers_of(mistake("distance/diagonal").model())));
    EXPECT_TRUE(said.starts_with(
        "Your code answers exactly as if it measured the distance wrongly.  [distance]\n"))
        << said;
    EXPECT_TRUE(
        said.ends_with("exactly these answers:\n"
                       "  [distance/straight-line-cut] (as if it measured from a thumb in a "
                       "straight line, cut to an int)\n"
                       "  [distance/diagonal] (as if a thumb could step diagonally)\n"))
        << said;
}

TEST(Judge, SaysThatASecondMistakeIsAmongThoseThatItLists) {
    const Model both = mistake("tie/always-left").model(mistake("distance/rows-only").model());
    const std::string said = first_lines(judged(answers_of(both)));
    EXPECT_TRUE(said.starts_with("Your code seems to have two mistakes. First, ")) << said;
    EXPECT_TRUE(
        contains(said, "the second mistake is one of these:\n  [distance/rows-only] (as if "));
    EXPECT_FALSE(contains(said, "exactly"));
}

// With no fix, and with no line watched, as for --no-fix.
JudgedFile file_with_the_mistake(std::string_view id) {
    return {"my.cpp", judged(answers_of(mistake(id).model()))};
}

TEST(TheRule, LeadsIfNoLineComparedDistancesAndAMiddleKeyGotTheWrongThumb) {
    const auto place_for = [](const char* id) {
        JudgedFile file = file_with_the_mistake(id);
        file.saw_no_distances = true;
        return place_of_the_rule(file);
    };
    EXPECT_TRUE(place_for("choice/neighbour-check") == Rule::BeforeTheFinding);
    for (const char* id : {"answer/empty", "answer/lower-case", "side/columns-swapped"})
        EXPECT_TRUE(place_for(id) == Rule::LeftOut) << id;
}

TEST(TheRule, FollowsDistancesInTheWrongOrderUnlessTheFindingHasAdvice) {
    const auto place_for = [](JudgedFile file, bool in_the_right_order) {
        file.distances = TheirDistances{1, {}, {}, {}, in_the_right_order};
        return place_of_the_rule(file);
    };
    JudgedFile unnamed = file_with_the_mistake("move/never");  // other mistakes fit it too
    EXPECT_TRUE(place_for(unnamed, false) == Rule::AfterTheFinding);
    EXPECT_TRUE(place_for(unnamed, true) == Rule::LeftOut);
    for (const char* id : {"distance/straight-line", "distance/diagonal"})
        EXPECT_TRUE(place_for(file_with_the_mistake(id), false) == Rule::LeftOut) << id;

    std::get<Examination>(unnamed.result).finding = Contradiction{};
    EXPECT_TRUE(place_for(unnamed, false) == Rule::LeftOut);
}

TEST(TheRule, IsLeftOutAfterAFixOrAnUnsetValue) {
    JudgedFile fixed = file_with_the_mistake("move/never");
    fixed.saw_no_distances = true;
    JudgedFile unset = fixed;
    fixed.fix = Fix{};
    unset.hazards = {{HazardKind::Unset, 1, ""}};
    EXPECT_TRUE(place_of_the_rule(fixed) == Rule::LeftOut);
    EXPECT_TRUE(place_of_the_rule(unset) == Rule::LeftOut);
}

TEST(TheRule, IsAHintIfNoLineWasWatchedAndNoMistakeIsNamed) {
    JudgedFile file = file_with_the_mistake("move/never");
    EXPECT_TRUE(place_of_the_rule(file) == Rule::AfterTheFinding);
    EXPECT_TRUE(place_of_the_rule(file_with_the_mistake("choice/neighbour-check")) ==
                Rule::LeftOut);
    file.path_taken = Path{};
    EXPECT_TRUE(place_of_the_rule(file) == Rule::LeftOut);
}

TEST(TheRule, SaysInFourLinesAllThatTheCodeNeeds) {
    const Examination examination = judged(answers_of(mistake("move/never").model()));
    const std::vector<std::string> lines =
        lines_of(first_lines(examination, Rule::AfterTheFinding));
    EXPECT_TRUE(lines.at(0).ends_with("[choice]"));
    EXPECT_TRUE(contains(lines.at(1), "abs(row difference) + abs(column difference)"));
    for (const char* part : {"starts on *", "stays on the key", "as 10, 11 and 12", "(n - 1) % 3"})
        EXPECT_TRUE(contains(lines.at(2), part));
    EXPECT_TRUE(lines.at(3).starts_with("At press "));
    EXPECT_TRUE(lines.at(4).ends_with("hand decides a tie."));
}

TEST(Judge, NamesAWrongDistanceByItsKeysAndGuessesNoValue) {
    Model model;
    model.typo = {cell_of(Key{3}), Key{8}, 2};
    EXPECT_TRUE(contains(first_lines(judged(answers_of(model))),
                         "fewer than 3 steps from 3 to 8.  [distance/table-entry]"));
}

TEST(Judge, TakesRandomAnswersForNeitherAMistakeNorState) {
    std::mt19937 random(1);
    const Examination examination = judged([&](const Input& input) {
        return Answer{std::string(input.keys.size(), "LR"[random() % 2])};
    });
    EXPECT_EQ(ids_of(examination), Ids{"[random]"});
    EXPECT_FALSE(examination.kept_state);
}

TEST(Judge, FindsAThumbThatIsKeptForTheNextCall) {
    const Attempt attempt = [](const std::vector<Input>& calls) {
        const bool moved = calls.size() > 1 && calls[0].keys[0] == Key{1};
        return Outcome{Answer{moved ? "R" : right_answer(calls.back())}};
    };
    EXPECT_EQ(examine(attempt, {}).kept_state.value().first, input_of("1", Hand::Left));
}

TEST(Judge, FindsAChoiceThatIsRememberedForTheOtherHand) {
    const Attempt attempt = [](const std::vector<Input>& calls) {
        const bool is_remembered = calls.front().keys == calls.back().keys;
        return Outcome{Answer{right_answer(is_remembered ? calls.front() : calls.back())}};
    };
    EXPECT_EQ(examine(attempt, {}).kept_state.value().second.input, input_of("0", Hand::Right));
}

TEST(Judge, CallsACrashingAttemptFreeOfStateOnlyIfItCouldTry) {
    const auto crashing_from = [](std::size_t size) {
        return judged([=](const Input& input) -> std::variant<Answer, Stop> {
            if (input.keys.size() >= size) return Stop{Verdict::RE};
            return Answer{right_answer(input)};
        });
    };
    EXPECT_FALSE(crashing_from(1).is_free_of_state);
    EXPECT_TRUE(crashing_from(20).is_free_of_state);
}

TEST(Judge, FindsTheRestOfALongAnswerAfterAShortOne) {
    const Attempt attempt = [](const std::vector<Input>& calls) {
        std::string buffer;
        for (const Input& each : calls) buffer.replace(0, each.keys.size(), right_answer(each));
        return Outcome{Answer{buffer}};
    };
    EXPECT_EQ(examine(attempt, {}).kept_state.value().alone, "L");
}

TEST(Judge, ProvesAFindingForAnyFaultOfOneSituation) {
    std::mt19937 random(1);
    for (int i = 0; i < 6; ++i) {
        const auto& [situation, route] = routes()[random() % routes().size()];
        const Examination letter = judged(answers_of(wrong_letter_in(situation)));
        EXPECT_EQ(letter.failure.value().input, route);
        EXPECT_EQ(ids_of(letter), Ids{cell_of(situation.key).column == 1 ? "[choice]" : "[side]"});

        const Fault stuck = landing_in(situation, situation.state);
        const Examination examination = judged(answers_of(stuck));
        if (!examination.failure) continue;
        const auto& [left, right] = std::get<Contradiction>(*examination.finding);
        EXPECT_EQ(left.situation, right.situation);
        EXPECT_EQ(stuck.answer(left.answered.input).at(left.press), 'L');
        EXPECT_EQ(stuck.answer(right.answered.input).at(right.press), 'R');
        EXPECT_LE(std::max(left.answered.input, right.answered.input).keys.size(), 8U);
    }
}

TEST(Judge, CutsALongFailureDownToWhereItStarts) {
    const Examination examination =
        judged([](const Input& input) { return Answer{right_answer(input).substr(0, 300)}; });
    EXPECT_EQ(examination.failure.value().input.keys.size(), 301U);
    EXPECT_EQ(examination.officials_passed, 3U);
}

TEST(Judge, CatchesAThumbThatIsForgottenAfterALongRest) {
    constexpr std::size_t memory = 900;
    EXPECT_TRUE(std::ranges::any_of(probes(), [](const Input& input) {
        if (input.keys.size() <= memory) return false;
        const Input remembered = {{input.keys.end() - memory, input.keys.end()}, input.hand};
        return right_answer(remembered).back() != right_answer(input).back();
    }));
}

TEST(Judge, ChecksIndexesWithEitherThumbPressingNearlyEveryKey) {
    const std::vector<Input> sample = sample_of(probes());
    for (const char letter : {'L', 'R'})
        EXPECT_TRUE(std::ranges::any_of(sample, [&](const Input& it) {
            const std::size_t presses = std::ranges::count(right_answer(it), letter);
            return presses >= max_presses - 2;
        })) << letter;
}

TEST(Judge, WaitsForJustOneTimeOut) {
    for (const bool right : {true, false}) {
        int time_outs = 0;
        const Examination examination =
            judged([&](const Input& input) -> std::variant<Answer, Stop> {
                if (input.keys.size() < 8) return Answer{right ? right_answer(input) : "X"};
                ++time_outs;
                return Stop{Verdict::TLE};
            });
        EXPECT_EQ(examination.verdict(), right ? Verdict::TLE : Verdict::WA);
        EXPECT_EQ(time_outs, 1);
    }
}

TEST(Census, DoesNotBlameASituationForAnEarlierWrongPress) {
    const Census letter =
        take_census(attempt_of(answers_of(wrong_letter_in({State{Hand::Left}, Key{1}}))));
    EXPECT_EQ(letter.failures.size(), 1U);
    EXPECT_GT(letter.unreached, 0U);
    const Census zero = take_census(attempt_of(answers_of(mistake("answer/no-letter").model())));
    EXPECT_FALSE(zero.failures.empty());
    for (const Trial& each : zero.failures) EXPECT_EQ(each.input.keys.back(), Key{0});
}

TEST(Census, GivesUpAtATimeOut) {
    EXPECT_EQ(take_census(attempt_of([](const Input&) { return Stop{Verdict::TLE}; })).tried, 1U);
}

}  // namespace
}  // namespace keypad
