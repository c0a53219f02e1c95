// One input, press by press.
#pragma once

#include "mistakes/model.hpp"
#include "report/page.hpp"

namespace keypad {

// A row for each press in the window, then the keypad at the first press that `answer` gets
// wrong. `author` heads the column of that answer. A model gets a row where it departs.
void print_presses(const Page& page, const Input& input, Window window, std::string_view answer,
                   const Sentence& author, const Model* model = nullptr);

}  // namespace keypad
