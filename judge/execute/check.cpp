// Runs the checked build, for the line at fault.
#include "execute/execute.hpp"

namespace keypad {
namespace {

constexpr Seconds time_limit(3);

// At most one.
std::optional<std::vector<Hazard>> first_complaint(Build& build, const Attempt& plain,
                                                   const std::vector<Input>& inputs) {
    Program checked(build, Build::Kind::Checked, time_limit);
    std::vector<Hazard> unstable;
    for (const Input& input : inputs) {
        const Trial trial = ask(std::ref(checked), input);
        if (const std::string& report = trial.outcome.sanitizer_report; !report.empty()) {
            Hazard complaint = read_complaints(trial.outcome.printed + report, build.name()).at(0);
            complaint.input = input;
            return std::vector{complaint};
        }
        const Trial usual = ask(plain, input);
        if (trial.stop() && !usual.stop()) return std::nullopt;
        if (trial.hit_a_limit()) break;
        if (unstable.empty() && usual.answer() && !trial.returned(usual.answer()->text))
            unstable.push_back({HazardKind::Unstable, 0, "", input});
    }
    return unstable;
}

bool could_hide_more(const Hazard& first, Aim aim) {
    // The plain build runs on past a bad value, so its crash may be on a later line.
    if (aim == Aim::LineOfACrash)
        return first.kind == HazardKind::Overflow || first.kind == HazardKind::Unset;
    return aim == Aim::EveryLine && first.kind != HazardKind::Unstable;
}

// The checked build stops at its first complaint. This adds those on other lines, from a build
// that runs on.
void add_later_complaints(const Build& build, const Input& longest, std::vector<Hazard>& found) {
    if (!build.rebuild_to_run_on()) return;
    Program tolerant(build, Build::Kind::Checked, time_limit);
    for (const Input& input : {*found.front().input, longest}) {
        const Outcome outcome = tolerant({input});
        for (Hazard& each :
             read_complaints(outcome.printed + outcome.sanitizer_report, build.name())) {
            each.input = input;
            if (std::ranges::count(found, each.line, &Hazard::line) == 0) found.push_back(each);
        }
    }
}

}  // namespace

Checked check(Build& build, Abilities assumed, const Attempt& plain,
              const std::vector<Input>& inputs, Aim aim) {
    if (inputs.empty()) return {std::vector<Hazard>{}, assumed};
    Abilities abilities = assumed;
    try {
        abilities = build.finish_checked(assumed);
        if (!abilities.sanitizers) return {std::nullopt, abilities};
        std::optional<std::vector<Hazard>> found = first_complaint(build, plain, inputs);
        if (found && !found->empty() && could_hide_more(found->front(), aim))
            add_later_complaints(build, inputs.back(), *found);
        return {found, abilities};
    } catch (const Refusal&) {  // it was built, but does not start on this machine
        abilities.sanitizers = false;
        return {std::nullopt, abilities};
    } catch (const CompileError&) {  // too slow, or -O0 needs a definition that -O2 did without
        return {std::nullopt, abilities};
    }
}

}  // namespace keypad
