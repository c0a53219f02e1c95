// What judge and trace tell the learner about a file. The last line starts with the verdict.
#pragma once

#include "report/judged_file.hpp"
#include "report/page.hpp"

namespace keypad {

// `all` prints long inputs whole. A refusal is for the caller to report.
void print_judged_file(const Page& page, const JudgedFile& file, bool all);

}  // namespace keypad
