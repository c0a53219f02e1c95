// What is wrong with an attempt's answers: a named mistake, or else what they prove without one.
#pragma once

#include "examine/attempt.hpp"
#include "mistakes/match.hpp"

namespace keypad {

// One press of an answer. Its situation has the thumbs where the attempt's own letters put them.
struct Sighting {
    Answered answered;
    std::size_t press;
    Situation situation;
    Thumb thumb;
};

// Not one L or R for each key.
struct Malformed {
    Trial trial;
};

struct WrongSide {
    Sighting seen;
};

// One situation, and both letters.
struct Contradiction {
    Sighting left;
    Sighting right;
};

// Consistent, but wrong. Each member is set only if it is the same at every wrong press.
struct WrongChoice {
    std::optional<Key> key;
    std::optional<Key> left;
    std::optional<Key> right;
    std::optional<Key> under_a_thumb;  // now one thumb, now the other
    std::optional<Hand> hand;
    std::optional<Thumb> picked;
    std::optional<bool> tie;
    bool on_the_key = false;
};

using Finding = std::variant<Match, Malformed, WrongSide, Contradiction, WrongChoice>;

// Some answer must be wrong. Asks the attempt again, to shorten what it shows.
Finding unnamed_finding(const Attempt& attempt, std::vector<Answered> answers);

}  // namespace keypad
