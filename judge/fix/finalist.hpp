// A finalist is a set of edits that passes every probe. Code that it leaves unused is deleted too.
// It is then refused if a teacher would object to it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <vector>

#include "examine/watched.hpp"
#include "fix/bench.hpp"
#include "fix/edits.hpp"
#include "fix/fix.hpp"
#include "fix/switchboard.hpp"
#include "source/code.hpp"

namespace keypad {

// A file that has been built with its edits behind switches.
struct SwitchedFile {
    const Editor& editor;
    const std::vector<Edit>& edits;
    const Switchboard& board;
    Bench& bench;
    const Brief& brief;
    std::vector<std::size_t> deletions = {};  // the edits that only delete, the largest first
    std::function<bool(const Switches&)> passes = {};  // the sample and the probes

    // What runs on all the probes. That takes long, so it is done once for each setting.
    std::function<const Watched&(const Switches&)> on_the_probes = {};

    // The first stretch of code that it deletes.
    ByteSpan bytes_of(std::size_t deletion) const { return edits[deletion].splices[0].bytes; }

    bool edits_code(const Switches& fix, TokenSpan span) const {
        for (const std::size_t number : fix)
            for (const Splice& each : edits[number].splices)
                if (editor.code.bytes(span).overlaps(each.bytes)) return true;
        return false;
    }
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
    Switches switches;
    std::vector<Splice> gone;  // all that it deletes, with the leftovers
    Fix fix;
    int cost = 0;
    std::vector<ByteSpan> dead_code = {};
};

inline bool covers(const std::vector<Splice>& splices, ByteSpan bytes) {
    return std::ranges::any_of(splices, [&](const Splice& it) { return it.bytes.contains(bytes); });
}

// False for a position beyond either end of the code.
inline bool covers(const std::vector<Splice>& splices, const Code& code, std::size_t token) {
    return token < code.tokens.size() && covers(splices, code.tokens[token].bytes);
}

// else { go(); }   ->   go();   once the else, or the test, is gone
struct Unbraced {
    std::vector<Splice> braces;
    std::vector<ByteSpan> spaces;  // that indented the lines between them
    std::vector<LineRange> lines;
};

Unbraced without_bare_braces(const Editor& editor, const std::vector<Splice>& gone);

// Also deletes the code, the braces and the variables that served only what the fix deletes.
Finalist with_its_leftovers(const SwitchedFile& file, Switches fix);

// Whether code that it keeps has lost its use.
bool leaves_code_idle(const SwitchedFile& file, const Finalist& finalist);

// For each statement that it keeps and that never runs, the if around it. A guard does not count.
// Also a term that is never true, in a test that it makes longer.
std::vector<ByteSpan> dead_code_of(const SwitchedFile& file, const Finalist& finalist);

// Whether it changes code that could put a global back to its start, or the test around such code.
bool edits_a_reset(const SwitchedFile& file, const Switches& fix);

// Whether a teacher would object to it, for that reason or another.
bool is_refused(const SwitchedFile& file, const Finalist& finalist);

}  // namespace keypad
