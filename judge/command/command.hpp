// The whole keypad command.
#pragma once

namespace keypad {

// Returns the exit code.
int run_command(int argc, char** argv);

}  // namespace keypad
