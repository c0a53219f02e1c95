// Finds what a teacher would see by stepping through the first wrong press.
#include "examine/examine.hpp"
#include "rules/inputs.hpp"

namespace keypad {
namespace {

constexpr std::size_t most_rows = 7;

// An unset value can differ from build to build, so the watched build may need another input.
std::optional<Input> input_that_fails_alike(const Watch& watch, const Trial& failure) {
    const auto fails_alike = [&](const Input& input) {
        const Answers answers = watch(input).answers;
        if (failure.stop()) return answers.empty();
        return !answers.empty() && answers[0] != right_answer(input);
    };
    if (fails_alike(failure.input)) return failure.input;
    const auto route = std::ranges::find_if(routes(), fails_alike, &Route::input);
    return route == routes().end() ? std::nullopt : std::optional(route->input);
}

bool was_entered(const Step& step, const Watched& run) {
    return step.body && run.records[*step.body].clock > run.records[step.record].clock;
}

// What runs more than once in a press is a loop or a helper. What runs for every key tells little,
// so it is shown only if there is nothing else.
std::vector<Step> steps_after(const Input& earlier, const Watched& before, const Watched& run,
                              std::vector<Step> steps, const Watch& watch) {
    std::erase_if(
        steps, [&](const Step& it) { return run.times(it.record) != before.times(it.record) + 1; });

    std::array<Watched, digits.size()> for_each_key;
    for (const Key key : digits) for_each_key[index(key)] = watch(earlier.then(key));
    std::vector<Step> telling = steps;
    std::erase_if(telling, [&](const Step& step) {
        const std::size_t record = was_entered(step, run) ? *step.body : step.record;
        return std::ranges::all_of(for_each_key, [&](const Watched& it) {
            return it.times(record) > before.times(record);
        });
    });
    return telling.empty() ? steps : telling;
}

}  // namespace

std::optional<Path> find_path(const std::vector<Step>& steps, const Watch& watch,
                              const Trial& failure) {
    const std::optional<Input> input = input_that_fails_alike(watch, failure);
    if (!input) return std::nullopt;
    const Watched run = watch(*input);
    std::vector<Step> ran = steps;
    std::erase_if(ran, [&](const Step& it) { return run.times(it.record) == 0; });
    std::ranges::sort(ran, {}, [&](const Step& it) { return run.records[it.record].clock; });
    if (ran.empty()) return std::nullopt;

    const Input earlier = input->first(input->keys.size() - 1);
    const Watched before = earlier.keys.empty() ? Watched{{""}, {}} : watch(earlier);
    const bool keeps_its_earlier_letters = !run.answers.empty() && !before.answers.empty() &&
                                           run.answers[0].starts_with(before.answers[0]);
    Path path = {*input};
    std::vector<Step> shown = ran;
    if (keeps_its_earlier_letters) {
        path.answer = run.answers[0];
        shown = steps_after(earlier, before, run, ran, watch);
        // The last step is the return, which matters if it gave nothing.
        if (shown.empty() || (path.answer->empty() && shown.back().record != ran.back().record))
            shown.push_back(ran.back());
    }
    for (const Step& step : std::span(shown).last(std::min(shown.size(), most_rows)))
        path.steps.emplace_back(step, was_entered(step, run));
    return path;
}

}  // namespace keypad
