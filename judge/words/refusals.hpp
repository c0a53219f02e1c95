// Why keypad refuses.
#pragma once

#include "words/refusal.hpp"
#include "words/sentence.hpp"

namespace keypad {

// "file:line: cause", or "keypad: cause" where no file is at fault.
std::string describe(const Refusal& refusal, Language language);

std::string describe_cause(const Refusal& refusal, Language language);

}  // namespace keypad
