// What the submissions are timed against. In a file of their own, so that they are not inlined.
#pragma once

#include "problem/submissions.hpp"

// The textbook loop: cell numbers, / 3 and % 3, ordinary branches, a reserved string.
Solution baseline_solution;

// Not a solution: only takes the argument and writes a letter a press.
Solution letter_by_letter;
