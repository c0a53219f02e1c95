// Both attempts, side by side.
#pragma once

#include "compare/compare.hpp"
#include "report/page.hpp"

namespace keypad {

void print_comparisons(const Page& page, const std::vector<Comparison>& comparisons);

// The first comparison, of the official examples, in full; the rest summed up.
void print_front_page(const Page& page, const std::vector<Comparison>& comparisons);

void print_naive_trace(const Page& page, const Compared& compared);

}  // namespace keypad
