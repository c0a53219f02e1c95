// Finds the comparison that chooses the thumb, by watching short inputs: its smaller side is the
// thumb whose letter comes out.
#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "examine/attempt.hpp"
#include "examine/examine.hpp"
#include "examine/readings.hpp"
#include "examine/watched.hpp"
#include "examine/watched_press.hpp"
#include "problem/inputs.hpp"
#include "problem/rules.hpp"

namespace keypad {
namespace {

constexpr std::size_t longest_input = 3;
constexpr double least_reliability = 0.75;  // the share of the letters that it must predict
constexpr double clear_majority = 0.75;     // of the presses, to say whose a side is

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

// What the smaller side of a pair goes with.
struct Tally {
    Votes by_letter;
    Votes by_truth;
    bool always_equal = true;  // as when the thumbs never move; it can then predict no letter

    explicit Tally(const Readings& readings) {
        for (const Reading& each : readings) {
            const std::optional<Thumb> smaller = nearer(each.sides);
            by_letter.add(smaller, each.letter);
            if (each.situation) by_truth.add(smaller, nearer(true_steps(*each.situation)));
            if (smaller) always_equal = false;
        }
    }
};

// A score is larger for the nearer thumb, and the larger one presses. With true steps in its place,
// the farther thumb would press.
bool are_scores(const ComparedPair& pair, const Readings& readings, const Tally& tally) {
    std::optional<Thumb> first = thumb_behind_the_first_side(readings);
    if (!first) first = pair.first_by_name;
    return first && !tally.always_equal && tally.by_truth.winner() != first &&
           tally.by_letter.winner() != first;
}

DistancePair as_distances(const ComparedPair& pair, const Tally& tally) {
    const auto& [by_letter, by_truth, always_equal] = tally;
    // Names decide. Without them the true steps come next, since the farther thumb may press.
    const Votes& votes = by_truth.lead() >= clear_majority ? by_truth : by_letter;
    return {.pair = pair,
            .first = pair.first_by_name.value_or(votes.winner()),
            .chooses_the_thumb = always_equal || by_letter.lead() >= least_reliability,
            .reliability = by_letter.lead()};
}

}  // namespace

std::vector<DistancePair> find_distance_pairs(const std::vector<ComparedPair>& pairs,
                                              const Watch& watch) {
    if (pairs.empty()) return {};
    std::vector<WatchedPress> presses;
    for (const auto& [situation, input] : routes())
        if (input.keys.size() <= longest_input && is_in_the_middle(situation.key))
            presses.emplace_back(input, watch);

    std::vector<DistancePair> found;
    for (const ComparedPair& pair : pairs) {
        const Readings readings = readings_of(pair, presses);
        if (!behave_as_distances(pair, readings, pairs, presses)) continue;
        const Tally tally(readings);
        const DistancePair each = as_distances(pair, tally);
        // A later line may overwrite what it chose. Then only the true steps can speak for it.
        const bool has_evidence = each.chooses_the_thumb || tally.by_truth.lead() >= clear_majority;
        if (has_evidence && !are_scores(pair, readings, tally)) found.push_back(each);
    }
    return found;
}

bool compares_no_distances(const std::vector<DistancePair>& pairs, const Watch& watch,
                           const Trial& failure) {
    if (pairs.empty()) return true;
    const std::string& answer = failure.answer()->text;
    const WatchedPress last(failure.input, watch);
    const bool only_the_last_is_wrong = answer.starts_with(right_answer(last.earlier()));
    const auto was_compared = [&](const DistancePair& it) {
        return last.times(it.pair.record) > 0;
    };
    return only_the_last_is_wrong && last.after.answers == Answers{answer} &&
           std::ranges::none_of(pairs, was_compared);
}

std::optional<TheirDistances> find_distances(std::vector<DistancePair> pairs, const Watch& watch,
                                             const Trial& failure) {
    if (pairs.empty() || !failure.answer() || !is_in_the_middle(failure.input.keys.back()))
        return std::nullopt;
    const WatchedPress wrong(failure.input, watch);
    std::erase_if(pairs, [&](const DistancePair& it) {
        return !it.chooses_the_thumb || wrong.times(it.pair.record) != 1;
    });
    if (pairs.empty() || wrong.after.answers != Answers{failure.answer()->text})
        return std::nullopt;

    // Of equals, this takes the earliest.
    const DistancePair& best = *std::ranges::max_element(pairs, {}, &DistancePair::reliability);
    const Reading reading(best.pair, wrong);
    if (!reading.situation) return std::nullopt;

    TheirDistances found = {best.pair.line, failure.input, best.pair.sides, reading.sides};
    if (best.first == Thumb::Right) {
        std::ranges::reverse(found.names);
        std::ranges::reverse(found.values);
    }
    found.in_the_right_order = nearer(found.values) == nearer(true_steps(*reading.situation));
    return found;
}

}  // namespace keypad
