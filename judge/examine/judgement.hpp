// All that the judge finds out about one attempt.
#pragma once

#include "examine/census.hpp"

namespace keypad {

// A case that passes alone, and fails after an earlier call in the same process.
struct SecondCall {
    Input first;
    Trial second;
};

struct Judgement {
    std::size_t cases_passed = 0;
    std::optional<Trial> failure;

    std::size_t officials_passed = 0;      // WA only
    Census census;                         // WA only
    std::optional<SecondCall> kept_state;  // AC only

    Verdict verdict() const { return failure ? failure->verdict() : Verdict::AC; }
};

// Stops at the first of `inputs` that fails, and then looks into the failure.
Judgement judge(const Attempt& attempt, const std::vector<Input>& inputs);

}  // namespace keypad
