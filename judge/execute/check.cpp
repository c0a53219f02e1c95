// Runs the checked build, for the line at fault.
#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "examine/attempt.hpp"
#include "execute/diagnostics.hpp"
#include "execute/execute.hpp"
#include "execute/process.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "source/compile_error.hpp"
#include "words/causes.hpp"

namespace keypad {
namespace {

constexpr Seconds time_limit(3);
constexpr Seconds first_time_limit(0.5);  // a right attempt needs a few milliseconds
// Too short to really run the millions of statements that are watched in a stuck loop.
constexpr Seconds an_instant(0.002);

std::vector<Hazard> complaints_in(const Build& build, const Trial& trial) {
    // After some complaints the run goes on, and its report is then among what it printed.
    std::vector<Hazard> found =
        read_complaints(trial.outcome.printed + trial.outcome.sanitizer_report, build.name());
    for (Hazard& each : found) each.input = trial.input;
    return found;
}

// An optimiser may remove a loop that has no effect, or that ends only by overflow. The plain build
// then ends at once. One that really does the work, as in filling a large table, needs time too.
std::optional<Hazard> hidden_loop_in(const Build& build, const Trial& plain, const Trial& checked,
                                     const FindStuckLoop& find_stuck_loop) {
    const std::vector<Hazard> complaints = complaints_in(build, checked);
    const bool ran_on = complaints.empty()
                            ? checked.hit_a_limit() && !checked.stop()->before_the_call
                            : complaints.front().kind == HazardKind::Overflow;
    const bool ended_at_once = !plain.hit_a_limit() && plain.outcome.processor_time < an_instant;
    if (!ran_on || !ended_at_once || !find_stuck_loop) return std::nullopt;
    return find_stuck_loop(checked.input);
}

// At most one.
std::optional<std::vector<Hazard>> first_complaint(Build& build, const Attempt& plain,
                                                   const std::vector<Input>& inputs,
                                                   const FindStuckLoop& find_stuck_loop) {
    // A stuck loop should not cost the whole limit. Once a run is only slow, all the rest get it.
    Program impatient(build, Build::Kind::Checked, first_time_limit);
    Program patient(build, Build::Kind::Checked, time_limit);
    Program* checked = &impatient;
    std::vector<Hazard> unstable;
    for (const Input& input : inputs) {
        const Trial usual = ask(plain, input);
        Trial trial = ask(std::ref(*checked), input);
        const std::optional<Hazard> loop = hidden_loop_in(build, usual, trial, find_stuck_loop);
        if (loop && loop->kind == HazardKind::HiddenLoop) return std::vector{*loop};
        if (trial.hit_a_limit() && checked == &impatient) {
            checked = &patient;
            trial = ask(std::ref(*checked), input);
        }

        if (const std::vector<Hazard> found = complaints_in(build, trial); !found.empty()) {
            // The library of g++ 11 prints its failed assertion to stdout, which was thrown away.
            if (found.front().kind == HazardKind::Stops) patient.add_prints(trial);
            return std::vector{complaints_in(build, trial).front()};
        }
        if (trial.verdict() == Verdict::TLE && !usual.stop())
            return std::vector{loop.value_or(Hazard{HazardKind::SlowOrEndless, 0, "", input})};
        if (trial.stop() && !usual.stop()) return std::nullopt;
        if (trial.hit_a_limit()) break;
        if (unstable.empty() && usual.answer() && !trial.returned(usual.answer()->text))
            unstable.push_back({HazardKind::Unstable, 0, "", input});
    }
    return unstable;
}

// The other kinds are about a whole run.
bool is_from_a_sanitizer(HazardKind kind) {
    return kind != HazardKind::Unstable && kind != HazardKind::HiddenLoop &&
           !may_only_be_slowness(kind);
}

// The checked build stops at its first complaint. This adds those on other lines, from a build
// that runs on.
void add_later_complaints(const Build& build, const Input& longest, std::vector<Hazard>& found) {
    if (!build.rebuild_to_run_on()) return;
    Program tolerant(build, Build::Kind::Checked, time_limit);
    for (const Input& input : {*found.front().input, longest})
        for (const Hazard& each : complaints_in(build, ask(std::ref(tolerant), input)))
            if (std::ranges::count(found, each.line, &Hazard::line) == 0) found.push_back(each);
}

}  // namespace

std::optional<std::vector<Hazard>> check(Build& build, const Attempt& plain,
                                         const std::vector<Input>& inputs,
                                         const FindStuckLoop& find_stuck_loop) {
    if (inputs.empty()) return std::vector<Hazard>{};
    try {
        if (!build.finish_checked()) return std::nullopt;
        std::optional<std::vector<Hazard>> found =
            first_complaint(build, plain, inputs, find_stuck_loop);
        if (found && !found->empty() && is_from_a_sanitizer(found->front().kind))
            add_later_complaints(build, inputs.back(), *found);
        return found;
    } catch (const Refusal&) {  // it was built, but does not start on this machine
        build.give_up_checking();
        return std::nullopt;
    } catch (const CompileError&) {  // too slow, or -O0 needs a definition that -O2 did without
        return std::nullopt;
    }
}

}  // namespace keypad
