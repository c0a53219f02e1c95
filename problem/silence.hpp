// Drops what a submission prints.
#pragma once

namespace keypad {

// From the first begin to the last end, all that is printed to stdout and stderr is dropped.
void begin_silence();
void end_silence();

}  // namespace keypad
