// Tries small edits of a learner's file, and chooses one that makes it pass.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "examine/attempt.hpp"
#include "examine/watched.hpp"
#include "fix/bench.hpp"
#include "mistakes/mistakes.hpp"
#include "problem/rules.hpp"

namespace keypad {

// Some neighbouring lines, before and after. Lines that are only added come after `line`.
struct Hunk {
    std::size_t line;
    std::vector<std::string> removed;
    std::vector<std::string> added;
    std::size_t change = 0;                // which one it belongs to, from 1
    std::vector<std::string> before = {};  // the lines that they follow, if lines are only added

    bool is_a_leftover() const { return change == 0; }  // it served only code that the fix deletes

    bool changes(std::size_t number) const {
        return line <= number && number < line + removed.size();
    }
};

struct LineRange {
    std::size_t first;
    std::size_t last;
};

struct Fix {
    std::string text;
    std::vector<Hunk> hunks;
    std::vector<Subject> subjects;          // one for each change
    std::vector<LineRange> outdented = {};  // the hunks do not show this
    bool edits_a_reset = false;             // so state that shows only now may be its own doing

    // Where a line of the learner's file is in the fixed text.
    std::size_t moved(std::size_t line) const {
        std::size_t now = line;
        for (const Hunk& each : hunks)
            if (each.line < line && !each.changes(line))
                now = now + each.added.size() - each.removed.size();
        return now;
    }
};

// How the search for a fix went.
enum class Search : std::uint8_t {
    NotAsked,
    TooLarge,
    Unsafe,  // the file could write a file or run a command, so no edit of it is run
    Unreadable,
    Unfaithful,  // with no edit on, the switched build does not answer as the plain build does
    OutOfTime,
    Refused,  // by the system, as when the disk is full
    Done      // it ran to its end, with or without a fix
};

// What the search is told about a file.
struct Brief {
    std::vector<Input> probes;
    Trial failure;
    std::vector<Answered> plain = {};             // answers that the switched build must give too
    std::vector<std::string_view> suspects = {};  // ids; edits that could mend them are tried first
    bool keeps_state = false;  // so each input needs a process, and fewer edits can be tried
    bool may_edit = true;      // if not, the file is only built to be watched
};

struct Searched {
    Search search;
    std::optional<Watchpoints> watchpoints = {};  // if it was built, and so can be watched
};

// After a last resort, the search goes on, but only among fixes with as many changes.
enum class FixChoice : std::uint8_t { Made, OnlyALastResort, NoneWillDo };

// Is given the fixes that pass in the switched build, best first, to judge as ordinary files.
using FixChooser = std::function<FixChoice(const std::vector<Fix>&)>;

Searched search(const std::string& text, const Brief& brief, Bench& bench,
                const FixChooser& chooser);

// Builds the file with no edit. Nothing if it cannot be read or built.
std::optional<Watchpoints> build_to_watch(const std::string& text, Bench& bench);

}  // namespace keypad
