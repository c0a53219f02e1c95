// Decides whether a learner is given the rule for a middle key.
#pragma once

#include "evidence/judged_file.hpp"

namespace keypad {

// For a file that has been examined, once all else about it is known.
Rule place_of_the_rule(const JudgedFile& file);

}  // namespace keypad
