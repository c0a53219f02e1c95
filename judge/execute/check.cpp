// Runs the checked build, for the line at fault.
#include <algorithm>
#include <deque>
#include <functional>
#include <optional>
#include <set>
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
constexpr Seconds time_for_a_pass(2);     // no further input is started after this

std::vector<Hazard> complaints_in(const Build& build, const Trial& trial) {
    // After some complaints the run goes on, and its report is then among what it printed.
    std::vector<Hazard> found =
        read_complaints(trial.outcome.printed + trial.outcome.sanitizer_report, build.name());
    for (Hazard& each : found) each.input = trial.input;
    return found;
}

// One input, in both builds.
struct Run {
    Trial plain;
    Trial checked;
    std::vector<Hazard> complaints;

    bool ends_the_check() const {
        const bool stops_only_if_checked = checked.stop() != nullptr && plain.stop() == nullptr;
        return !complaints.empty() || checked.hit_a_limit() || stops_only_if_checked;
    }
};

class Checker {
public:
    Checker(Build& build, const Attempt& plain, const std::vector<Input>& inputs,
            const FindStuckLoop& find_stuck_loop)
        : build_(build),
          plain_(plain),
          find_stuck_loop_(find_stuck_loop),
          waiting_(inputs.begin(), inputs.end()) {}

    // With at most one complaint.
    Checked check() {
        // A stuck loop should not cost the whole limit.
        Program impatient(build_, Build::Kind::Checked, first_time_limit);
        std::optional<Run> last = run_until(time_for_a_pass, impatient);
        const bool timed_out = last && last->checked.hit_a_limit();
        const bool is_unfinished = last ? timed_out && last->complaints.empty() : !waiting_.empty();
        if (is_unfinished)
            if (const std::optional<Hazard> loop = find_hidden_loop()) return {std::vector{*loop}};
        if (timed_out) last = run_until(time_for_a_pass, patient_);

        // There is no time for them all, and a long input shows the most.
        if (!last) {
            std::ranges::reverse(waiting_);
            last = run_until(spent_ + time_for_a_pass, patient_);
        }
        if (last) return {what_ended_it(*last)};
        return {unstable_, waiting_.empty() ? std::nullopt : std::optional(done_)};
    }

private:
    // Runs the waiting inputs, until one ends the check or the runs have used this much time in
    // all. The first one is always run. An input that ends the check stays in the queue.
    std::optional<Run> run_until(Seconds time, Program& checked) {
        for (bool has_time = true; has_time && !waiting_.empty(); waiting_.pop_front()) {
            const Input& input = waiting_.front();
            if (done_.contains(input)) continue;
            const auto start = Clock::now();
            Run run = {ask(plain_, input), ask(std::ref(checked), input), {}};
            spent_ += Clock::now() - start;
            has_time = spent_ < time;
            run.complaints = complaints_in(build_, run.checked);
            if (run.ends_the_check()) return run;

            done_.insert(input);
            const Answer* usual = run.plain.answer();
            if (unstable_.empty() && usual != nullptr && !run.checked.returned(usual->text))
                unstable_.push_back({HazardKind::Unstable, 0, "", input});
        }
        return std::nullopt;
    }

    std::optional<Hazard> find_hidden_loop() {
        if (!find_stuck_loop_ || !build_.build_with_every_loop()) return std::nullopt;
        std::vector<Input> inputs(waiting_.begin(), waiting_.end());
        std::reverse(inputs.begin() + 1, inputs.end());  // the next one, and then the long ones
        const std::optional<Trial> stopped = first_stop_with_every_loop(build_, plain_, inputs);
        is_only_slow_ = !stopped;
        if (!stopped) return std::nullopt;
        if (!stopped->hit_a_limit()) return stuck_loop(HazardKind::HiddenLoop, stopped->input);
        return find_stuck_loop_(stopped->input)
            .value_or(Hazard{HazardKind::HiddenLoopWithNoLine, 0, "", stopped->input});
    }

    // Nothing if the loop is of the other kind.
    std::optional<Hazard> stuck_loop(HazardKind kind, const Input& input) const {
        const std::optional<Hazard> loop =
            find_stuck_loop_ ? find_stuck_loop_(input) : std::nullopt;
        return loop && loop->kind == kind ? loop : std::nullopt;
    }

    std::optional<std::vector<Hazard>> what_ended_it(const Run& run) {
        const Input& input = run.checked.input;
        if (!run.complaints.empty()) return std::vector{first_complaint_in(run)};
        if (run.plain.stop()) return unstable_;
        if (run.checked.verdict() != Verdict::TLE || !find_stuck_loop_) return std::nullopt;
        if (const auto loop = stuck_loop(HazardKind::SlowLoop, input)) return std::vector{*loop};
        if (is_only_slow_) return std::nullopt;
        return std::vector{Hazard{HazardKind::SlowOrEndless, 0, "", input}};
    }

    Hazard first_complaint_in(Run run) {
        const Hazard& first = run.complaints.front();
        if (first.kind == HazardKind::Overflow)
            return stuck_loop(HazardKind::HiddenLoop, run.checked.input).value_or(first);
        // The library of g++ 11 prints its failed assertion to stdout, which was thrown away.
        if (first.kind == HazardKind::Stops) patient_.add_prints(run.checked);
        return complaints_in(build_, run.checked).front();
    }

    Build& build_;
    const Attempt& plain_;
    const FindStuckLoop& find_stuck_loop_;
    Program patient_{build_, Build::Kind::Checked, time_limit};
    std::deque<Input> waiting_;
    std::set<Input> done_;
    Seconds spent_{};
    std::vector<Hazard> unstable_;
    bool is_only_slow_ = false;  // it was seen to finish with every loop kept
};

// The other kinds are about a whole run.
bool is_from_a_sanitizer(HazardKind kind) {
    return kind != HazardKind::Unstable && !is_a_hidden_loop(kind) && !may_only_be_slowness(kind);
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

Checked check(Build& build, const Attempt& plain, const std::vector<Input>& inputs,
              const FindStuckLoop& find_stuck_loop) {
    if (inputs.empty()) return {std::vector<Hazard>{}};
    try {
        if (!build.finish_checked()) return {};
        Checked checked = Checker(build, plain, inputs, find_stuck_loop).check();
        std::optional<std::vector<Hazard>>& found = checked.complaints;
        if (found && !found->empty() && is_from_a_sanitizer(found->front().kind))
            add_later_complaints(build, inputs.back(), *found);
        return checked;
    } catch (const Refusal&) {  // it was built, but does not start on this machine
        build.give_up_checking();
        return {};
    } catch (const CompileError&) {  // too slow, or -O0 needs a definition that -O2 did without
        return {};
    }
}

}  // namespace keypad
