// Mistaken attempts, each told as a departure from the rules.
#pragma once

#include <cmath>
#include <functional>

#include "rules/rules.hpp"

namespace keypad {

struct Move {
    Thumb thumb;
    bool thumb_follows = true;
};

// Given the press that the rules would make from where the attempt has its thumbs.
using Mistake = std::function<Move(const Press&)>;

inline std::string answer_with(const Mistake& mistake, const Input& input) {
    std::string answer;
    State state{input.hand};
    for (const Key key : input.keys) {
        const Move move = mistake(press({state, key}));
        if (move.thumb_follows) state = state.after(move.thumb, key);
        answer += static_cast<char>(move.thumb);
    }
    return answer;
}

inline Thumb other(Thumb thumb) { return thumb == Thumb::Left ? Thumb::Right : Thumb::Left; }

inline Move neighbour_check(const Press& right) {
    const auto [state, key] = right.situation;
    const bool fooled =
        right.reason == Reason::AlreadyOnTheKey && distance(state.left, state.right) == 1;
    return {fooled ? other(right.thumb) : right.thumb};
}

inline Move stuck_after_a_tie(const Press& right) {
    return {right.thumb, right.reason != Reason::Tie};
}

inline Mistake measuring_with(double (*measure)(Key from, Key to)) {
    return [measure](const Press& right) -> Move {
        if (right.reason == Reason::SideColumn) return {right.thumb};
        const auto [state, key] = right.situation;
        const double lead = measure(state.right, key) - measure(state.left, key);
        return {lead > 0 || (lead == 0 && state.hand == Hand::Left) ? Thumb::Left : Thumb::Right};
    };
}

inline double straight_line(Key from, Key to) {
    return std::hypot(cell_of(from).row - cell_of(to).row,
                      cell_of(from).column - cell_of(to).column);
}

inline double digit_difference(Key from, Key to) {
    return std::abs(static_cast<int>(from) - static_cast<int>(to));
}

// As if 0 were in the same row as 8, for a thumb that comes from above.
inline double zero_too_near(Key from, Key to) {
    return distance(from, to == Key{0} && cell_of(from).row < 3 ? Key{8} : to);
}

inline Mistake wrong_letter_in(Situation faulty) {
    return [faulty](const Press& right) -> Move {
        return {right.situation == faulty ? other(right.thumb) : right.thumb};
    };
}

inline Mistake stuck_in(Situation faulty) {
    return [faulty](const Press& right) -> Move {
        return {right.thumb, right.situation != faulty};
    };
}

}  // namespace keypad
