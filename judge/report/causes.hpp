// Verdicts, stops, hazards and compile errors, each as a line of words.
#pragma once

#include "report/judged_file.hpp"
#include "report/page.hpp"

namespace keypad {

std::string name(Verdict verdict);
std::string describe(const Page& page, const Stop& stop);
std::string describe(const Page& page, const CompileError& error);
std::string describe(const Page& page, const Hazard& hazard, const std::string& file);

// The answer in quotes, or else how the run stopped.
std::string result_of(const Page& page, const Trial& trial);

// The press to centre a long input on: the first wrong one, or else the last.
std::size_t press_of_interest(const Trial& trial);

}  // namespace keypad
