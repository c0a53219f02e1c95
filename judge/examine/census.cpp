#include "examine/census.hpp"

#include <algorithm>

#include "rules/inputs.hpp"

namespace keypad {
namespace {

int squared_straight_line(Key from, Key to) {
    const int rows = cell_of(from).row - cell_of(to).row;
    const int columns = cell_of(from).column - cell_of(to).column;
    return rows * rows + columns * columns;
}

std::string straight_line_answer(const Input& input) {
    std::string answer;
    State state{input.hand};
    for (const Key key : input.keys) {
        Thumb thumb = press({state, key}).thumb;
        if (cell_of(key).column == 1) {
            const int left = squared_straight_line(state.left, key);
            const int right = squared_straight_line(state.right, key);
            const bool use_left = left == right ? state.hand == Hand::Left : left < right;
            thumb = use_left ? Thumb::Left : Thumb::Right;
        }
        state = state.after(thumb, key);
        answer += static_cast<char>(thumb);
    }
    return answer;
}

bool fits(Pattern pattern, const Trial& failure) {
    const std::vector<Press> played = play(failure.input);
    const auto [state, key] = played.back().situation;
    const auto is_tie = [](const Press& each) { return each.reason == Reason::Tie; };
    switch (pattern) {
        case Pattern::AlreadyOnTheKey: return state.left == key || state.right == key;
        case Pattern::StraightLine:
            return failure.outcome.answer == straight_line_answer(failure.input);
        case Pattern::Tie: return is_tie(played.back());
        case Pattern::TieOrAfterOne: return std::ranges::any_of(played, is_tie);
        case Pattern::ZeroKey:
            return key == Key{0} || state.left == Key{0} || state.right == Key{0};
    }
    return false;
}

std::vector<Pattern> patterns_of(const std::vector<Trial>& failures) {
    const auto holds = [&](Pattern pattern) {
        return !failures.empty() && std::ranges::all_of(failures, [&](const Trial& each) {
            return fits(pattern, each);
        });
    };
    std::vector<Pattern> patterns;
    for (const Pattern pattern :
         {Pattern::AlreadyOnTheKey, Pattern::StraightLine,
          holds(Pattern::Tie) ? Pattern::Tie : Pattern::TieOrAfterOne, Pattern::ZeroKey})
        if (holds(pattern)) patterns.push_back(pattern);
    return patterns;
}

}  // namespace

Census take_census(const Attempt& attempt) {
    Census census;
    for (const Route& route : routes()) {
        Trial trial = run(attempt, route.input);
        if (trial.verdict() == Verdict::AC) continue;
        if (trial.hit_a_limit()) {
            census.cut_short_by = std::move(trial);
            return census;
        }
        const std::size_t last = route.input.keys.size() - 1;
        if (trial.wrong_press().value_or(last) < last) {
            ++census.unreached;
        } else {
            census.failures.push_back(std::move(trial));
        }
    }
    census.patterns = patterns_of(census.failures);
    return census;
}

}  // namespace keypad
