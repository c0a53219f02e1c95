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

std::vector<Hazard> complaints_in(const Build& build, const Trial& trial) {
    // After some complaints the run goes on, and its report is then among what it printed.
    std::vector<Hazard> found =
        read_complaints(trial.outcome.printed + trial.outcome.sanitizer_report, build.name());
    for (Hazard& each : found) each.input = trial.input;
    return found;
}

// At most one.
std::optional<std::vector<Hazard>> first_complaint(Build& build, const Attempt& plain,
                                                   const std::vector<Input>& inputs) {
    Program checked(build, Build::Kind::Checked, time_limit);
    std::vector<Hazard> unstable;
    for (const Input& input : inputs) {
        Trial trial = ask(std::ref(checked), input);
        if (const std::vector<Hazard> found = complaints_in(build, trial); !found.empty()) {
            // The library of g++ 11 prints its failed assertion to stdout, which was thrown away.
            if (found.front().kind == HazardKind::Stops) checked.add_prints(trial);
            return std::vector{complaints_in(build, trial).front()};
        }
        const Trial usual = ask(plain, input);
        if (trial.stop() && !usual.stop()) return std::nullopt;
        if (trial.hit_a_limit()) break;
        if (unstable.empty() && usual.answer() && !trial.returned(usual.answer()->text))
            unstable.push_back({HazardKind::Unstable, 0, "", input});
    }
    return unstable;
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
                                         const std::vector<Input>& inputs) {
    if (inputs.empty()) return std::vector<Hazard>{};
    try {
        if (!build.finish_checked()) return std::nullopt;
        std::optional<std::vector<Hazard>> found = first_complaint(build, plain, inputs);
        if (found && !found->empty() && found->front().kind != HazardKind::Unstable)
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
