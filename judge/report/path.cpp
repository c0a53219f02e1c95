// The lines of the learner's code that ran at a wrong press.
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "examine/examine.hpp"
#include "problem/rules.hpp"
#include "report/page.hpp"
#include "words/reports.hpp"

namespace keypad {

void print_path(const Page& page, const Path& path, const std::string& file) {
    std::set<std::size_t> numbers;
    std::vector<Row> rows;
    for (const auto& [step, was_entered] : path.steps) {
        std::string code = code_excerpt(step.code);
        if (step.body) code += "  " + page.word(was_entered ? say::entered : say::not_entered);
        rows.push_back({std::to_string(step.line), code});
        numbers.insert(step.line);
    }
    std::string lines = std::to_string(*numbers.begin());
    if (numbers.size() > 1) lines += '-' + std::to_string(*numbers.rbegin());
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
    print_table(page, rows);
}

}  // namespace keypad
