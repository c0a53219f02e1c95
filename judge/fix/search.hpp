// The search itself, in a file that has been built with its edits.
#pragma once

#include "fix/finalist.hpp"
#include "fix/fix.hpp"

namespace keypad {

// Offers the chooser the fixes with the fewest changes, until it takes one.
// False if the file passes as it is, since this build then hides the fault.
bool try_the_edits(const SwitchedFile& file, const FixChooser& chooser);

}  // namespace keypad
