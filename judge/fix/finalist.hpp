// What happens to some edits once they pass: they take their leftovers along, and may be refused.
#pragma once

#include "fix/switchboard.hpp"

namespace keypad {

// A file that has been built with its edits behind switches.
struct SwitchedFile {
    const Editor& editor;
    const std::vector<Edit>& edits;
    const Switchboard& board;
    Bench& bench;
    const std::vector<Input>& probes;
    std::vector<std::size_t> deletions;           // the edits that only delete, the largest first
    std::function<bool(const Switches&)> passes;  // the sample and the probes

    // The first stretch of code that it deletes.
    ByteSpan bytes_of(std::size_t deletion) const { return edits[deletion].splices[0].bytes; }
};

inline Switches operator+(Switches some, const Switches& more) {
    some.insert(more.begin(), more.end());
    return some;
}

inline Switches without(Switches some, std::size_t number) {
    some.erase(number);
    return some;
}

struct Finalist {
    Switches switches;  // the leftovers too
    Fix fix;
    int cost = 0;
};

// Also deletes the code and the variables that served only what the fix deletes.
Finalist with_its_leftovers(const SwitchedFile& file, Switches fix);

// Whether code that it keeps has lost its use, or a teacher would object for another reason.
bool is_refused(const SwitchedFile& file, const Finalist& finalist);

}  // namespace keypad
