// A fix can pass merely by leaving wrong code with nothing to do, as d > 4 for d < 4 does to a
// loop. That would teach the wrong lesson. The learner is told to delete the code, or gets no fix.
#pragma once

#include <functional>

#include "fix/switchboard.hpp"

namespace keypad {

// A file that has been built with its edits behind switches.
struct SwitchedFile {
    const Editor& editor;
    const std::vector<Edit>& edits;
    const Switchboard& board;
    Bench& bench;
    const std::vector<Input>& probes;
    std::vector<Input> sample;                    // a few quick inputs, tried before the probes
    std::vector<std::size_t> deletions;           // the edits that only delete, the smallest first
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
    Fix fix;
    int cost;
};

// The ways to show a fix that passes, best first. None if each of them would leave code idle.
std::vector<Finalist> without_idle_code(const SwitchedFile& file, const Switches& fix);

// Deletions of the code and the variables that served only what the fix deletes.
std::vector<Splice> leftovers_of(const SwitchedFile& file, Switches fix);

}  // namespace keypad
