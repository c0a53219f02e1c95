// What keypad judge tells the learner. The last line of each report starts with the verdict.
#pragma once

#include "examine/judgement.hpp"
#include "report/page.hpp"

namespace keypad {

// `all` lists every failure, and prints long inputs whole.
void print_judgement(const Page& page, const Judgement& judgement, const std::string& warnings,
                     bool all);

// With no message, tells which signature is expected.
void print_compile_error(const Page& page, const std::string& message);

}  // namespace keypad
