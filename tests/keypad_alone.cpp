// The tests' own copy of keypad. It has no submission in it, and so it only judges files.
// A submission that is linked into its judge could damage it, and silence the verdict on itself.
#include <stdexcept>
#include <string>
#include <vector>

#include "command/command.hpp"
#include "problem/submissions.hpp"

std::string plain_solution(std::vector<int> /*numbers*/, std::string /*hand*/) {
    throw std::logic_error("this copy of keypad has no solution in it");
}

std::string naive_solution(std::vector<int> /*numbers*/, std::string /*hand*/) {
    throw std::logic_error("this copy of keypad has no naive attempt in it");
}

// Its reports must not send the reader to the other keypad, which may be damaged.
int main(int argc, char** argv) { return keypad::run_command(argc, argv, argv[0]); }
