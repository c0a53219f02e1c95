// Learners name things in pairs: one for each thumb, or one for rows and one for columns.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "source/outline.hpp"

namespace keypad {

// Between the two thumbs, or between rows and columns.
enum class Mirror : std::uint8_t { ToRight, ToLeft, Axis };

// rpos for lpos, or col for row, if the file has that name.
std::optional<std::string> twin_of(std::string_view name, Mirror mirror, const Outline& outline);

}  // namespace keypad
