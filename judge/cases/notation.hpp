// How keys, inputs, counts and other people's text are written for a reader.
#pragma once

#include "rules/rules.hpp"

namespace keypad {

std::string name(Key key);
std::string name(Hand hand);

// A stretch of presses, counted from 0, without `end`.
struct Window {
    std::size_t begin;
    std::size_t end;
};

// As the site prints it: [0, 0], "right". Dots stand for what lies outside the window.
std::string notation(const Input& input, Window window = {0, max_presses});

std::string count(std::size_t number);    // 1,180
std::string presses(std::size_t number);  // 1 press, 2 presses

// Escapes control characters and bytes that are not UTF-8, which would upset a terminal.
std::string printable(std::string_view text);

// In quotes, with all but printable ASCII escaped, so that nothing in it is invisible.
std::string literal(std::string_view text);

}  // namespace keypad
