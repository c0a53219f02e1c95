// Works out every figure in naive_50pt/README.md afresh, and runs the fixes that it shows.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <iomanip>
#include <ios>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "problem/cases.hpp"
#include "problem/inputs.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "problem/submission_words.hpp"
#include "problem/submissions.hpp"
#include "support.hpp"

Solution with_distance_zero;
Solution without_the_check;

namespace keypad {
namespace {

std::set<Situation> wrong_situations(Solution* solution) {
    std::set<Situation> wrong;
    for (const Route& route : routes())
        if (answer_of(solution, route.input) != right_answer(route.input))
            wrong.insert(route.situation);
    return wrong;
}

std::set<Situation> official_situations() {
    std::set<Situation> visited;
    for (const Case& each : official_examples().cases)
        for (const Press& made : play(each.input)) visited.insert(made.situation);
    return visited;
}

// Exact: carries the chance of being in each state with no wrong press so far.
std::string chance_of_passing(const std::set<Situation>& wrong, std::size_t size, int decimals) {
    std::map<State, double> chances = {{State{Hand::Left}, 0.5}, {State{Hand::Right}, 0.5}};
    for (std::size_t i = 0; i < size; ++i) {
        std::map<State, double> next;
        for (const auto& [state, chance] : chances)
            for (const Key key : digits)
                if (!wrong.contains({state, key})) next[press({state, key}).after()] += chance / 10;
        chances = next;
    }
    double total = 0;
    for (const auto& [state, chance] : chances) total += chance;
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << 100 * total << '%';
    return text.str();
}

std::vector<std::string> claims(Language language) {
    const std::set<Situation> wrong = wrong_situations(naive_solution);
    const std::string all = count(routes().size());
    const std::string failing = count(wrong.size());
    const auto left_handed =
        std::ranges::count_if(wrong, [](Situation each) { return each.state.hand == Hand::Left; });
    std::size_t longest_example = 0;
    for (const Case& each : official_examples().cases)
        longest_example = std::max(longest_example, each.input.keys.size());

    const std::vector<Phrase> figures = {all,
                                         count(routes().back().input.keys.size()),
                                         failing,
                                         count(left_handed),
                                         count(longest_example),
                                         count(official_situations().size())};
    std::vector<std::string> made;
    for (const Sentence& claim : std::initializer_list<Sentence>{
             {"reach {0} situations, each within {1} presses",
              "상황은 {0}가지이고, 모두 숫자 {1}개 이하로"},
             {"wrong in {2} of them, {3} for each hand",
              "그중 {2}가지(왼손잡이와 오른손잡이 각각 {3}가지)"},
             {"at most {4} presses", "많아야 {4}개"},
             {"visit {5} of the {0} situations", "{0}가지 중 {5}가지만"},
             {"repairs all {2}", "{2}가지가 모두"},
             {"wrong in 0 of the {0}", "{0}가지 중 0가지가 됩니다"},
             {"separate from the {2}", "{2}가지와는 별개"}})
        made.push_back(claim.with(figures).in(language));
    for (const std::size_t size : {1, 2, 11, 72, 100, 1000})
        made.push_back("| " + count(size) + " | " +
                       chance_of_passing(wrong, size, size < 1000 ? 1 : 3) + " |");
    return made;
}

// Of a mended attempt, every figure would be wrong, and none would say why.
struct Study : testing::Test {
    void SetUp() override {
        ASSERT_FALSE(has_been_mended(naive_solution)) << say::stays_wrong().english;
    }
};

TEST_F(Study, StatesTheRightFigures) {
    for (const auto& [page, language] : {std::pair{"naive_50pt/README.md", Language::English},
                                         {"naive_50pt/README.ko.md", Language::Korean}})
        for (const std::string& claim : claims(language))
            EXPECT_TRUE(bool{contains(unwrapped(page), claim)}) << page << " lacks: " << claim;
}

TEST_F(Study, TheWrongSituationsAreJustThoseWithOneThumbOnTheKeyAndOneNextToIt) {
    const std::set<Situation> wrong = wrong_situations(naive_solution);
    for (const auto& [situation, input] : routes()) {
        const auto [state, key] = situation;
        const bool on_and_next = distance(state.left, key) + distance(state.right, key) == 1;
        EXPECT_EQ(wrong.contains(situation), on_and_next && cell_of(key).column == 1)
            << notation(input);
    }
}

TEST_F(Study, TheExamplesNeverPressAKeyThatAThumbIsOn) {
    for (const auto& [state, key] : official_situations())
        EXPECT_TRUE(state.left != key && state.right != key);
}

TEST_F(Study, StarAndHashAreEquallyFarFromEveryMiddleKey) {
    for (const Key key : middle_keys) EXPECT_EQ(distance(Key::Star, key), distance(Key::Hash, key));
}

TEST_F(Study, EitherFixRepairsEverySituation) {
#ifdef KEYPAD_A_DIFF_DOES_NOT_APPLY
    FAIL()
        << "A diff in the study does not apply to naive_50pt/solution.cpp. Write the two diffs for "
           "that file in naive_50pt/README.md, and copy them to naive_50pt/README.ko.md.";
#else
    EXPECT_EQ(wrong_situations(naive_solution).size(), 38U);
    EXPECT_EQ(wrong_situations(with_distance_zero).size(), 0U);
    EXPECT_EQ(wrong_situations(without_the_check).size(), 0U);
#endif
}

}  // namespace
}  // namespace keypad
