// Wrong attempts that need no compiler.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "mistakes/mistakes.hpp"
#include "problem/rules.hpp"

namespace keypad {

// The likeliest mistake with this id.
inline const Mistake& mistake(std::string_view id) {
    const auto found = std::ranges::find(catalogue(), id, &Mistake::id);
    return catalogue().at(found - catalogue().begin());
}

// Follows the rules in every situation but one.
struct Fault {
    Situation situation;
    Thumb letter;
    State lands;

    std::string answer(const Input& input) const {
        std::string letters;
        State state{input.hand};
        for (const Key key : input.keys) {
            const Press right = press({state, key});
            letters += static_cast<char>(right.situation == situation ? letter : right.thumb);
            state = right.situation == situation ? lands : right.after();
        }
        return letters;
    }
};

inline Fault wrong_letter_in(Situation situation) {
    const Thumb wrong = other(press(situation).thumb);
    return {situation, wrong, situation.state.after(wrong, situation.key)};
}

inline Fault landing_in(Situation situation, State lands) {
    return {situation, press(situation).thumb, lands};
}

}  // namespace keypad
