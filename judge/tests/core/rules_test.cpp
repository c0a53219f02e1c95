// The oracle itself, against the statement and figures measured apart from this code.
#include <gtest/gtest.h>

#include <set>

#include "helpers.hpp"
#include "printers.hpp"
#include "problem/inputs.hpp"
#include "problem/rules.hpp"
#include "support.hpp"

namespace keypad {
namespace {

TEST(Rules, GiveTheOfficialResults) {
    EXPECT_EQ(right_answer(input_of("13458214595", Hand::Right)), "LRLLLRLLRRL");
    EXPECT_EQ(right_answer(input_of("70828315762", Hand::Left)), "LRLLRRLLLRR");
    EXPECT_EQ(right_answer(input_of("1234567890", Hand::Right)), "LLRLLRLLRL");
}

TEST(Rules, ThumbsNeverMoveDiagonally) {
    EXPECT_EQ(distance(Key{5}, Key{5}), 0);
    EXPECT_EQ(distance(Key{1}, Key{5}), 2);
    EXPECT_EQ(distance(Key{2}, Key{0}), 3);
    EXPECT_EQ(distance(Key::Star, Key{3}), 5);
}

TEST(Rules, ThumbAlreadyOnTheKeyPressesIt) {
    const Press made = press({{Hand::Right, Key{5}, Key{6}}, Key{5}});
    EXPECT_EQ(made.thumb, Thumb::Left);
    EXPECT_EQ(made.reason, Reason::AlreadyOnTheKey);
}

TEST(Rules, Reach1180SituationsWithinFivePresses) {
    std::set<Situation> by_route;
    for (const Route& route : routes()) {
        EXPECT_EQ(play(route.input).back().situation, route.situation);
        by_route.insert(route.situation);
    }
    std::set<Situation> by_brute_force;
    for (const Input& input : every_input_up_to(5))
        by_brute_force.insert(play(input).back().situation);

    EXPECT_EQ(routes().size(), 1180U);
    EXPECT_EQ(by_route, by_brute_force);
    EXPECT_EQ(every_input_up_to(5).size(), 222220U);
}

}  // namespace
}  // namespace keypad
