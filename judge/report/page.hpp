// The parts that every report is made of.
#pragma once

#include <cstddef>
#include <functional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "evidence/judged_file.hpp"
#include "examine/attempt.hpp"
#include "examine/examine.hpp"
#include "execute/diagnostics.hpp"
#include "fix/fix.hpp"
#include "problem/cases.hpp"
#include "problem/excerpt.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "source/survey.hpp"
#include "words/reports.hpp"

namespace keypad {

// Escapes control characters, but for those `kept`, and bytes that are not UTF-8.
std::string printable(std::string_view text, std::string_view kept = "\t");

// In quotes, with all but printable ASCII escaped, so that nothing in it is invisible.
std::string literal(std::string_view text);

// As one word for a POSIX shell, in a command that the reader may paste.
std::string shell_word(const std::string& text);

// In a terminal's columns: Hangul takes two, and a colour code none.
std::size_t width(std::string_view text);

std::string line_numbers(std::size_t first, std::size_t last);  // 14-22, or 14 if they are equal

// Some of the learner's code, printable, and cut if it is long.
std::string code_excerpt(std::string_view code);

struct Page {
    std::ostream& out;
    bool colour = false;
    Language language = Language::English;
    const char* program = "keypad";  // for a command that the reader may paste

    template <class... Values>
    std::string word(const Sentence& sentence, const Values&... values) const {
        return sentence(values...).in(language);
    }

    // A phrase from another folder may quote what a file or a tool said.
    std::string word(const Phrase& phrase) const { return printable(phrase.in(language)); }

    template <class... Values>
    void line(const Sentence& sentence, const Values&... values) const {
        out << word(sentence, values...) << '\n';
    }

    void indented(const std::string& text) const { out << "  " << text << '\n'; }

    std::string good(const std::string& text) const;
    std::string bad(const std::string& text) const;

    std::string brief(const Input& input, std::size_t press = 0) const;
};

using Row = std::vector<std::string>;
void print_table(const Page& page, const std::vector<Row>& rows);

// For a table too long to hold: `rows` is called once to measure them, and once to print them.
using RowTaker = std::function<void(const Row&)>;
void print_table(const Page& page, const std::function<void(const RowTaker&)>& rows);

// Other people's text, behind a margin so that it cannot pass for ours. A long one keeps its first
// `head` and last `tail` lines.
void print_quoted(const Page& page, const Sentence& title, const std::string& text,
                  std::size_t head, std::size_t tail);

std::string name(Verdict verdict);

// "file:line: cause", or "keypad: cause" where no file is at fault.
std::string describe(const Refusal& refusal, Language language);

std::string describe(const Page& page, const Hazard& hazard, const std::string& file);

// The answer in quotes, or else how the run stopped.
std::string result_of(const Page& page, const Trial& trial);

// A row for each press in the window. `author` heads the column of `answer`.
void print_presses(const Page& page, const Input& input, Window window, std::string_view answer,
                   const Sentence& author);

// The keypad at the first press that `answer` gets wrong, if there is one.
void print_keypad(const Page& page, const Input& input, std::string_view answer);

void print_fix(const Page& page, const Fix& fix, const std::string& file);
void print_why_there_is_no_fix(const Page& page, Search search, const Survey& survey);

// An answer that may change from run to run is not quoted.
void print_path(const Page& page, const Path& path, const std::string& file,
                bool answer_may_change = false);
void print_unfinished(const Page& page, const Unfinished& found, const std::string& file);
void print_what_repeats(const Page& page, const Unfinished& found);
void print_distances(const Page& page, const TheirDistances& found, const std::string& file);

// The rule for a middle key, with the first wrong press as its example.
void print_rule(const Page& page, const Trial& failure);

// For a WA: an id with a few words, or two of them for a pair of mistakes.
std::vector<std::string> finding_in_brief(const Page& page, const Examination& examination);

// What is wrong with the answers, and what to check.
void print_finding(const Page& page, const Examination& examination, Rule rule);

// The same with no advice, to follow a fix.
void print_reason_for_the_fix(const Page& page, const Examination& examination);

}  // namespace keypad
