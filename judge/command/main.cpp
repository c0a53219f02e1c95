// make compiles this file only after the libraries, so it is kept tiny.
#include "command/command.hpp"

int main(int argc, char** argv) { return keypad::run_command(argc, argv); }
