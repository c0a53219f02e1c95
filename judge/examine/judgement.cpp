#include "examine/judgement.hpp"

#include "cases/cases.hpp"
#include "examine/shrink.hpp"

namespace keypad {
namespace {

// Pairs of hands show a remembered hand, and a first call of 1 or 3 shows a remembered thumb.
std::optional<SecondCall> find_kept_state(const Attempt& attempt) {
    for (const Key key : {Key{1}, Key{3}}) {
        for (const Hand first_hand : hands) {
            for (const Hand second_hand : hands) {
                const Input first = {{key}, first_hand};
                const Input second = {{Key{0}}, second_hand};
                Trial trial = {second, attempt({first, second})};
                if (trial.verdict() != Verdict::AC) return SecondCall{first, std::move(trial)};
            }
        }
    }
    return std::nullopt;
}

}  // namespace

Judgement judge(const Attempt& attempt, const std::vector<Input>& inputs) {
    Judgement judgement;
    for (const Input& input : inputs) {
        Trial trial = run(attempt, input);
        if (trial.verdict() != Verdict::AC) {
            judgement.failure = shrink(attempt, std::move(trial));
            break;
        }
        ++judgement.cases_passed;
    }

    if (judgement.verdict() == Verdict::AC) judgement.kept_state = find_kept_state(attempt);
    if (judgement.verdict() == Verdict::WA) {
        for (const Case& official : project_cases().front().cases)
            if (run(attempt, official.input).verdict() == Verdict::AC) ++judgement.officials_passed;
        judgement.census = take_census(attempt);
    }
    return judgement;
}

}  // namespace keypad
