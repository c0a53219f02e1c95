// Findings to text. It runs nothing and parses nothing.
#pragma once

#include <vector>

#include "evidence/judged_file.hpp"
#include "problem/compare.hpp"
#include "problem/rules.hpp"
#include "problem/submissions.hpp"
#include "report/page.hpp"

namespace keypad {

// The last line starts with the verdict.
// `all` prints long inputs whole. A refusal is for the caller to report.
void print_judged_file(const Page& page, const JudgedFile& file, bool all);

// A study group's files, a row each.
void print_judged_files(const Page& page, const std::vector<JudgedFile>& files);

void print_comparisons(const Page& page, const std::vector<Comparison>& comparisons);

// The first comparison, of the official examples, in full; the rest summed up.
void print_front_page(const Page& page, const std::vector<Comparison>& comparisons);

void print_naive_trace(const Page& page, const Input& input);

void print_kept_state(const Page& page, const ChangedAnswer& changed);

}  // namespace keypad
