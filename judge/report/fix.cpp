// The change to make, on the learner's own lines.
#include "report/page.hpp"

namespace keypad {
namespace {

constexpr std::size_t most_hunks = 4;  // before copies are only listed
constexpr std::size_t most_lines = 4;  // on each side of a hunk

// A comment in another encoding, such as CP949, cannot be shown, and is of no use as escapes.
std::string legible(std::string line) {
    if (printable(line) == line) return line;
    const auto is_ascii = [](char byte) { return static_cast<unsigned char>(byte) < 128; };
    const auto first = std::ranges::find_if_not(line, is_ascii);
    const auto last = std::find_if_not(line.rbegin(), line.rend(), is_ascii).base();
    if (first < last) line.replace(first, last, "...");
    return printable(line);
}

void print_hunk(const Page& page, const Hunk& hunk, const std::string& file) {
    const Sentence* what = hunk.added.empty() ? &say::delete_lines : &say::change_lines;
    if (hunk.removed.empty()) what = &say::add_lines;
    page.out << page.bad(printable(file) + ':' + std::to_string(hunk.line) + ':') << ' '
             << page.word(*what, hunk.removed.empty() ? hunk.added.size() : hunk.removed.size())
             << '\n';

    std::size_t indent = std::string::npos;
    for (const auto* lines : {&hunk.removed, &hunk.added})
        for (const std::string& line : *lines)
            indent = std::min(indent, line.find_first_not_of(" \t"));
    const auto shown = [&](const std::string& line) {
        return legible(line.substr(std::min(indent, line.size())));
    };
    for (std::size_t i = 0; i < hunk.removed.size(); ++i) {
        const bool in_the_middle =
            hunk.removed.size() > most_lines && i > 0 && i + 1 < hunk.removed.size();
        if (!in_the_middle) page.indented(page.bad("- " + shown(hunk.removed[i])));
        if (in_the_middle && i == 1) page.indented(page.bad("- ..."));
    }
    for (const std::string& line : hunk.added) page.indented(page.good("+ " + shown(line)));
}

}  // namespace

void print_fix(const Page& page, const Fix& fix, const std::string& file) {
    std::string copies;
    for (const Hunk& hunk : fix.hunks) {
        if (hunk.repeats && fix.hunks.size() > most_hunks) {
            copies += (copies.empty() ? "" : ", ") + std::to_string(hunk.line);
        } else {
            print_hunk(page, hunk, file);
        }
    }
    if (!copies.empty()) page.line(say::and_in_copies, copies);
    page.line(say::fix_passes, fix.hunks.size());
}

}  // namespace keypad
