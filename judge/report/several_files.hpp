// A study group's files, a row each.
#pragma once

#include "report/judged_file.hpp"
#include "report/page.hpp"

namespace keypad {

void print_judged_files(const Page& page, const std::vector<JudgedFile>& files);

}  // namespace keypad
