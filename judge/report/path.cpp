// The learner's own lines that ran.
#include <algorithm>

#include "report/page.hpp"

namespace keypad {

void print_path(const Page& page, const Path& path, const std::string& file) {
    constexpr std::size_t longest_code = 100;
    const auto line_of = [](const Path::Row& row) { return row.step.line; };
    const auto [first, last] = std::ranges::minmax(path.rows, {}, line_of);
    std::string lines = std::to_string(line_of(first));
    if (line_of(last) != line_of(first)) lines += '-' + std::to_string(line_of(last));
    page.out << page.bad(printable(file) + ':' + lines + ':') << ' ';

    const std::size_t press = path.input.keys.size();
    const Window window = {window_around(press, press).begin, press + room_for_extra_letters};
    if (path.answer) {
        page.line(say::went_this_way, nth(press), page.brief(path.input, press),
                  literal(excerpt(*path.answer, window)),
                  literal(excerpt(right_answer(path.input), window)));
    } else {
        page.line(say::ran_last, page.brief(path.input, press));
    }

    std::vector<Row> rows;
    for (const auto& [step, was_true] : path.rows) {
        std::string code = printable(excerpt(step.code, {0, longest_code}));
        if (was_true) code += "  " + page.word(*was_true ? say::was_true : say::was_false);
        rows.push_back({std::to_string(step.line), code});
    }
    print_table(page, rows);
}

}  // namespace keypad
