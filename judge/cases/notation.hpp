// Cases back to text, as the site prints them.
#pragma once

#include <span>

#include "rules/rules.hpp"

namespace keypad {

std::string name(Key key);
std::string name(Hand hand);
std::string list_of(std::span<const Key> keys, std::string_view separator = ", ");
std::string notation(const Input& input);  // [0, 0], "right"

}  // namespace keypad
