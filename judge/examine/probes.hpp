// The inputs that an attempt must pass.
#pragma once

#include "rules/rules.hpp"

namespace keypad {

// The project's cases, tours that expose every fault of one situation, seeded long inputs, and
// `extra`. Shortest first, and each once.
std::vector<Input> probes(std::vector<Input> extra = {});

// A few dozen of them, from the shortest to the longest, for a build that is slow to run.
std::vector<Input> sample_of(const std::vector<Input>& probes);

}  // namespace keypad
