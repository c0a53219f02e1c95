// Runs the checked build, for the line at fault.
#include "execute/execute.hpp"

namespace keypad {
namespace {

std::optional<Hazard> first_complaint(Build& build, const std::vector<Input>& inputs,
                                      Verdict verdict) {
    Program checked(build, Build::Kind::Checked, Seconds(3));
    for (const Input& input : inputs) {
        const Trial trial = ask(std::ref(checked), input);
        if (const std::string& report = trial.outcome.sanitizer_report; !report.empty()) {
            Hazard complaint = read_complaint(trial.outcome.printed, report, build.name());
            complaint.input = input;
            return complaint;
        }
        if (trial.hit_a_limit()) break;
        if (trial.verdict() == Verdict::WA && verdict == Verdict::AC)
            return Hazard{&say::unstable, 0, "", input};
    }
    return std::nullopt;
}

// A bad value stops only the checked build, so the line of a crash may lie beyond the first.
std::vector<Hazard> complaints_of(Build& build, const std::vector<Input>& inputs, Verdict verdict) {
    const std::optional<Hazard> first = first_complaint(build, inputs, verdict);
    if (!first) return {};
    const bool bad_value = first->kind == &say::overflow || first->kind == &say::uninitialised;
    if (verdict == Verdict::RE && bad_value && build.tolerate_bad_values()) {
        const std::optional<Hazard> next = first_complaint(build, inputs, verdict);
        if (next && next->line != first->line) return {*first, *next};
    }
    return {*first};
}

}  // namespace

std::optional<std::vector<Hazard>> check(Build& build, const std::vector<Input>& inputs,
                                         Verdict verdict) {
    try {
        if (!build.finish_checked()) return std::nullopt;
        return complaints_of(build, inputs, verdict);
    } catch (const Refusal&) {  // sanitizers that build, but do not start on this machine
        return std::nullopt;
    } catch (const CompileError&) {  // -O0 needs a definition that -O2 did without
        return std::nullopt;
    }
}

}  // namespace keypad
