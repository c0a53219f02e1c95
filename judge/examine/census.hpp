// For --all: every situation tried, by the shortest input that reaches it.
#pragma once

#include "examine/attempt.hpp"

namespace keypad {

struct Census {
    std::vector<Trial> failures;  // one for each situation that it gets wrong
    std::size_t unreached = 0;    // situations that lie behind an earlier wrong press
    std::size_t tried = 0;        // fewer than all, if the last failure hit a limit
};

Census take_census(const Attempt& attempt);

}  // namespace keypad
