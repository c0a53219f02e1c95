// A long input or answer, cut to the part that matters.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "problem/rules.hpp"
#include "problem/sentence.hpp"

namespace keypad {

// A stretch of presses, counted from 0, without `end`.
struct Window {
    std::size_t begin;
    std::size_t end;

    std::size_t size() const { return end - begin; }
};

// How much is shown of what an answer has beyond its last press.
inline constexpr std::size_t room_for_extra_letters = 24;

// A short input whole, or the stretch of a long one that leads up to the press that matters.
Window window_around(std::size_t press, std::size_t presses);

// The same stretch. If it reaches the last press, it has room for the extra letters too.
Window window_on_answers(std::size_t press, std::size_t presses);

// Dots stand for what lies outside the window.
std::string excerpt(const Input& input, Window window);
std::string excerpt(std::string_view letters, Window window);

// A long input is cut to the stretch around `press`, and its length is added.
Phrase brief(const Input& input, std::size_t press = 0);

}  // namespace keypad
