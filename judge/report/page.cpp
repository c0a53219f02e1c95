#include "report/page.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "problem/excerpt.hpp"
#include "problem/files.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"

namespace keypad {

std::string Page::good(const std::string& text) const {
    return colour ? "\033[32m" + text + "\033[0m" : text;
}

std::string Page::bad(const std::string& text) const {
    return colour ? "\033[31m" + text + "\033[0m" : text;
}

std::string Page::brief(const Input& input, std::size_t press) const {
    return word(keypad::brief(input, press));
}

void print_table(const Page& page, const std::vector<Row>& rows) {
    print_table(page, [&](const RowTaker& take) { std::ranges::for_each(rows, take); });
}

void print_table(const Page& page, const std::function<void(const RowTaker&)>& rows) {
    std::vector<std::size_t> widths;
    rows([&](const Row& row) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i + 1 < row.size(); ++i)
            widths[i] = std::max(widths[i], width(row[i]));
    });
    std::size_t printed = 0;
    rows([&](const Row& row) {
        std::string line = "  ";
        for (std::size_t i = 0; i < row.size(); ++i) {
            line += row[i];
            if (i + 1 < row.size()) line.append(widths[i] - width(row[i]) + 2, ' ');
        }
        page.out << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
        if (++printed % 1000 == 0) page.out.flush();
    });
}

void print_quoted(const Page& page, const Sentence& title, const std::string& text,
                  std::size_t head, std::size_t tail) {
    constexpr std::size_t widest = 400;
    if (text.empty()) return;
    const std::vector<std::string> lines = lines_of(text);
    page.line(title);
    const bool whole = lines.size() <= head + tail + 1;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (whole || i < head || i + tail >= lines.size()) {
            page.out << "  | " << printable(lines[i].substr(0, widest))
                     << (lines[i].size() > widest ? "...\n" : "\n");
        } else if (i == head) {
            page.out << "  ...\n";
        }
    }
    page.out << '\n';
}

}  // namespace keypad
