// What is worth watching in a file: its steps, and where it could be comparing its two distances.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "examine/watched.hpp"
#include "source/code.hpp"
#include "source/outline.hpp"

namespace keypad {

// The two sides of each comparison, subtraction, min and max, if neither is a constant.
std::vector<std::array<TokenSpan, 2>> compared_in(const Code& code, const Outline& outline,
                                                  TokenSpan expression);

// The two sides of each test such as i < 1000, where just one is a constant.
// A test such as t-- compares with a 0 that is not written, so its second side is empty.
std::vector<std::array<TokenSpan, 2>> limits_in(const Code& code, const Outline& outline,
                                                TokenSpan condition);

ComparedPair pair_of(const Code& code, const Outline& outline, TokenSpan first, TokenSpan second,
                     std::size_t record);

// Nothing for a print, a block or a label.
std::optional<Step> step_of(const Code& code, const Outline& outline, std::size_t statement);

}  // namespace keypad
