// Finding an attempt's own two distances, shown on attempts that are simulated in this process.
#include <gtest/gtest.h>

#include <functional>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "examine/attempt.hpp"
#include "examine/examine.hpp"
#include "examine/watched.hpp"
#include "helpers.hpp"
#include "problem/rules.hpp"
#include "report/page.hpp"
#include "support.hpp"

namespace keypad {
namespace {

// Compares its left thumb's number with the key on line 5, and then its two distances on line 9.
struct Simulated {
    std::function<double(Key thumb, Key key)> measure = [](Key thumb, Key key) {
        return distance(thumb, key);
    };
    std::function<bool(double left, double right, Hand hand)> goes_left =
        [](double left, double right, Hand hand) {
            return left == right ? hand == Hand::Left : left < right;
        };
    std::optional<Key> always_left = {};  // chosen before line 9
    bool moves = true;
    std::optional<Thumb> first_by_name = {};

    Watched watch(const Input& input) const {
        Watched watched = {{""}, {{}, {}}};
        State state{input.hand};
        for (const Key key : input.keys) {
            watched.records[0] = {
                watched.times(0) + 1,
                0,
                {static_cast<double>(index(state.left)), static_cast<double>(index(key))}};
            Thumb thumb = key == always_left ? Thumb::Left : press({state, key}).thumb;
            if (cell_of(key).column == 1 && key != always_left) {
                const double left = measure(state.left, key);
                const double right = measure(state.right, key);
                watched.records[1] = {watched.times(1) + 1, 0, {right, left}};
                thumb = goes_left(left, right, input.hand) ? Thumb::Left : Thumb::Right;
            }
            watched.answers[0] += name(thumb);
            if (moves) state = state.after(thumb, key);
        }
        return watched;
    }

    std::string report_on(const Input& input) const {
        const std::vector<ComparedPair> pairs = {
            {0, 5, {"l", "n"}}, {1, 9, {"dr", "dl"}, first_by_name.has_value(), first_by_name}};
        const Trial failure = {input, {Answer{watch(input).answers[0]}}};
        EXPECT_EQ(failure.verdict(), Verdict::WA);
        std::ostringstream out;
        const Watch watching = [&](const Input& it) { return watch(it); };
        if (const auto found =
                find_distances(find_distance_pairs(pairs, watching), watching, failure))
            print_distances({out}, *found, "my.cpp");
        return out.str();
    }
};

TEST(TheirDistances, SayWhichDiffersFromTheTrueSteps) {
    Simulated typo;
    typo.measure = [](Key thumb, Key key) {
        return thumb == Key{1} && key == Key{5} ? 3 : distance(thumb, key);
    };
    EXPECT_EQ(typo.report_on(input_of("135", Hand::Left)),
              R"(my.cpp:9: this line compares your two distances. At press 3 of [1, 3, 5], "left":
  dl is 3, but the left thumb, on 1, is 2 steps from 5.
  dr is 2, and the right thumb, on 3, is 2 steps from 5.
Your two numbers are not in the same order as the true steps. Check how they are worked out, and how the thumbs are stored.
)");
}

TEST(TheirDistances, AreNotBlamedForBeingDoubled) {
    Simulated ties_go_left;
    ties_go_left.measure = [](Key thumb, Key key) { return 2 * distance(thumb, key); };
    ties_go_left.goes_left = [](double left, double right, Hand) { return left <= right; };
    const std::string report = ties_go_left.report_on(input_of("0", Hand::Right));
    EXPECT_TRUE(contains(report, "dl is 2, but the left thumb"));
    EXPECT_FALSE(contains(report, "Check how"));
}

TEST(TheirDistances, LookDifferentIfTheyAre) {
    Simulated rounded;
    rounded.measure = [](Key thumb, Key key) {
        return distance(thumb, key) + (thumb == Key::Star ? 1e-12 : 0);
    };
    const std::string report = rounded.report_on(input_of("0", Hand::Left));
    EXPECT_TRUE(contains(report, "dl is 1.000000000001"));
    EXPECT_TRUE(contains(report, "dr is 1, and"));
}

// The number that is named for the left thumb is measured from the right thumb.
TEST(TheirDistances, BelongToTheThumbsThatTheyAreNamedFor) {
    Simulated swapped;
    swapped.goes_left = [](double left, double right, Hand) { return right <= left; };
    swapped.first_by_name = Thumb::Left;
    EXPECT_TRUE(contains(swapped.report_on(input_of("10", Hand::Left)),
                         " is 1, but the left thumb, on 1, is 4 steps"));
}

TEST(TheirDistances, KeepTheirThumbsWhenTheFartherOnePresses) {
    Simulated farther;
    farther.goes_left = [](double left, double right, Hand) { return left >= right; };
    const std::string report = farther.report_on(input_of("10", Hand::Left));
    EXPECT_TRUE(contains(report, "dl is 4, and the left thumb, on 1"));
    EXPECT_FALSE(contains(report, "Check how"));
}

TEST(TheirDistances, AreLeftOutIfTheyDidNotRun) {
    Simulated early;
    early.always_left = Key{0};
    EXPECT_EQ(early.report_on(input_of("0", Hand::Right)), "");
}

TEST(TheirDistances, AreNotTwoFlags) {
    Simulated flags;
    flags.measure = [](Key thumb, Key key) { return distance(thumb, key) == 1 ? 0 : 1; };
    EXPECT_EQ(flags.report_on(input_of("00", Hand::Left)), "");
}

TEST(TheirDistances, AreNotNumbersThatStayTheSameForEveryKey) {
    Simulated keys;
    keys.measure = [](Key thumb, Key /*key*/) { return index(thumb); };
    EXPECT_EQ(keys.report_on(input_of("0", Hand::Right)), "");
    keys.first_by_name = Thumb::Right;
    EXPECT_EQ(keys.report_on(input_of("0", Hand::Right)), "");
}

TEST(TheirDistances, AreNotScoresOfWhichTheLargerWins) {
    Simulated scores;
    scores.measure = [](Key thumb, Key key) { return 10 - distance(thumb, key); };
    scores.goes_left = [](double left, double right, Hand) { return left >= right; };
    EXPECT_EQ(scores.report_on(input_of("0", Hand::Right)), "");
    scores.first_by_name = Thumb::Right;
    EXPECT_EQ(scores.report_on(input_of("0", Hand::Right)), "");
}

TEST(TheirDistances, MayBeTheNumberOfAHelperThatIsNotYetWritten) {
    Simulated unwritten;
    unwritten.measure = [](Key /*thumb*/, Key /*key*/) { return 0; };
    unwritten.first_by_name = Thumb::Right;
    EXPECT_TRUE(contains(unwritten.report_on(input_of("10", Hand::Left)), "dl is 0, but"));
}

TEST(TheirDistances, ThatAreAlwaysEqualNeedTwinNames) {
    Simulated stuck;
    stuck.moves = false;
    EXPECT_EQ(stuck.report_on(input_of("10", Hand::Left)), "");
    stuck.first_by_name = Thumb::Right;
    EXPECT_TRUE(
        contains(stuck.report_on(input_of("10", Hand::Left)), "dl is 1, but the left thumb"));
}

}  // namespace
}  // namespace keypad
