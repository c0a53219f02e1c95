// The rule for a middle key, for a learner whose code does not seem to have it.
#include <cstddef>
#include <cstdlib>
#include <string>

#include "examine/attempt.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "report/page.hpp"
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

bool is_a_wrong_choice(const Trial& failure) {
    const std::string& answer = failure.answer()->text;
    if (answer.size() != failure.input.keys.size()) return false;
    const std::size_t press = press_of_interest(failure);
    return (answer[press] == 'L' || answer[press] == 'R') &&
           is_in_the_middle(failure.input.keys[press]);
}

std::string the_rule(const Page& page, const Trial& failure) {
    const std::size_t press = press_of_interest(failure);
    const auto [state, key] = play(failure.input).at(press).situation;
    return page.word(say::wrong_choice_fix, nth(press + 1), key, state.left,
                     rows_plus_columns(state.left, key), state.right,
                     rows_plus_columns(state.right, key));
}

}  // namespace keypad
