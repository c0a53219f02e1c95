// Both attempts, side by side.
#pragma once

#include "cases/cases.hpp"
#include "report/page.hpp"
#include "submissions.hpp"

namespace keypad {

// Each returns whether `solution` was right on every case.
bool print_comparison(const Page& page, const std::vector<CaseFile>& files,
                      Solution* solution = plain_solution);
bool print_front_page(const Page& page, Solution* solution = plain_solution);

}  // namespace keypad
