// The change to make, on the learner's own lines, or why there is none.
#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "fix/fix.hpp"
#include "problem/excerpt.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "report/page.hpp"
#include "source/survey.hpp"
#include "words/reports.hpp"

namespace keypad {
namespace {

constexpr std::size_t most_hunks = 4;     // before copies are only listed
constexpr std::size_t most_lines = 4;     // on each side of a hunk
constexpr std::size_t widest_line = 300;  // in bytes

// Text in another encoding, such as a CP949 comment, cannot be shown. Each stretch becomes "...".
std::string legible(const std::string& line) {
    if (printable(line) == line) return line;
    std::string shown;
    for (const char byte : line) {
        const bool is_ascii = static_cast<unsigned char>(byte) < 128;
        if (is_ascii) shown += byte;
        if (!is_ascii && shown.ends_with("... ")) shown.pop_back();
        if (!is_ascii && !shown.ends_with("...")) shown += "...";
    }
    return printable(shown);
}

// A very long line is cut to the stretch around the byte where it changes.
std::string shortened(const std::string& line, std::size_t change) {
    if (line.size() <= widest_line) return line;
    const std::size_t begin = change - std::min(change, widest_line / 2);
    return excerpt(line, {begin, begin + widest_line});
}

void print_hunk(const Page& page, const Hunk& hunk, const std::string& file) {
    const Sentence* what = hunk.added.empty() ? &say::delete_lines : &say::change_lines;
    if (hunk.removed.empty()) what = &say::add_lines;
    page.out << page.bad(printable(file) + ':' + std::to_string(hunk.line) + ':') << ' '
             << page.word(*what, hunk.removed.empty() ? hunk.added.size() : hunk.removed.size())
             << '\n';

    std::size_t indent = std::string::npos;
    for (const auto* lines : {&hunk.before, &hunk.removed, &hunk.added})
        for (const std::string& line : *lines)
            indent = std::min(indent, line.find_first_not_of(" \t"));
    const bool one_for_one = hunk.removed.size() == 1 && hunk.added.size() == 1;
    const std::size_t change =
        one_for_one ? first_difference(hunk.removed[0], hunk.added[0]).value_or(0) : 0;
    const auto shown = [&](const std::string& line) {
        return legible(shortened(line.substr(std::min(indent, line.size())),
                                 change - std::min(change, indent)));
    };
    for (const std::string& line : hunk.before) page.indented("  " + shown(line));
    for (std::size_t i = 0; i < hunk.removed.size(); ++i) {
        const bool in_the_middle =
            hunk.removed.size() > most_lines && i > 0 && i + 1 < hunk.removed.size();
        if (!in_the_middle) page.indented(page.bad("- " + shown(hunk.removed[i])));
        if (in_the_middle && i == 1)
            page.indented(
                page.bad("- " + page.word(say::lines_left_out, std::to_string(hunk.line + 1),
                                          std::to_string(hunk.line + hunk.removed.size() - 2))));
    }
    for (const std::string& line : hunk.added) page.indented(page.good("+ " + shown(line)));
}

bool has_the_same_text(const Hunk& one, const Hunk& another) {
    const auto unindented = [](std::string_view line) {
        return line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
    };
    return std::ranges::equal(one.removed, another.removed, {}, unindented, unindented) &&
           std::ranges::equal(one.added, another.added, {}, unindented, unindented);
}

}  // namespace

void print_fix(const Page& page, const Fix& fix, const std::string& file) {
    for (std::vector<Hunk> rest = fix.hunks; !rest.empty();) {
        const Hunk hunk = rest.front();
        rest.erase(rest.begin());
        print_hunk(page, hunk, file);
        // Each new line shifts the numbers below it, so a number alone cannot place another.
        if (fix.hunks.size() <= most_hunks || hunk.removed.empty()) continue;

        const auto is_a_copy = [&](const Hunk& it) { return has_the_same_text(it, hunk); };
        std::string lines;
        for (const Hunk& each : rest)
            if (is_a_copy(each)) lines += (lines.empty() ? "" : ", ") + std::to_string(each.line);
        if (const std::size_t copies = std::erase_if(rest, is_a_copy); copies > 0)
            page.line(say::change_in_copies, lines, copies);
    }
    for (const auto [first, last] : fix.outdented)
        page.line(say::outdent, line_numbers(first, last), last - first + 1);
    page.line(say::fix_passes, fix.hunks.size());
}

void print_why_there_is_no_fix(const Page& page, Search search, const Survey& survey) {
    switch (search) {
        case Search::NotAsked: return;
        case Search::TooLarge: return page.line(say::too_large_to_search, Survey::most_tokens);
        case Search::Unsafe: {
            const auto& [word, line] = survey.way_outside.value();
            return page.line(word.starts_with('"') ? say::has_own_header : say::reaches_outside,
                             std::to_string(line), printable(word));
        }
        case Search::Unreadable: return page.line(say::could_not_search);
        case Search::Unfaithful: return page.line(say::answers_differ);
        case Search::OutOfTime: return page.line(say::search_out_of_time);
        case Search::Refused: return page.line(say::search_refused);
        case Search::Done: return page.line(say::no_fix);
    }
}

}  // namespace keypad
