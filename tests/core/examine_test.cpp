// How strong the judge is, shown on faults simulated in this process.
#include <map>

#include "examine/judgement.hpp"
#include "examine/probes.hpp"
#include "mistakes.hpp"
#include "rules/inputs.hpp"
#include "support.hpp"

namespace keypad {
namespace {

Outcome returning(const std::string& answer) {
    return {std::nullopt, "", answer, answer.size(), ""};
}
Outcome stopping(Verdict verdict) { return {verdict, "", "", 0, ""}; }

Judgement judged(const std::function<Outcome(const Input&)>& solve) {
    static const std::vector<Input> inputs = probes();
    return judge([&](const std::vector<Input>& calls) { return solve(calls.back()); }, inputs);
}

Judgement judged_with(const Mistake& mistake) {
    return judged([&](const Input& input) { return returning(answer_with(mistake, input)); });
}

bool shows(const Mistake& mistake, const Input& input) {
    return answer_with(mistake, input) != right_answer(input);
}

std::size_t faults_caught(Mistake (*fault_in)(Situation)) {
    // A fault can show only on an input that meets its situation.
    std::map<Situation, std::vector<const Input*>> meeting;
    const std::vector<Input> inputs = probes();
    for (const Input& input : inputs)
        for (const Press& made : play(input)) meeting[made.situation].push_back(&input);
    return std::ranges::count_if(routes(), [&](const Route& route) {
        return std::ranges::any_of(meeting[route.situation], [&](const Input* input) {
            return shows(fault_in(route.situation), *input);
        });
    });
}

// By brute force. 0 if two further presses cannot show the stuck thumb.
std::size_t presses_to_show_stuck_thumb(const Route& route) {
    const Mistake mistake = stuck_in(route.situation);
    std::size_t fewest = 0;
    for (const Key first : digits) {
        if (shows(mistake, route.input.then(first))) return 1;
        for (const Key second : digits)
            if (shows(mistake, route.input.then(first).then(second))) fewest = 2;
    }
    return fewest;
}

TEST(Probes, CatchAWrongLetterInAnyOneSituation) {
    EXPECT_EQ(faults_caught(wrong_letter_in), 1180U);
}

TEST(Probes, CatchEveryVisibleStuckThumb) {
    std::array<std::size_t, 3> needing{};
    for (const Route& route : routes()) ++needing.at(presses_to_show_stuck_thumb(route));
    EXPECT_EQ(needing[1], 634U);
    EXPECT_EQ(needing[2], 320U);
    EXPECT_EQ(faults_caught(stuck_in), 954U);
}

struct Known {
    std::string name;
    Mistake mistake;
    std::vector<Pattern> patterns;
};

using KnownMistake = testing::TestWithParam<Known>;

TEST_P(KnownMistake, IsShownAsBrieflyAsByBruteForceAndExplained) {
    const Judgement judgement = judged_with(GetParam().mistake);
    ASSERT_EQ(judgement.verdict(), Verdict::WA);
    for (const Input& input : every_input_up_to(judgement.failure->input.keys.size() - 1))
        EXPECT_FALSE(shows(GetParam().mistake, input)) << notation(input);
    EXPECT_EQ(judgement.census.patterns, GetParam().patterns);
}

INSTANTIATE_TEST_SUITE_P(
    , KnownMistake,
    testing::Values(
        Known{"NeighbourCheck", neighbour_check, {Pattern::AlreadyOnTheKey}},
        Known{"StraightLine", measuring_with(straight_line), {Pattern::StraightLine, Pattern::Tie}},
        Known{"StuckAfterATie", stuck_after_a_tie, {Pattern::TieOrAfterOne}},
        Known{"ZeroMiscounted", measuring_with(zero_too_near), {Pattern::ZeroKey}},
        Known{"DigitDifference", measuring_with(digit_difference), {}}),
    by_name);

TEST(Judge, ShowsFaultsOfOneSituationAsBrieflyAsPossible) {
    std::mt19937 random(1);
    for (int i = 0; i < 25; ++i) {
        const Route& route = routes()[random() % routes().size()];
        const Judgement letter = judged_with(wrong_letter_in(route.situation));
        EXPECT_EQ(letter.failure.value().input.keys.size(), route.input.keys.size());
        EXPECT_EQ(letter.census.failures.size(), 1U);

        const Judgement stuck = judged_with(stuck_in(route.situation));
        const std::size_t further = presses_to_show_stuck_thumb(route);
        EXPECT_EQ(stuck.failure ? stuck.failure->input.keys.size() - route.input.keys.size() : 0,
                  further);
    }
}

TEST(Judge, AcceptsStraightLineDistanceRoundedUp) {
    const auto rounded_up = [](Key from, Key to) { return std::ceil(straight_line(from, to)); };
    EXPECT_EQ(judged_with(measuring_with(rounded_up)).verdict(), Verdict::AC);
}

TEST(Judge, DoesNotBlameASituationForAnEarlierWrongPress) {
    const Census census = judged_with(wrong_letter_in({State{Hand::Left}, Key{1}})).census;
    EXPECT_EQ(census.failures.size(), 1U);
    EXPECT_GT(census.unreached, 0U);
}

TEST(Judge, CutsALongFailureDownToWhereItStarts) {
    const Judgement judgement =
        judged([](const Input& input) { return returning(right_answer(input).substr(0, 300)); });
    EXPECT_EQ(judgement.failure.value().input.keys.size(), 301U);
    EXPECT_EQ(judgement.officials_passed, 3U);
    EXPECT_TRUE(judgement.census.failures.empty());
    EXPECT_TRUE(judgement.census.patterns.empty());
}

TEST(Judge, WaitsForJustOneTimeOut) {
    int time_outs = 0;
    const Judgement judgement = judged([&](const Input& input) {
        if (input.keys.size() < 100) return returning(right_answer(input));
        ++time_outs;
        return stopping(Verdict::TLE);
    });
    EXPECT_EQ(judgement.verdict(), Verdict::TLE);
    EXPECT_EQ(time_outs, 1);
}

TEST(Judge, GivesUpTheCensusAtATimeOut) {
    const Judgement judgement = judged([](const Input& input) {
        return input.keys.size() == 2 ? stopping(Verdict::TLE) : returning("");
    });
    EXPECT_EQ(judgement.verdict(), Verdict::WA);
    EXPECT_EQ(judgement.census.cut_short_by.value().input, input_of("00", Hand::Left));
    EXPECT_TRUE(judgement.census.patterns.empty());
}

}  // namespace
}  // namespace keypad
