// The lines of the learner's code that ran at a wrong press, or that ran again and again.
#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "examine/examine.hpp"
#include "examine/watched.hpp"
#include "problem/excerpt.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "report/page.hpp"
#include "words/reports.hpp"

namespace keypad {
namespace {

// What is said beside a step, if anything.
std::optional<Phrase> remark_on(const TakenStep& taken) {
    const Step& step = taken.step;
    if (taken.ended_early()) return say::ended_after(*taken.times);
    if (taken.times == 0U) return say::ran_earlier();
    if (taken.times > 1U) return say::ran_again(*taken.times);
    if (step.code == ";") return say::does_nothing();
    if (step.body.empty() || step.is_a_do_loop) return std::nullopt;  // a do is always entered
    if (taken.was_entered)
        return taken.was_also_passed_by ? say::entered_at_times() : say::entered();
    return step.kind == Step::Kind::Switch ? say::no_case_entered() : say::not_entered();
}

void print_steps(const Page& page, const std::vector<TakenStep>& steps) {
    std::vector<Row> rows;
    for (const TakenStep& each : steps) {
        std::string code = code_excerpt(each.step.code);
        if (const std::optional<Phrase> remark = remark_on(each)) code += "  " + page.word(*remark);
        rows.push_back({std::to_string(each.step.line), code});
    }
    print_table(page, rows);
}

// The exact count only says when we stopped the run.
std::size_t power_of_ten_below(std::size_t number) {
    std::size_t power = 1;
    while (10 * power < number) power *= 10;
    return power;
}

}  // namespace

void print_path(const Page& page, const Path& path, const std::string& file,
                bool answer_may_change) {
    const auto [first, last] =
        std::ranges::minmax(path.steps, {}, [](const TakenStep& it) { return it.step.line; });
    const std::string lines = line_numbers(first.step.line, last.step.line);
    page.out << page.bad(printable(file) + ':' + lines + ':') << ' ';

    const std::size_t press = path.input.keys.size();
    const Window window = window_on_answers(press, press);
    const std::string input = page.brief(path.input, press);
    page.out << (path.is_of_the_last_press() ? page.word(say::went_this_way, nth(press), input)
                                             : page.word(say::ran_last, input));
    if (path.answer && !answer_may_change)
        page.out << ' '
                 << page.word(say::it_returned, literal(excerpt(*path.answer, window)),
                              literal(excerpt(right_answer(path.input), window)));
    page.out << '\n';
    print_steps(page, path.steps);
}

void print_unfinished(const Page& page, const Unfinished& found, const std::string& file) {
    page.out << page.bad(printable(file) + ':' + std::to_string(found.line) + ':') << ' ';
    page.line(found.is_a_loop ? say::loop_went_on : say::calls_went_on,
              page.brief(found.input, found.input.keys.size()), power_of_ten_below(found.repeats));
    print_what_repeats(page, found);
}

void print_what_repeats(const Page& page, const Unfinished& found) {
    if (found.counter_past_zero) page.line(say::past_zero, code_excerpt(*found.counter_past_zero));
    const Sentence& endless = found.is_a_loop ? say::likely_endless : say::likely_endless_recursion;
    page.line(found.may_only_be_slow ? say::may_only_be_slow : endless);
    print_steps(page, found.repeated);
}

}  // namespace keypad
