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

// A short input whole, or the stretch of a long one that leads up to the press that matters.
Window window_around(std::size_t press, std::size_t presses);

// A window that reaches the last press grows, to show what an answer has beyond that press.
Window with_room_for_extra_letters(Window window, std::size_t presses);

// The stretch around the press, with that room.
Window window_on_answers(std::size_t press, std::size_t presses);

// Dots stand for what lies outside the window.
std::string excerpt(const Input& input, Window window);
std::string excerpt(std::string_view letters, Window window);

// A long input is cut to the stretch around `press`, and its length is added.
Phrase brief(const Input& input, std::size_t press = 0);

}  // namespace keypad
