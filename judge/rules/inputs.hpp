// Ways to enumerate inputs.
#pragma once

#include <random>

#include "rules/rules.hpp"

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

Input random_input(std::mt19937& random, std::size_t presses, std::span<const Key> keys = digits);

}  // namespace keypad
