// How counts, long inputs and other people's text are shown.
#pragma once

#include "cases/notation.hpp"

namespace keypad {

std::string count(std::size_t number);  // 1,180

// Escapes control characters, but for those `kept`, and bytes that are not UTF-8.
std::string printable(std::string_view text, std::string_view kept = "\t");

// In quotes, with all but printable ASCII escaped, so that nothing in it is invisible.
std::string literal(std::string_view text);

// As one word for a POSIX shell, in a command that the reader may paste.
std::string shell_word(const std::string& text);

// In a terminal's columns: Hangul takes two, and a colour code none.
std::size_t width(std::string_view text);

// A stretch of presses, counted from 0, without `end`.
struct Window {
    std::size_t begin;
    std::size_t end;

    std::size_t size() const { return end - begin; }
};

// A short input whole, or the stretch of a long one that leads up to the press that matters.
Window window_around(std::size_t press, std::size_t presses);

// Dots stand for what lies outside the window.
std::string excerpt(const Input& input, Window window);
std::string excerpt(std::string_view letters, Window window);

}  // namespace keypad
