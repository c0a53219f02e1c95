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
            unstable.push_back({&say::unstable, 0, "", input});
    }
    return unstable;
}

}  // namespace

std::optional<std::vector<Hazard>> check(Build& build, const Attempt& plain,
                                         const std::vector<Input>& inputs, bool crashed) {
    if (inputs.empty()) return std::vector<Hazard>{};
    try {
        if (!build.finish_checked()) return std::nullopt;
        std::optional<std::vector<Hazard>> found = first_complaint(build, plain, inputs);
        if (!crashed || !found || found->empty()) return found;

        // A bad value stops only the checked build, so the line of a crash may lie beyond the
        // first.
        const Hazard first = found->front();
        if ((first.kind == &say::overflow || first.kind == &say::uninitialised) &&
            build.tolerate_bad_values())
            for (const Hazard& next :
                 first_complaint(build, plain, inputs).value_or(std::vector<Hazard>{}))
                if (next.line != first.line) found->push_back(next);
        return found;
    } catch (const Refusal&) {  // sanitizers that build, but do not start on this machine
        return std::nullopt;
    } catch (const CompileError&) {  // -O0 needs a definition that -O2 did without
        return std::nullopt;
    }
}

}  // namespace keypad
