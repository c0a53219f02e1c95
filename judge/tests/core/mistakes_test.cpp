// The catalogue, matching answers to it, and the page that lists the common mistakes.
#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "examine/examine.hpp"
#include "faults.hpp"
#include "helpers.hpp"
#include "mistakes/mistakes.hpp"
#include "mistakes/model.hpp"
#include "problem/cases.hpp"
#include "problem/files.hpp"
#include "problem/inputs.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "report/page.hpp"
#include "support.hpp"
#include "words/mistakes.hpp"

namespace keypad {
namespace {

std::vector<Mistake> common_mistakes() {
    std::vector<Mistake> common = catalogue();
    std::erase_if(common, [](const Mistake& each) { return each.rank != Rank::Common; });
    return common;
}

std::vector<Explanation> matched(const Model& model) {
    static const std::vector<Input> inputs = probes();
    std::vector<Answered> answers;
    answers.reserve(inputs.size());
    for (const Input& input : inputs) answers.push_back({input, model.answer(input)});
    return explain(answers);
}

bool exposes(const Input& input, const Model& model) {
    return model.answer(input) != right_answer(input);
}

Input shortest_failing(const Model& model) {
    static const std::vector<Input> inputs = every_input_up_to(4);
    const auto found =
        std::ranges::find_if(inputs, [&](const Input& it) { return exposes(it, model); });
    return inputs.at(found - inputs.begin());
}

TEST(Model, FollowsTheRulesInEveryStyleUntilItIsEdited) {
    for (const Model& style : styles())
        for (const Input& input : probes()) ASSERT_FALSE(exposes(input, style)) << notation(input);
}

TEST(Catalogue, HoldsOnlyMistakesThatGiveAWrongAnswer) {
    const std::vector<Input> inputs = probes();
    for (const Mistake& each : catalogue())
        EXPECT_TRUE(std::ranges::any_of(styles(), [&](const Model& style) {
            const Model model = each.model(style);
            return std::ranges::any_of(inputs, [&](const Input& it) { return exposes(it, model); });
        })) << each.does().english;
}

// An id never changes its meaning, so each is pinned to what its likeliest entry answers and says.
TEST(Catalogue, KeepsEveryIdToItsMeaning) {
    std::set<std::string_view> ids;
    for (const Mistake& each : catalogue()) ids.insert(each.id);
    std::string table;
    for (const std::string_view id : ids) {
        const Mistake& first = mistake(id);
        const Model model = first.model();
        const Input shortest = shortest_failing(model);
        table += std::string(id) + '\t' + notation(shortest) + '\t' +
                 literal(model.answer(shortest)) + '\t' + first.does().english + '\t' +
                 first.does().korean + '\n';
    }
    EXPECT_TRUE(table == read_text(project_path("judge/tests/data/ids.tsv"))) << table;
    EXPECT_EQ(ids.size(), say::mistakes.size());

    std::istringstream retired(read_text(project_path("judge/tests/data/retired_ids.txt")));
    for (std::string id; retired >> id;) EXPECT_FALSE(ids.contains(id)) << id;
}

// An id comes from the answers alone, so we do not know whether the file numbers its keys.
TEST(Catalogue, GivesThePlaceOfZeroAsARowAndAColumnToo) {
    for (const Mistake& each : catalogue()) {
        if (!about::place_of_zero.covers(each.id)) continue;
        EXPECT_TRUE(contains(each.fix().english, "row 3 and column 1")) << each.id;
    }
}

TEST(Subject, MustStartAnIdOfTheCatalogue) {
    EXPECT_TRUE(Subject("tie/").covers("tie/always-left"));
    EXPECT_THROW(Subject("tye/").covers(""), std::logic_error);
}

TEST(Match, GivesANameThatHoldsOnInputsItNeverSaw) {
    std::mt19937 random(1);
    for (int i = 0; i < 40; ++i) {
        const Mistake& made = catalogue()[random() % catalogue().size()];
        const Model model = made.model();
        const Model named = matched(model).at(0).model;
        for (int j = 0; j < 20; ++j) {
            const Input input = random_input(random, 200);
            ASSERT_EQ(named.answer(input), model.answer(input)) << made.id;
        }
    }
}

TEST(Match, NamesBothOfAPair) {
    Model model = mistake("distance/straight-line").model();
    mistake("move/tie").edit(model);
    const Explanation found = matched(model).at(0);
    ASSERT_EQ(found.mistakes.size(), 2U);
    EXPECT_EQ(found.mistakes[0]->id, "move/tie");
    EXPECT_EQ(found.mistakes[1]->id, "distance/straight-line");
}

TEST(Match, NeverPutsOneOfAPairOnTheSideThatTheOtherSwappedAway) {
    const auto with_a_small_r = [](const char* swap, Scope::Branches in) {
        Model model = mistake(swap).model();
        model.edit_actions({in, Thumbs::only(Thumb::Right)},
                           [](Action& action, Thumb) { action.letters = "r"; });
        return matched(model);
    };
    EXPECT_TRUE(with_a_small_r("side/columns-swapped", Scope::Branches::Side).empty());
    const Explanation found = with_a_small_r("choice/farther", Scope::Branches::Nearer).at(0);
    EXPECT_EQ(found.mistakes.at(0)->id, "choice/farther");
    EXPECT_EQ(found.mistakes.at(1)->does().in(Language::English),
              "it wrote a small letter when it picks the right thumb as the nearer");
}

// The page names each mistake in its own words. The rest of the row is worked out here.
Phrase end_of_row(const Mistake& mistake) {
    const Model model = mistake.model();
    const auto passed = std::ranges::count_if(
        official_examples().cases, [&](const Case& it) { return !exposes(it.input, model); });
    const Input shortest = shortest_failing(model);
    const Sentence row = {"| `{0}` | `{1}`<br>gives `{2}`, not `{3}` | {4} |",
                          "| `{0}` | `{1}`<br>정답 `{3}`, 오답 `{2}` | {4} |"};
    return row(std::string(mistake.id), notation(shortest), literal(model.answer(shortest)),
               literal(right_answer(shortest)), count(passed));
}

TEST(PageOfMistakes, HasARowForJustTheCommonOnes) {
    for (const auto& [page, language] : {std::pair{"docs/mistakes.md", Language::English},
                                         {"docs/mistakes.ko.md", Language::Korean}}) {
        std::string text = unwrapped(page);
        for (const Mistake& each : common_mistakes()) {
            const std::string row = end_of_row(each).in(language);
            ASSERT_TRUE(contains(text, row));
            text = replaced(text, row, "");
        }
        EXPECT_FALSE(contains(text, "<br>")) << "a row is left over";
    }
}

// No one input could do: one hand hides the ties that go left, and the other those that go right.
TEST(PageOfMistakes, StartsWithTwoInputsThatExposeThemAll) {
    const std::vector<Input> inputs = {input_of("035", Hand::Left), input_of("7808", Hand::Right)};
    for (const Mistake& each : common_mistakes())
        EXPECT_TRUE(std::ranges::any_of(inputs, [&](const Input& it) {
            return exposes(it, each.model());
        })) << each.id;
    for (const char* page :
         {"docs/mistakes.md", "docs/mistakes.ko.md", "README.md", "README.ko.md"})
        for (const Input& input : inputs)
            EXPECT_TRUE(contains(unwrapped(page), "| `[" + list_of(input.keys) + "]` | `" +
                                                      literal(name(input.hand)) + "` | `" +
                                                      literal(right_answer(input)) + "` |"));
}

}  // namespace
}  // namespace keypad
