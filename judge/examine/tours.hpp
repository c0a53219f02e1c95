// Conformance testing: the rules are a state machine, and these inputs check each transition.
#pragma once

#include "rules/rules.hpp"

namespace keypad {

// Suppose that in just one situation a thumb is left behind, lands on another key, or is moved
// in place of the other or with it. If any input shows that, one of these does.
std::vector<Input> tours();

}  // namespace keypad
