// From an input that shows something to a shorter one that does.
#pragma once

#include "examine/attempt.hpp"

namespace keypad {

// Drops presses for as long as the trial still `shows` it.
Trial cut(const Attempt& attempt, Trial trial, const std::function<bool(const Trial&)>& shows);

// Cuts, and tries short inputs too. The result has the same verdict as `failure`.
Trial shrink(const Attempt& attempt, Trial failure);

}  // namespace keypad
