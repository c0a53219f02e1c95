// What the text from fix/switchboard.cpp calls. It goes before the learner's code, so its names are
// odd ones, and it is C++11.
#pragma once

#include <stdlib.h>  // NOLINT(modernize-deprecated-headers): these names are used without std::

#include "switches.hpp"

static KeypadBoard* const keypad_board =
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the host passes an address in its environment
    (KeypadBoard*)strtoull(getenv("KEYPAD_BOARD"), nullptr, 16);

#define KEYPAD_ON(edit) (keypad_board->is_on[edit])

// Counts a statement.
inline void keypad_ran(int record) {
    ++keypad_board->records[record].times;
    keypad_board->records[record].clock = ++keypad_board->clock;
    if (keypad_board->clock > keypad_board->fuel) _Exit(1);
}

// Only a number is noted. Any other value becomes this.
struct KeypadOther {
    template <class Value>
    KeypadOther(const Value& /*value*/) {}
};

inline void keypad_note(int /*record*/, int /*side*/, KeypadOther /*value*/) {}

inline void keypad_note(int record, int side, double number) {
    keypad_board->records[record].times += side;
    keypad_board->records[record].sides[side] = number;
}

// Notes one side of a comparison.
template <class Value>
Value keypad_saw(int record, int side, Value value) {
    keypad_note(record, side, value);
    return value;
}
