// The command's two ends, which differ on Windows: its arguments, and the terminal.
#pragma once

#include <cstdio>
#include <string>
#include <vector>

namespace keypad {

// In UTF-8, without the program's name.
std::vector<std::string> arguments_of(int argc, char** argv);

// Whether it is a terminal that takes escape codes.
bool is_terminal(std::FILE* stream);

// Writes UTF-8, whatever the console's code page.
bool write(std::FILE* stream, const std::string& text);

}  // namespace keypad
