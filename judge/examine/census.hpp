// "Is it my only bug?": every situation tried, and what the failures have in common.
#pragma once

#include "examine/attempt.hpp"

namespace keypad {

enum class Pattern : std::uint8_t { AlreadyOnTheKey, StraightLine, Tie, TieOrAfterOne, ZeroKey };

struct Census {
    std::vector<Trial> failures;    // one for each situation that it gets wrong
    std::size_t unreached = 0;      // situations that lie behind an earlier wrong press
    std::vector<Pattern> patterns;  // those that hold for every failure
    std::optional<Trial> cut_short_by;
};

Census take_census(const Attempt& attempt);

}  // namespace keypad
