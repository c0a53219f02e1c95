// The catalogue, matching answers to it, and the page that lists the common mistakes.
#include <set>

#include "examine/examine.hpp"
#include "mistakes/entries.hpp"
#include "mistakes/mistakes.hpp"
#include "rules/inputs.hpp"
#include "support.hpp"

namespace keypad {
namespace {

std::vector<Mistake> common_mistakes() {
    std::vector<Mistake> common = catalogue();
    std::erase_if(common, [](const Mistake& each) { return each.rank != Rank::Common; });
    return common;
}

std::optional<Match> matched(const Model& model) {
    static const std::vector<Input> inputs = probes();
    std::vector<Answered> answers;
    answers.reserve(inputs.size());
    for (const Input& input : inputs) answers.push_back({input, model.answer(input)});
    return match(answers);
}

bool exposes(const Input& input, const Model& model) {
    return model.answer(input) != right_answer(input);
}

TEST(Model, FollowsTheRulesInEveryStyleUntilItIsEdited) {
    for (const Model& style : styles())
        for (const Input& input : probes()) ASSERT_FALSE(exposes(input, style)) << notation(input);
}

TEST(Catalogue, GivesEachMistakeAnIdOfAFixedKindAndWordsInBothLanguages) {
    std::set<std::string_view> kinds;
    for (const Mistake& each : catalogue()) {
        kinds.insert(each.kind());
        EXPECT_EQ(each.id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-",
                                            each.kind().size() + 1),
                  std::string::npos)
            << each.id;
        EXPECT_NE(what_it_does(each, Language::English), what_it_does(each, Language::Korean));
        EXPECT_NE(how_to_fix(each, Language::English), how_to_fix(each, Language::Korean));
    }
    EXPECT_EQ(kinds, (std::set<std::string_view>{"answer", "choice", "distance", "move", "place",
                                                 "side", "start", "tie"}));
    EXPECT_TRUE(contains(what_it_does(sides_taken_as({Key{1}}, {}), Language::Korean), "[1] 키"));
}

TEST(Match, GivesANameThatHoldsOnInputsItNeverSaw) {
    std::mt19937 random(1);
    for (int i = 0; i < 40; ++i) {
        const Mistake& made = catalogue()[random() % catalogue().size()];
        const Model model = made.model();
        const Model named = matched(model).value().model;
        for (int j = 0; j < 20; ++j) {
            const Input input = random_input(random, 200);
            ASSERT_EQ(named.answer(input), model.answer(input)) << made.id;
        }
    }
}

TEST(Match, NamesBothOfAPair) {
    Model model = mistake("distance/straight-line").model();
    mistake("move/tie").edit(model);
    const Match found = matched(model).value();
    ASSERT_EQ(found.mistakes.size(), 2U);
    EXPECT_EQ(found.mistakes[0].id, "move/tie");
    EXPECT_EQ(found.mistakes[1].id, "distance/straight-line");
}

TEST(Match, NeverPutsOneOfAPairOnTheSideThatTheOtherSwappedAway) {
    const auto with_a_small_r = [](const char* swap, Scope::Branches in) {
        Model model = mistake(swap).model();
        for_actions(model, {in, Thumbs::only(Thumb::Right)},
                    [](Action& action, Thumb) { action.letters = "r"; });
        return matched(model);
    };
    EXPECT_FALSE(with_a_small_r("side/columns-swapped", Scope::Branches::Side));
    const Match found = with_a_small_r("choice/farther", Scope::Branches::Nearer).value();
    EXPECT_EQ(found.mistakes.at(0).id, "choice/farther");
    EXPECT_EQ(what_it_does(found.mistakes.at(1), Language::English),
              "it wrote a small letter when it picks the right thumb as the nearer");
}

TEST(Match, MentionsAMistakeThatGivesTheSameAnswers) {
    const Match found = matched(mistake("distance/diagonal").model()).value();
    EXPECT_EQ(found.mistakes.at(0).id, "distance/straight-line-cut");
    EXPECT_EQ(found.lookalikes.at(0).id, "distance/diagonal");
    EXPECT_TRUE(matched(mistake("tie/always-left").model()).value().lookalikes.empty());
}

std::string cell(const std::string& text) {
    std::string escaped;
    for (const char c : text)
        escaped += std::string_view("*<>|").find(c) == std::string::npos ? std::string(1, c)
                                                                         : std::string{'\\', c};
    return escaped;
}

std::string table_of_mistakes(Language language) {
    const std::vector<Input> inputs = every_input_up_to(4);
    std::string table;
    for (const Mistake& each : common_mistakes()) {
        const Model model = each.model();
        const auto passed = std::ranges::count_if(
            official_examples().cases, [&](const Case& it) { return !exposes(it.input, model); });
        const Input& shortest = inputs.at(
            std::ranges::find_if(inputs, [&](const Input& it) { return exposes(it, model); }) -
            inputs.begin());
        table += "| " + cell(what_it_does(each, language)) +
                 (language == Language::Korean ? " 코드" : "") + "<br>`" + std::string(each.id) +
                 "` | " + count(passed) + " | `" + notation(shortest) + "` | `" +
                 literal(right_answer(shortest)) + "` | `" + literal(model.answer(shortest)) +
                 "` | " + cell(how_to_fix(each, language)) + " |\n";
    }
    return table;
}

TEST(PageOfMistakes, HasJustTheCommonOnesAsTheCatalogueTellsThem) {
    for (const auto& [page, language] : {std::pair{"docs/mistakes.md", Language::English},
                                         {"docs/mistakes.ko.md", Language::Korean}}) {
        std::string text = read_text(project_path(page));
        std::erase(text, '\r');
        const std::string table = table_of_mistakes(language);
        EXPECT_TRUE(text.find("--|\n" + table + '\n') != std::string::npos)
            << page << " needs these rows:\n"
            << table;
    }
}

// No one input could do: one hand hides the ties that go left, and the other those that go right.
TEST(PageOfMistakes, StartsWithTwoInputsThatExposeThemAll) {
    const std::vector<Input> inputs = {input_of("095", Hand::Left), input_of("9080", Hand::Right)};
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
