// The inputs that an attempt must pass.
#pragma once

#include "rules/rules.hpp"

namespace keypad {

// The project's cases, every situation with the presses that reveal where its thumb ended up,
// seeded long inputs, and `extra`. Shortest first, and each once.
std::vector<Input> probes(std::vector<Input> extra = {});

}  // namespace keypad
