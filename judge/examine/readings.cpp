#include "examine/readings.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "examine/watched.hpp"
#include "examine/watched_press.hpp"
#include "problem/rules.hpp"

namespace keypad {
namespace {

constexpr std::size_t fewest_readings = 8;  // fewer could agree by chance

// A small letter counts too.
std::optional<Thumb> letter_at(const WatchedPress& press) {
    const std::size_t at = press.before.answers.empty() ? 0 : press.before.answers[0].size();
    if (press.after.answers.empty() || at >= press.after.answers[0].size()) return std::nullopt;
    const char added = press.after.answers[0][at];
    if (added == 'L' || added == 'l') return Thumb::Left;
    return added == 'R' || added == 'r' ? std::optional(Thumb::Right) : std::nullopt;
}

std::size_t count_values(const Readings& readings) {
    std::set<double> values;
    for (const Reading& each : readings) values.insert(each.sides.begin(), each.sides.end());
    return values.size();
}

bool goes_both_ways(const Readings& readings) {
    std::set<std::optional<Thumb>> orders;
    for (const Reading& each : readings) orders.insert(nearer(each.sides));
    return orders.contains(Thumb::Left) && orders.contains(Thumb::Right);
}

// As the right side of   left < key   does.
bool follows_the_key_alone(const Readings& readings, std::size_t side) {
    std::map<Key, std::set<double>> values;
    for (const Reading& each : readings) values[each.input.keys.back()].insert(each.sides[side]);
    return std::ranges::all_of(values, [](const auto& it) { return it.second.size() == 1; });
}

// Whether the numbers change if another key follows the same presses. The key under a thumb does
// not, nor does the time of its last press. Nothing if they were never seen for two such keys.
std::optional<bool> change_with_the_key(const Readings& readings) {
    std::optional<bool> change;
    std::map<Input, const Reading*> first_after;
    for (const Reading& each : readings) {
        const Input earlier = each.input.first(each.input.keys.size() - 1);
        const Reading& first = *first_after.try_emplace(earlier, &each).first->second;
        if (first.input == each.input) continue;
        // In either order, since one line may have l < r and another r < l.
        if (!std::ranges::is_permutation(first.sides, each.sides)) return true;
        change = false;
    }
    return change;
}

bool are_zero_for_a_thumb_on_the_key(Readings readings) {
    std::erase_if(readings, [](const Reading& it) {
        return !it.situation || press(*it.situation).reason != Reason::AlreadyOnTheKey;
    });
    const auto has_one_zero = [](const Reading& it) {
        return std::ranges::count(it.sides, 0.0) == 1;
    };
    return !readings.empty() && std::ranges::all_of(readings, has_one_zero);
}

// A file may have a block for each key. So this reads every line that compares the same two names.
Readings readings_on_any_line(const ComparedPair& pair, const std::vector<ComparedPair>& all,
                              const std::vector<WatchedPress>& presses) {
    Readings readings;
    for (const ComparedPair& each : all) {
        if (!std::ranges::is_permutation(each.sides, pair.sides)) continue;
        const Readings more = readings_of(each, presses);
        readings.insert(readings.end(), more.begin(), more.end());
    }
    return readings;
}

bool decides_the_first_side(Thumb thumb, const Readings& readings) {
    std::map<std::pair<Key, Key>, std::set<double>> values;
    for (const Reading& each : readings) {
        if (!each.situation) continue;
        const auto [state, key] = *each.situation;
        values[{thumb == Thumb::Left ? state.left : state.right, key}].insert(each.sides[0]);
    }
    return std::ranges::all_of(values, [](const auto& it) { return it.second.size() == 1; });
}

}  // namespace

std::optional<Thumb> nearer(Sides sides) {
    if (sides[0] == sides[1]) return std::nullopt;
    return sides[0] < sides[1] ? Thumb::Left : Thumb::Right;
}

Sides true_steps(Situation situation) {
    const auto [state, key] = situation;
    return {1.0 * distance(state.left, key), 1.0 * distance(state.right, key)};
}

Reading::Reading(const ComparedPair& pair, const WatchedPress& press)
    : input(press.input), sides(press.after.records[pair.record].sides), letter(letter_at(press)) {
    if (press.before.answers == Answers{right_answer(press.earlier())})
        situation = play(input).back().situation;
}

Readings readings_of(const ComparedPair& pair, const std::vector<WatchedPress>& presses) {
    Readings readings;
    for (const WatchedPress& each : presses) {
        if (each.times(pair.record) > 1) return {};
        if (each.times(pair.record) == 1) readings.emplace_back(pair, each);
    }
    return readings;
}

bool behave_as_distances(const ComparedPair& pair, const Readings& readings,
                         const std::vector<ComparedPair>& all,
                         const std::vector<WatchedPress>& presses) {
    const std::size_t values = count_values(readings);
    const bool are_flags = values == 2;
    if (readings.size() < fewest_readings || are_flags) return false;

    // A helper that is not yet written gives one number for both thumbs, at every press.
    if (values == 1) return pair.are_twins && readings.size() == presses.size();

    const bool both_follow_a_thumb =
        !follows_the_key_alone(readings, 0) && !follows_the_key_alone(readings, 1);
    if (!pair.are_twins && !(both_follow_a_thumb && goes_both_ways(readings))) return false;

    const Readings on_any_line = readings_on_any_line(pair, all, presses);
    return change_with_the_key(on_any_line).value_or(are_zero_for_a_thumb_on_the_key(on_any_line));
}

std::optional<Thumb> thumb_behind_the_first_side(const Readings& readings) {
    const bool left_decides = decides_the_first_side(Thumb::Left, readings);
    if (left_decides == decides_the_first_side(Thumb::Right, readings)) return std::nullopt;
    return left_decides ? Thumb::Left : Thumb::Right;
}

}  // namespace keypad
