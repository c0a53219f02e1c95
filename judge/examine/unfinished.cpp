// Finds the loop, or the recursive call, that a run is stuck in. The run is stopped twice: late,
// and half way. What ran between the two stops is what repeats.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "examine/examine.hpp"
#include "examine/watched.hpp"
#include "problem/rules.hpp"

namespace keypad {
namespace {

constexpr std::size_t fewest_repeats = 100;  // beyond one for each press
constexpr double least_progress = 100;       // more than a value that only swings to and fro shows
constexpr double out_of_reach = 1e15;        // to count so far would take days
constexpr std::array<double, 2> largest_unsigned = {UINT32_MAX, static_cast<double>(UINT64_MAX)};
constexpr std::size_t most_repeated_rows = 10;

struct SecondHalf {
    Watched start;
    Watched end;

    std::size_t times(std::size_t record) const {
        return end.times(record) - std::min(start.times(record), end.times(record));
    }

    // The rounds of a loop, or the runs of any other step.
    std::size_t repeats(const Step& step) const {
        return step.kind == Step::Kind::Loop ? step.entries(*this) : times(step.record);
    }
};

// A loop around the stuck one makes no more rounds, and a loop inside it starts again and again.
bool is_stuck(const Step& loop, const std::vector<Step>& steps, const SecondHalf& half) {
    if (loop.kind != Step::Kind::Loop || half.times(loop.record) > 0) return false;
    const auto shows_that_it_ended = [&](const Step& it) {
        return half.times(it.record) == 1 &&
               half.end.records[it.record].clock > half.end.records[loop.body[0]].clock;
    };
    return std::ranges::none_of(steps, shows_that_it_ended);
}

// Whether its two sides came much closer, as in i < 10000000000, and can meet.
bool nears_its_limit(const ComparedPair& pair, const SecondHalf& half) {
    const auto gap = [&](const Watched& run) {
        return std::abs(run.records[pair.record].sides[0] - run.records[pair.record].sides[1]);
    };
    return gap(half.start) - gap(half.end) >= least_progress && gap(half.end) < out_of_reach;
}

// A loop can end at its own test, or at an if that has not been entered yet.
bool nears_its_end(const Step& loop, const Watchpoints& points, const SecondHalf& half) {
    const auto could_end_it = [&](const Step& it) {
        return it.record == loop.record || (it.kind == Step::Kind::If && it.entries(half) == 0);
    };
    const auto shows_progress = [&](const ComparedPair& pair) {
        const auto step = std::ranges::find(points.steps, pair.statement, &Step::record);
        return step != points.steps.end() && could_end_it(*step) && nears_its_limit(pair, half);
    };
    return loop.goes_over_a_range || std::ranges::any_of(points.pairs, shows_progress);
}

// The i of   for (size_t i = 5; i >= 0; i--)   counts down from the largest unsigned number.
std::optional<std::string> counter_past_zero(const Step& loop,
                                             const std::vector<ComparedPair>& pairs,
                                             const SecondHalf& half) {
    // The whole run counts about twice as far as its second half.
    constexpr double most_halves = 4;
    const auto came_from_the_largest = [](double earlier, double now) {
        return std::ranges::any_of(largest_unsigned, [&](double largest) {
            return now < earlier && now <= largest &&
                   largest - now <= most_halves * (earlier - now);
        });
    };
    for (const ComparedPair& pair : pairs) {
        if (pair.statement != loop.record) continue;
        for (std::size_t side = 0; side < pair.sides.size(); ++side) {
            const double earlier = half.start.records[pair.record].sides[side];
            if (came_from_the_largest(earlier, half.end.records[pair.record].sides[side]))
                return pair.sides[side];
        }
    }
    return std::nullopt;
}

// If there are too many, the branches and the jumps of the stuck loop itself matter most.
std::vector<TakenStep> repeated_steps(const Step& stuck, const std::vector<Step>& steps,
                                      const SecondHalf& half) {
    std::vector<TakenStep> rows;
    for (const Step& step : steps) {
        const std::size_t runs = half.times(step.record);
        const std::size_t entries = step.entries(half);
        // A stop can fall between an if and its body, so the two counts may differ by one.
        const bool is_also_passed_by = step.kind == Step::Kind::If && entries + 1 < runs;
        if (runs > 0 || entries > 0) rows.push_back({step, entries > 0, is_also_passed_by});
    }

    const auto shorten = [&](const std::function<bool(const Step&)>& tells_little) {
        if (rows.size() <= most_repeated_rows) return;
        std::erase_if(rows, [&](const TakenStep& it) {
            return it.step.record != stuck.record && tells_little(it.step);
        });
    };
    shorten([&](const Step& it) { return it.function != stuck.function; });
    shorten([&](const Step& it) { return half.times(it.record) > half.repeats(stuck) + 1; });
    shorten([](const Step& it) { return it.kind == Step::Kind::Plain; });
    if (rows.size() > most_repeated_rows) rows.erase(rows.begin(), rows.end() - most_repeated_rows);
    return rows;
}

}  // namespace

std::optional<Unfinished> find_unfinished(const Watchpoints& points, const WatchUpTo& watch,
                                          const Input& input, long statements) {
    SecondHalf half = {{}, watch(input, statements)};
    if (!half.end.answers.empty() || half.end.records.empty()) return std::nullopt;
    half.start = watch(input, half.end.statements() / 2);
    if (half.start.records.empty()) return std::nullopt;

    const auto busiest = [&](const std::function<bool(const Step&)>& could_be_it) {
        const Step* best = nullptr;
        std::size_t most = fewest_repeats + input.keys.size();
        for (const Step& step : points.steps) {
            if (half.repeats(step) <= most || !could_be_it(step)) continue;
            best = &step;
            most = half.repeats(step);
        }
        return best;
    };
    const Step* loop = busiest([&](const Step& it) { return is_stuck(it, points.steps, half); });
    const Step* stuck = loop ? loop : busiest(&Step::is_a_recursive_call);
    if (stuck == nullptr) return std::nullopt;

    Unfinished found = {input, stuck->line, loop != nullptr, half.repeats(*stuck),
                        repeated_steps(*stuck, points.steps, half)};
    if (loop) {
        found.counter_past_zero = counter_past_zero(*loop, points.pairs, half);
        found.may_only_be_slow = !found.counter_past_zero && nears_its_end(*loop, points, half);
    } else {
        found.may_only_be_slow = !half.end.crashed;  // endless calls overflow the stack
    }
    return found;
}

}  // namespace keypad
