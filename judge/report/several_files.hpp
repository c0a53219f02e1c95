// A study group's files, a row each.
#pragma once

#include "report/judged_file.hpp"
#include "report/page.hpp"

namespace keypad {

void print_assessments(const Page& page, const std::vector<Assessment>& assessments);

}  // namespace keypad
