// Finds the comparison that chooses the thumb, by watching short inputs: its smaller side is the
// thumb whose letter comes out.
#include <algorithm>
#include <map>
#include <set>

#include "examine/examine.hpp"
#include "rules/inputs.hpp"

namespace keypad {
namespace {

constexpr std::size_t longest_input = 3;
constexpr std::size_t fewest_presses = 8;  // fewer could agree by chance
constexpr double mostly = 0.75;

using Sides = std::array<double, 2>;

// A small letter counts too.
std::optional<Thumb> letter_at(const Watched& run, std::size_t i) {
    if (run.answers.empty() || i >= run.answers[0].size()) return std::nullopt;
    const char letter = run.answers[0][i];
    if (letter == 'L' || letter == 'l') return Thumb::Left;
    return letter == 'R' || letter == 'r' ? std::optional(Thumb::Right) : std::nullopt;
}

// The last press of an input. What it did is what the input adds to the same input without it.
struct WatchedPress {
    Situation situation;
    Watched before;
    Watched after;

    std::size_t times(const ComparedPair& pair) const {
        return after.times(pair.record) - before.times(pair.record);
    }
    Sides sides(const ComparedPair& pair) const { return after.records[pair.record].sides; }
    Sides steps() const {
        const auto [state, key] = situation;
        return {1.0 * distance(state.left, key), 1.0 * distance(state.right, key)};
    }

    std::optional<Thumb> letter() const {
        return letter_at(after, before.answers.empty() ? 0 : before.answers[0].size());
    }
};

// Where the attempt's own letters have put the thumbs.
State state_after(const Input& input, const Watched& watched) {
    State state{input.hand};
    for (std::size_t i = 0; i < input.keys.size(); ++i)
        state = state.after(letter_at(watched, i).value_or(press({state, input.keys[i]}).thumb),
                            input.keys[i]);
    return state;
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
        return for_left + for_right == 0 ? 0
                                         : std::max(for_left, for_right) / (for_left + for_right);
    }
    std::optional<Thumb> winner() const {
        if (lead() < mostly) return std::nullopt;
        return for_left > for_right ? Thumb::Left : Thumb::Right;
    }
};

// A pair that has been shown to choose the thumb.
struct Decider {
    const ComparedPair* pair;
    Thumb first;         // whose its first side is
    double reliability;  // the share of the letters that it predicts
    std::set<Key> keys;  // that it runs for
    bool counts_steps;   // and not, say, twice the steps

    Sides left_and_right(const WatchedPress& press) const {
        const Sides sides = press.sides(*pair);
        return first == Thumb::Left ? sides : Sides{sides[1], sides[0]};
    }
};

// A side that follows the key alone, as in left < key, is not a distance.
bool both_follow_the_thumbs(const ComparedPair& pair, const std::vector<WatchedPress>& presses) {
    std::array<std::set<std::pair<Key, double>>, 2> values;
    std::set<Key> keys;
    for (const WatchedPress& each : presses) {
        keys.insert(each.situation.key);
        for (const std::size_t side : {0, 1})
            values[side].emplace(each.situation.key, each.sides(pair)[side]);
    }
    return values[0].size() > keys.size() && values[1].size() > keys.size();
}

std::optional<Decider> as_a_decider(const ComparedPair& pair,
                                    const std::vector<WatchedPress>& all) {
    // What runs twice in a press is part of measuring, not of choosing.
    if (std::ranges::any_of(all, [&](const WatchedPress& it) { return it.times(pair) > 1; }))
        return std::nullopt;
    std::vector<WatchedPress> presses;
    std::ranges::copy_if(all, std::back_inserter(presses),
                         [&](const WatchedPress& it) { return it.times(pair) == 1; });
    Votes by_letter;
    Votes by_truth;
    std::set<std::optional<Thumb>> orders;
    std::set<double> values;
    for (const WatchedPress& each : presses) {
        const std::optional<Thumb> smaller = nearer(each.sides(pair));
        by_letter.add(smaller, each.letter());
        by_truth.add(smaller, nearer(each.steps()));
        orders.insert(smaller);
        values.insert({each.sides(pair)[0], each.sides(pair)[1]});
    }

    // If the thumbs never move, the two are always equal, and only their names can tell.
    const bool always_equal = orders.size() == 1 && orders.contains(std::nullopt);
    const bool goes_both_ways = orders.contains(Thumb::Left) && orders.contains(Thumb::Right);
    const bool are_flags = values.size() == 2;
    const bool looks_like_distances =
        pair.first_by_name || (goes_both_ways && both_follow_the_thumbs(pair, presses));
    if (presses.size() < fewest_presses || are_flags || !looks_like_distances ||
        !(by_letter.winner() || always_equal))
        return std::nullopt;

    // The letters mislead if the farther thumb presses, so the true distances have the first say.
    std::optional<Thumb> first = by_truth.winner();
    if (!first) first = pair.first_by_name;
    if (!first) first = by_letter.winner();
    Decider decider = {&pair, *first, by_letter.lead(), {}, true};
    double in_order = 0;
    double in_steps = 0;
    for (const WatchedPress& each : presses) {
        const Sides theirs = decider.left_and_right(each);
        decider.keys.insert(each.situation.key);
        in_order += nearer(theirs) == nearer(each.steps()) ? 1 : 0;
        in_steps += theirs == each.steps() ? 1 : 0;
    }
    const auto size = static_cast<double>(presses.size());
    decider.counts_steps = in_order < mostly * size || in_steps > (1 - mostly) * size;
    return decider;
}

TheirDistances seen_by(const Decider& decider, const WatchedPress& wrong, const Input& input) {
    TheirDistances found = {decider.pair->line, input, std::nullopt};
    if (wrong.times(*decider.pair) == 0) return found;
    const Sides values = decider.left_and_right(wrong);
    std::array<std::string, 2> names = decider.pair->sides;
    if (decider.first == Thumb::Right) std::swap(names[0], names[1]);
    found.in_the_right_order = nearer(values) == nearer(wrong.steps());
    const auto side = [&](std::size_t i) {
        const bool is_off =
            !found.in_the_right_order && decider.counts_steps && values[i] != wrong.steps()[i];
        return TheirDistances::Side{names[i], values[i], is_off};
    };
    found.seen = {side(0), side(1)};
    return found;
}

}  // namespace

std::optional<TheirDistances> find_distances(const std::vector<ComparedPair>& pairs,
                                             const std::function<Watched(const Input&)>& watch,
                                             const Trial& failure) {
    std::map<Input, Watched> runs;
    const auto last_press_of = [&](const Input& input) {
        const Input earlier = input.first(input.keys.size() - 1);
        if (!earlier.keys.empty() && !runs.contains(earlier)) runs[earlier] = watch(earlier);
        runs[input] = watch(input);
        return WatchedPress{Situation{state_after(earlier, runs[earlier]), input.keys.back()},
                            runs[earlier], runs[input]};
    };
    // The report shows the thumbs where the rules have them, so every earlier letter must be right.
    const auto starts_right = [](const WatchedPress& press, const Input& input) {
        const Input earlier = input.first(input.keys.size() - 1);
        return earlier.keys.empty() || press.before.answers == std::vector{right_answer(earlier)};
    };
    const auto is_in_the_middle = [](Key key) { return std::ranges::count(middle_keys, key) > 0; };

    if (pairs.empty() || !failure.answer() || !is_in_the_middle(failure.input.keys.back()))
        return std::nullopt;
    const WatchedPress wrong = last_press_of(failure.input);
    if (!starts_right(wrong, failure.input) ||
        wrong.after.answers != std::vector{failure.answer()->text})
        return std::nullopt;

    std::vector<WatchedPress> presses;
    for (const auto& [situation, input] : routes())
        if (input.keys.size() <= longest_input && is_in_the_middle(situation.key))
            presses.push_back(last_press_of(input));

    // One that ran at the wrong press is best, then the most reliable, and then the earliest.
    const auto rank = [&](const Decider& it) {
        return std::pair{wrong.times(*it.pair), it.reliability};
    };
    std::optional<Decider> best;
    for (const ComparedPair& pair : pairs) {
        const std::optional<Decider> each = as_a_decider(pair, presses);
        if (!each || wrong.times(pair) > 1) continue;
        const bool is_for_another_key =
            each->keys.size() == 1 && !each->keys.contains(wrong.situation.key);
        if (is_for_another_key) continue;
        if (!best || rank(*each) > rank(*best)) best = each;
    }
    if (!best || (wrong.times(*best->pair) == 0 && !wrong.letter())) return std::nullopt;
    return seen_by(*best, wrong, failure.input);
}

}  // namespace keypad
