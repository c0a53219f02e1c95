#include "report/page.hpp"

#include <algorithm>

namespace keypad {
namespace {

// Colour codes take up no room.
std::size_t width(std::string_view cell) {
    std::size_t shown = 0;
    for (std::size_t i = 0; i < cell.size(); ++i) {
        if (cell[i] == '\033') {
            i = cell.find('m', i);
        } else {
            ++shown;
        }
    }
    return shown;
}

}  // namespace

std::string Page::good(const std::string& text) const {
    return colour ? "\033[32m" + text + "\033[0m" : text;
}

std::string Page::bad(const std::string& text) const {
    return colour ? "\033[31m" + text + "\033[0m" : text;
}

void print_table(const Page& page, const std::vector<Row>& rows) {
    std::vector<std::size_t> widths;
    for (const Row& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i + 1 < row.size(); ++i)
            widths[i] = std::max(widths[i], width(row[i]));
    }
    for (const Row& row : rows) {
        std::string line = "  ";
        for (std::size_t i = 0; i < row.size(); ++i) {
            line += row[i];
            if (i + 1 < row.size()) line.append(widths[i] - width(row[i]) + 2, ' ');
        }
        page.out << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
    }
}

Window window_around(std::size_t press, std::size_t presses) {
    constexpr std::size_t longest_whole = 12;
    constexpr std::size_t shown = 8;
    if (presses <= longest_whole) return {0, presses};
    const std::size_t end = std::clamp(press + 3, shown, presses);
    return {end - shown, end};
}

std::string excerpt(std::string_view letters, Window window) {
    std::string text = window.begin > 0 ? "..." : "";
    text += letters.substr(std::min(window.begin, letters.size()), window.end - window.begin);
    return window.end < letters.size() ? text + "..." : text;
}

}  // namespace keypad
