// Drops what a submission prints, and undoes what it does to stdout and cout.
#pragma once

namespace keypad {

// From the first begin to the last end, all that is printed to stdout and stderr is dropped.
void begin_silence();
void end_silence();

}  // namespace keypad
