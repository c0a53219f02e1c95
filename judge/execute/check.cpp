// Runs the checked build, for the line at fault.
#include "execute/execute.hpp"

namespace keypad {
namespace {

// At most one.
std::optional<std::vector<Hazard>> first_complaint(Build& build, const Attempt& plain,
                                                   const std::vector<Input>& inputs) {
    Program checked(build, Build::Kind::Checked, Seconds(3));
    std::vector<Hazard> unstable;
    for (const Input& input : inputs) {
        const Trial trial = ask(std::ref(checked), input);
        if (const std::string& report = trial.outcome.sanitizer_report; !report.empty()) {
            Hazard complaint = read_complaint(trial.outcome.printed, report, build.name());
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

// A bad value stops only the checked build, so the line of a crash may lie beyond it.
void add_the_line_of_the_crash(Build& build, const Attempt& plain, const std::vector<Input>& inputs,
                               std::vector<Hazard>& found) {
    const Hazard first = found.front();
    const bool is_a_bad_value =
        first.kind == HazardKind::Overflow || first.kind == HazardKind::Unset;
    if (!is_a_bad_value || !build.tolerate_bad_values()) return;
    for (const Hazard& next : first_complaint(build, plain, inputs).value_or(std::vector<Hazard>{}))
        if (next.line != first.line) found.push_back(next);
}

}  // namespace

Checked check(Build& build, Abilities assumed, const Attempt& plain,
              const std::vector<Input>& inputs, bool crashed) {
    if (inputs.empty()) return {std::vector<Hazard>{}, assumed};
    Abilities abilities = assumed;
    try {
        abilities = build.finish_checked(assumed);
        if (!abilities.sanitizers) return {std::nullopt, abilities};
        std::optional<std::vector<Hazard>> found = first_complaint(build, plain, inputs);
        if (crashed && found && !found->empty())
            add_the_line_of_the_crash(build, plain, inputs, *found);
        return {found, abilities};
    } catch (const Refusal&) {  // it was built, but does not start on this machine
        abilities.sanitizers = false;
        return {std::nullopt, abilities};
    } catch (const CompileError&) {  // too slow, or -O0 needs a definition that -O2 did without
        return {std::nullopt, abilities};
    }
}

}  // namespace keypad
