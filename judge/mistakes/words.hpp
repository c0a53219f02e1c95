// The catalogue in words.
#pragma once

#include "mistakes/catalogue.hpp"
#include "words/sentence.hpp"

namespace keypad {

// A clause, to follow "as if" or to come before 코드.
std::string what_it_does(const Mistake& mistake, Language language);

std::string how_to_fix(const Mistake& mistake, Language language);

}  // namespace keypad
