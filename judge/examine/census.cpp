#include "examine/census.hpp"

#include <set>

#include "rules/inputs.hpp"

namespace keypad {

Census take_census(const Attempt& attempt) {
    Census census;
    std::set<Input> gone_wrong;
    for (const auto& [situation, input] : routes()) {
        ++census.tried;
        // A route less its last press is an earlier route.
        if (gone_wrong.contains(input.first(input.keys.size() - 1))) {
            gone_wrong.insert(input);
            ++census.unreached;
        } else if (Trial trial = ask(attempt, input); trial.verdict() != Verdict::AC) {
            gone_wrong.insert(input);
            if (census.failures.emplace_back(std::move(trial)).hit_a_limit()) break;
        }
    }
    return census;
}

}  // namespace keypad
