// Takes the place of the two submissions in the tests' own copy of keypad, which only judges files.
// A submission that is linked into its judge could damage it, and so silence the verdict on itself.
#include <stdexcept>
#include <string>
#include <vector>

#include "problem/submissions.hpp"

std::string plain_solution(std::vector<int> /*numbers*/, std::string /*hand*/) {
    throw std::logic_error("this copy of keypad has no solution in it");
}

std::string naive_solution(std::vector<int> /*numbers*/, std::string /*hand*/) {
    throw std::logic_error("this copy of keypad has no naive attempt in it");
}
