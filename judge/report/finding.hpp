// The first lines of a WA: what is wrong, what to do, and whether that is all.
#pragma once

#include "report/judged_file.hpp"
#include "report/page.hpp"

namespace keypad {

// "[tie/always-left]" or "[move]"; two ids, for a pair of mistakes.
std::vector<std::string> ids_of(const Finding& finding);

void print_finding(const Page& page, const Finding& finding);
void print_only_bug(const Page& page, const Examination& examination, bool has_hazards);
void print_kept_state(const Page& page, const SecondCall& kept, const std::string& indent = "");

}  // namespace keypad
