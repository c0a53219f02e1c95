// The parts that every report is made of.
#pragma once

#include <ostream>

#include "cases/notation.hpp"

namespace keypad {

struct Page {
    std::ostream& out;
    bool colour = false;

    std::string good(const std::string& text) const;
    std::string bad(const std::string& text) const;
};

using Row = std::vector<std::string>;
void print_table(const Page& page, const std::vector<Row>& rows);

// A short input whole, or the stretch of a long one that leads up to the press that matters.
Window window_around(std::size_t press, std::size_t presses);

// The letters in the window, with dots for the rest.
std::string excerpt(std::string_view letters, Window window);

}  // namespace keypad
