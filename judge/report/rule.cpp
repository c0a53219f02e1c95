// The rule for a middle key, for a learner whose code does not seem to have it.
#include <cstddef>
#include <cstdlib>
#include <string>

#include "examine/attempt.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "report/page.hpp"
#include "words/mistakes.hpp"
#include "words/reports.hpp"

namespace keypad {
namespace {

Phrase rows_plus_columns(Key thumb, Key key) {
    const int rows = std::abs(cell_of(thumb).row - cell_of(key).row);
    const int columns = std::abs(cell_of(thumb).column - cell_of(key).column);
    return say::rows_plus_columns(std::to_string(rows), std::to_string(columns),
                                  std::to_string(rows + columns));
}

}  // namespace

void print_rule(const Page& page, const Trial& failure) {
    const std::size_t press = press_of_interest(failure);
    const auto [state, key] = play(failure.input).at(press).situation;
    page.line(say::rule_of_the_distance);
    page.line(say::rule_of_the_places, say::cell_formula());
    page.line(say::rule_at_a_press, nth(press + 1), key, state.left,
              rows_plus_columns(state.left, key), state.right, rows_plus_columns(state.right, key));
    page.line(say::rule_of_the_choice);
}

}  // namespace keypad
