// The two numbers that a line compared, press by press, and whether they behave as distances do.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "examine/watched.hpp"
#include "examine/watched_press.hpp"
#include "problem/rules.hpp"

namespace keypad {

using Sides = std::array<double, 2>;

// The thumb with the smaller number, if the first number is the left thumb's. Nothing for a tie.
std::optional<Thumb> nearer(Sides sides);

Sides true_steps(Situation situation);

// What one comparison saw at the last press of an input.
struct Reading {
    Input input;
    Sides sides;
    std::optional<Thumb> letter;         // that the attempt added
    std::optional<Situation> situation;  // known only if its earlier letters are right

    Reading(const ComparedPair& pair, const WatchedPress& press);
};

using Readings = std::vector<Reading>;

// One for each press at which the pair was compared. None if it was compared twice in one press,
// since that is part of measuring, and not of choosing.
Readings readings_of(const ComparedPair& pair, const std::vector<WatchedPress>& presses);

// `readings` are the pair's own, at the `presses`, which are of middle keys. `all` are the pairs of
// the file.
bool behave_as_distances(const ComparedPair& pair, const Readings& readings,
                         const std::vector<ComparedPair>& all,
                         const std::vector<WatchedPress>& presses);

// The thumb whose place decides the first number, if just one does.
std::optional<Thumb> thumb_behind_the_first_side(const Readings& readings);

}  // namespace keypad
