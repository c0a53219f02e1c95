// From some failing input to the shortest one that can be found.
#pragma once

#include "examine/attempt.hpp"

namespace keypad {

// The result has the same verdict as `failure`.
Trial shrink(const Attempt& attempt, Trial failure);

}  // namespace keypad
