// Finds what a teacher would see by stepping through the first wrong press.
#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <iterator>
#include <optional>
#include <vector>

#include "examine/attempt.hpp"
#include "examine/examine.hpp"
#include "examine/watched.hpp"
#include "examine/watched_press.hpp"
#include "problem/inputs.hpp"
#include "problem/rules.hpp"

namespace keypad {
namespace {

constexpr std::size_t most_rows = 7;

using Taken = std::vector<TakenStep>;

bool ends_alike(const Watched& watched, const Trial& plain) {
    if (watched.answers.empty()) return plain.crashed();
    return plain.returned(watched.answers[0]);
}

// An unset value or a misread macro can make the watched build differ from the plain one. Its steps
// are the learner's only where the two end alike, so another input may be needed.
std::optional<Input> input_that_fails_alike(const Watch& watch, const Attempt& plain,
                                            const Trial& failure) {
    if (ends_alike(watch(failure.input), failure)) return failure.input;
    for (const Route& route : routes()) {
        const Trial trial = ask(plain, route.input);
        if (trial.hit_a_limit()) break;
        if (trial.verdict() == failure.verdict() && ends_alike(watch(route.input), trial))
            return route.input;
    }
    return std::nullopt;
}

// Each step that ran, as it went the last time.
Taken steps_of_the_run(const std::vector<Step>& steps, const Watched& run) {
    const auto clock_of = [&](std::size_t record) { return run.records[record].clock; };
    Taken taken;
    for (const Step& step : steps) {
        const auto ran_after_it = [&](std::size_t it) {
            return clock_of(it) > clock_of(step.record);
        };
        if (run.times(step.record) > 0)
            taken.push_back({step, std::ranges::any_of(step.body, ran_after_it)});
    }
    std::ranges::sort(taken, {}, [&](const TakenStep& it) { return clock_of(it.step.record); });
    return taken;
}

// An answer that is too long may have its extra letter from any step that writes text. One that is
// too short may come from a loop that had a round for each key but the last.
std::optional<std::size_t> times_that_bear_on_the_length(const Step& step,
                                                         const WatchedPress& press) {
    const std::size_t presses = press.input.keys.size();
    const std::size_t letters = press.after.answers[0].size();
    if (letters > presses && step.writes_text) return press.times(step.record);
    const std::size_t rounds = step.entries(press.after);
    const bool ended_early = step.kind == Step::Kind::Loop && press.after.times(step.record) == 1 &&
                             rounds > 0 && rounds + 1 == presses && step.entries(press) == 0;
    return letters < presses && ended_early ? std::optional(rounds) : std::nullopt;
}

// The steps that ran just once for the last key. What ran more often is in a loop or a helper.
Taken steps_of_the_press(Taken taken, const WatchedPress& press) {
    for (TakenStep& each : taken) each.times = times_that_bear_on_the_length(each.step, press);
    std::erase_if(
        taken, [&](const TakenStep& it) { return !it.times && press.times(it.step.record) != 1; });
    for (TakenStep& each : taken) each.was_entered = each.step.entries(press) > 0;

    // They are in the order of their last runs. A step that comes before the if around it shows
    // that some of those runs were for another key. Then only the order of the file is known.
    for (auto each = taken.begin(); each != taken.end(); ++each) {
        const auto is_its_if = [&](const TakenStep& it) {
            return it.step.record == each->step.outer_if;
        };
        if (std::none_of(each, taken.end(), is_its_if)) continue;
        std::ranges::sort(taken, {}, [](const TakenStep& it) { return it.step.record; });
        break;
    }
    return taken;
}

// Leaves some steps out, unless that would leave nothing.
void leave_out(Taken& taken, const std::function<bool(const TakenStep&)>& tells_little) {
    if (!std::ranges::all_of(taken, tells_little)) std::erase_if(taken, tells_little);
}

bool is_a_loop_or_a_switch(const Step& step) {
    return step.kind == Step::Kind::Loop || step.kind == Step::Kind::Switch;
}

// A loop that was entered decided nothing. The lines of a case say more than its switch.
void leave_out_the_dull(Taken& taken) {
    leave_out(taken,
              [](const TakenStep& it) { return is_a_loop_or_a_switch(it.step) && it.was_entered; });
    leave_out(taken, [](const TakenStep& it) { return it.step.kind == Step::Kind::Dull; });
}

// A loop or a switch that is not entered is kept, since that is odd for any key.
void leave_out_what_every_key_does(Taken& taken, const WatchedPress& press, const Watch& watch) {
    std::array<Watched, digits.size()> for_each_key;
    for (const Key key : digits) for_each_key[index(key)] = watch(press.earlier().then(key));
    const auto every_key_does = [&](const TakenStep& it) {
        const std::size_t record = it.was_entered ? it.step.body[0] : it.step.record;
        return std::ranges::all_of(for_each_key, [&](const Watched& run) {
            return run.times(record) > press.before.times(record);
        });
    };
    if (std::ranges::all_of(taken, every_key_does)) return;
    std::erase_if(taken, [&](const TakenStep& it) {
        return every_key_does(it) && !is_a_loop_or_a_switch(it.step);
    });
}

// The last few of the `telling` steps. A step in an else brings its if, which sent the run there.
// If the answer has the wrong length, the last step that wrote text is shown too. If it is too
// long, all such steps are.
Taken rows_of(const Taken& all, Taken telling, const WatchedPress& press) {
    if (telling.size() > most_rows) telling.erase(telling.begin(), telling.end() - most_rows);
    const std::size_t presses = press.input.keys.size();
    const std::size_t letters =
        press.after.answers.empty() ? presses : press.after.answers[0].size();
    const auto last_write = std::find_if(all.rbegin(), all.rend(),
                                         [](const TakenStep& it) { return it.step.writes_text; });
    if (letters < presses && last_write != all.rend()) telling.push_back(*last_write);
    std::ranges::copy_if(all, std::back_inserter(telling), [&](const TakenStep& it) {
        return it.times || (letters > presses && it.step.writes_text);
    });

    Taken rows;
    std::ranges::copy_if(all, std::back_inserter(rows), [&](const TakenStep& each) {
        return std::ranges::any_of(telling, [&](const TakenStep& it) {
            return it.step.record == each.step.record ||
                   (it.step.is_in_the_else && it.step.outer_if == each.step.record);
        });
    });
    return rows;
}

}  // namespace

std::optional<Path> find_path(const std::vector<Step>& steps, const Watch& watch,
                              const Attempt& plain, const Trial& failure) {
    const std::optional<Input> input = input_that_fails_alike(watch, plain, failure);
    if (!input) return std::nullopt;
    const WatchedPress press(*input, watch);
    const Taken whole_run = steps_of_the_run(steps, press.after);
    if (whole_run.empty()) return std::nullopt;

    const Answers& earlier = press.before.answers;
    const Answers& answers = press.after.answers;
    const bool keeps_its_earlier_letters =
        !answers.empty() && !earlier.empty() && answers[0].starts_with(earlier[0]);
    const Taken all = keeps_its_earlier_letters ? steps_of_the_press(whole_run, press) : whole_run;
    Taken telling = all;
    leave_out_the_dull(telling);
    if (!keeps_its_earlier_letters) return Path{*input, std::nullopt, rows_of(all, telling, press)};

    leave_out_what_every_key_does(telling, press, watch);
    Taken rows = rows_of(all, telling, press);
    // The last step is the return. It matters if it gave nothing, or may have ended a loop.
    const bool the_return_matters =
        answers[0].empty() || std::ranges::any_of(rows, &TakenStep::ended_early);
    if (rows.empty() ||
        (the_return_matters && rows.back().step.record != whole_run.back().step.record))
        rows.push_back(whole_run.back());
    return Path{.input = *input, .answer = answers[0], .steps = rows};
}

}  // namespace keypad
