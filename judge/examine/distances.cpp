// Finds the comparison that chooses the thumb, by watching short inputs: its smaller side is the
// thumb whose letter comes out.
#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "examine/attempt.hpp"
#include "examine/examine.hpp"
#include "examine/watched.hpp"
#include "examine/watched_press.hpp"
#include "problem/inputs.hpp"
#include "problem/rules.hpp"

namespace keypad {
namespace {

constexpr std::size_t longest_input = 3;
constexpr std::size_t fewest_presses = 8;   // fewer could agree by chance
constexpr double least_reliability = 0.75;  // the share of the letters that it must predict
constexpr double clear_majority = 0.75;     // of the presses, to say whose a side is

using Sides = std::array<double, 2>;

using WatchedPresses = std::vector<WatchedPress>;

Sides sides_at(const WatchedPress& press, const ComparedPair& pair) {
    return press.after.records[pair.record].sides;
}

// They are true of the attempt's own thumbs only if its earlier letters are right.
std::optional<Sides> true_steps_at(const WatchedPress& press) {
    if (press.before.answers != Answers{right_answer(press.earlier())}) return std::nullopt;
    const auto [state, key] = play(press.input).back().situation;
    return Sides{1.0 * distance(state.left, key), 1.0 * distance(state.right, key)};
}

// A small letter counts too.
std::optional<Thumb> letter_at(const WatchedPress& press) {
    const std::size_t at = press.before.answers.empty() ? 0 : press.before.answers[0].size();
    if (press.after.answers.empty() || at >= press.after.answers[0].size()) return std::nullopt;
    const char added = press.after.answers[0][at];
    if (added == 'L' || added == 'l') return Thumb::Left;
    return added == 'R' || added == 'r' ? std::optional(Thumb::Right) : std::nullopt;
}

// The thumb with the smaller number, if the first number is the left thumb's. Nothing for a tie.
std::optional<Thumb> nearer(Sides sides) {
    if (sides[0] == sides[1]) return std::nullopt;
    return sides[0] < sides[1] ? Thumb::Left : Thumb::Right;
}

// Counts how often a pair's smaller side goes with a thumb, to learn whose its first side is.
struct Votes {
    double for_left = 0;
    double for_right = 0;

    void add(std::optional<Thumb> smaller, std::optional<Thumb> thumb) {
        if (smaller && thumb) ++(smaller == thumb ? for_left : for_right);
    }
    double lead() const {
        return std::max(for_left, for_right) / std::max(for_left + for_right, 1.0);
    }
    Thumb winner() const { return for_left >= for_right ? Thumb::Left : Thumb::Right; }
};

bool looks_like_distances(const ComparedPair& pair, const WatchedPresses& presses) {
    std::set<std::optional<Thumb>> orders;
    std::set<double> values;
    std::set<Key> keys;
    std::array<std::set<std::pair<Key, double>>, 2> values_by_key;
    for (const WatchedPress& each : presses) {
        orders.insert(nearer(sides_at(each, pair)));
        keys.insert(each.input.keys.back());
        for (const std::size_t side : {0, 1}) {
            values.insert(sides_at(each, pair)[side]);
            values_by_key[side].emplace(each.input.keys.back(), sides_at(each, pair)[side]);
        }
    }
    const bool are_flags = values.size() == 2;
    const bool goes_both_ways = orders.contains(Thumb::Left) && orders.contains(Thumb::Right);
    // A side that follows the key alone, as in left < key, is not a distance.
    const bool both_follow_the_thumbs =
        values_by_key[0].size() > keys.size() && values_by_key[1].size() > keys.size();
    return presses.size() >= fewest_presses && !are_flags &&
           (pair.are_twins || (goes_both_ways && both_follow_the_thumbs));
}

// A pair that has been shown to choose the thumb.
struct Decider {
    const ComparedPair* pair;
    Thumb first;  // whose its first side is
    double reliability;
};

std::optional<Decider> as_a_decider(const ComparedPair& pair, const WatchedPresses& presses) {
    Votes by_letter;
    Votes by_truth;
    bool always_equal = true;  // as when the thumbs never move; it can then predict no letter
    for (const WatchedPress& each : presses) {
        const std::optional<Thumb> smaller = nearer(sides_at(each, pair));
        by_letter.add(smaller, letter_at(each));
        if (const std::optional<Sides> steps = true_steps_at(each))
            by_truth.add(smaller, nearer(*steps));
        if (smaller) always_equal = false;
    }
    if (!always_equal && by_letter.lead() < least_reliability) return std::nullopt;

    // Names decide. Without them the true steps come next, since the farther thumb may press.
    const Votes& votes = by_truth.lead() >= clear_majority ? by_truth : by_letter;
    return Decider{&pair, pair.first_by_name.value_or(votes.winner()), by_letter.lead()};
}

// The most reliable of those that ran at the wrong press, and then the earliest.
std::optional<Decider> best_decider(const std::vector<ComparedPair>& pairs,
                                    const WatchedPresses& all, const WatchedPress& wrong) {
    std::optional<Decider> best;
    for (const ComparedPair& pair : pairs) {
        // What runs twice in a press is part of measuring, not of choosing.
        const auto runs_twice = [&](const WatchedPress& it) { return it.times(pair.record) > 1; };
        if (wrong.times(pair.record) != 1 || std::ranges::any_of(all, runs_twice)) continue;
        WatchedPresses presses = all;
        std::erase_if(presses, [&](const WatchedPress& it) { return it.times(pair.record) == 0; });
        if (!looks_like_distances(pair, presses)) continue;
        const std::optional<Decider> each = as_a_decider(pair, presses);
        if (each && (!best || each->reliability > best->reliability)) best = each;
    }
    return best;
}

}  // namespace

std::optional<TheirDistances> find_distances(const std::vector<ComparedPair>& pairs,
                                             const Watch& watch, const Trial& failure) {
    const auto is_in_the_middle = [](Key key) { return std::ranges::count(middle_keys, key) > 0; };
    if (pairs.empty() || !failure.answer() || !is_in_the_middle(failure.input.keys.back()))
        return std::nullopt;

    const WatchedPress wrong(failure.input, watch);
    const std::optional<Sides> steps = true_steps_at(wrong);
    if (!steps || wrong.after.answers != Answers{failure.answer()->text}) return std::nullopt;

    WatchedPresses presses;
    for (const auto& [situation, input] : routes())
        if (input.keys.size() <= longest_input && is_in_the_middle(situation.key))
            presses.emplace_back(input, watch);
    const std::optional<Decider> best = best_decider(pairs, presses, wrong);
    if (!best) return std::nullopt;

    TheirDistances found = {best->pair->line, failure.input, best->pair->sides,
                            sides_at(wrong, *best->pair)};
    if (best->first == Thumb::Right) {
        std::ranges::reverse(found.names);
        std::ranges::reverse(found.values);
    }
    found.in_the_right_order = nearer(found.values) == nearer(*steps);
    return found;
}

}  // namespace keypad
