// All that running an attempt finds out about it.
#pragma once

#include "examine/census.hpp"
#include "examine/finding.hpp"

namespace keypad {

// An input whose answer changes after an earlier call in the same process.
struct SecondCall {
    Input first;
    Trial second;
    std::string alone;
};

struct Examination {
    std::size_t answers = 0;
    std::optional<Trial> failure;          // the shortest found
    std::optional<SecondCall> kept_state;  // AC and WA

    // WA only.
    std::optional<Finding> finding;
    std::optional<Trial> also_stopped;
    std::size_t officials_passed = 0;
    std::optional<Census> census;  // if the caller takes one

    Verdict verdict() const { return failure ? failure->verdict() : Verdict::AC; }
};

// The first of `inputs` that fails gives the verdict. After a wrong answer the rest are run too,
// as evidence of what is wrong.
Examination examine(const Attempt& attempt, const std::vector<Input>& inputs);

}  // namespace keypad
