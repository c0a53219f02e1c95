// One input, press by press.
#pragma once

#include "report/page.hpp"

namespace keypad {

// A row for each press in the window, then the keypad at the first press that `answer` gets
// wrong. `author` heads the column of that answer.
void print_presses(const Page& page, const Input& input, Window window, std::string_view answer,
                   const std::string& author);

// keypad trace
void print_trace(const Page& page, const Input& input);

}  // namespace keypad
