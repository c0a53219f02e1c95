// Ways to enumerate inputs.
#pragma once

#include <cstddef>
#include <random>
#include <span>
#include <vector>

#include "problem/rules.hpp"

namespace keypad {

// The shortest input whose last press is made in this situation.
struct Route {
    Situation situation;
    Input input;
};

// One for each situation that the rules can reach, shortest first.
const std::vector<Route>& routes();

// Shortest first.
std::vector<Input> every_input_up_to(std::size_t presses);

// The first press parks one thumb, and only the last press shows where it is. One input for each
// thumb and each hand, of at least 3 presses.
std::vector<Input> inputs_with_an_idle_thumb(std::size_t presses);

Input random_input(std::mt19937& random, std::size_t presses, std::span<const Key> keys = digits);

}  // namespace keypad
