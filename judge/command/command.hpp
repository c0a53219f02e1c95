// The whole keypad command.
#pragma once

namespace keypad {

// Returns the exit code. A report uses `program` in a command that the reader may paste.
int run_command(int argc, char** argv, const char* program = "keypad");

}  // namespace keypad
