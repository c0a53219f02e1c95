// The probes catch every fault of one situation that any input can show.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "examine/examine.hpp"
#include "faults.hpp"
#include "problem/cases.hpp"
#include "problem/inputs.hpp"
#include "problem/rules.hpp"
#include "support.hpp"

namespace keypad {
namespace {

// Exact, for inputs of any length: walks every pair of states that the two machines can reach.
bool any_input_shows(const Fault& fault) {
    std::vector<std::pair<State, State>> open = {{press(fault.situation).after(), fault.lands}};
    std::set<std::pair<State, State>> seen;
    while (!open.empty()) {
        const auto [right, faulty] = open.back();
        open.pop_back();
        if (right == faulty || !seen.insert({right, faulty}).second) continue;
        for (const Key key : digits) {
            const Press ours = press({right, key});
            const Press theirs = press({faulty, key});
            if (ours.thumb != theirs.thumb) return true;
            open.emplace_back(ours.after(),
                              theirs.situation == fault.situation ? fault.lands : theirs.after());
        }
    }
    return false;
}

struct Probes : testing::Test {
    Probes() {
        for (const Input& input : inputs)
            for (const Press& made : play(input)) meeting[made.situation].insert(&input);
    }

    // Each fault must be caught, or else be one that no input can show.
    std::size_t caught(const std::function<std::vector<Fault>(const Press&)>& faults_in) {
        std::size_t total = 0;
        for (const Route& route : routes()) {
            for (const Fault& fault : faults_in(press(route.situation))) {
                const bool shown =
                    std::ranges::any_of(meeting[route.situation], [&](const Input* input) {
                        return fault.answer(*input) != right_answer(*input);
                    });
                EXPECT_TRUE(shown || (fault.letter == press(route.situation).thumb &&
                                      !any_input_shows(fault)))
                    << notation(route.input);
                if (shown) ++total;
            }
        }
        EXPECT_TRUE(contains(unwrapped("judge/README.md"), "| " + count(total) + " |"));
        return total;
    }

    std::vector<Input> inputs = probes();
    std::map<Situation, std::set<const Input*>> meeting;
};

TEST_F(Probes, CatchEveryWrongLetter) {
    EXPECT_EQ(caught([](Press it) { return std::vector{wrong_letter_in(it.situation)}; }), 1180U);
}

TEST_F(Probes, CatchEveryThumbThatStays) {
    EXPECT_EQ(
        caught([](Press it) { return std::vector{landing_in(it.situation, it.situation.state)}; }),
        954U);
}

TEST_F(Probes, CatchEveryMoveOfTheOtherThumb) {
    EXPECT_EQ(caught([](Press it) {
                  const auto [state, key] = it.situation;
                  return std::vector{landing_in(it.situation, state.after(other(it.thumb), key))};
              }),
              1164U);
}

TEST_F(Probes, CatchEveryLandingOnAnotherKey) {
    EXPECT_EQ(
        caught([](Press it) {
            std::vector<Fault> faults;
            faults.reserve(all_keys.size());
            for (const Key key : all_keys)
                faults.push_back(landing_in(it.situation, it.situation.state.after(it.thumb, key)));
            return faults;
        }),
        12076U);
}

}  // namespace
}  // namespace keypad
