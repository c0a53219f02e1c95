// Tries small edits of a learner's file, and chooses one that makes it pass.
#pragma once

#include <functional>

#include "examine/watched.hpp"

namespace keypad {

// Some neighbouring lines, before and after. Lines that are only added come after `line`.
struct Hunk {
    std::size_t line;
    std::vector<std::string> removed;
    std::vector<std::string> added;
    bool repeats = false;  // an earlier hunk's change, in a copy of that code

    bool changes(std::size_t number) const {
        return line <= number && number < line + removed.size();
    }
};

struct Fix {
    std::string text;
    std::vector<Hunk> hunks;

    // For each change, the start of the ids that it could mend, such as "tie/". Empty means any id.
    std::vector<std::string_view> subjects;

    // Where a line of the learner's file is in the fixed text.
    std::size_t moved(std::size_t line) const {
        std::size_t now = line;
        for (const Hunk& each : hunks)
            if (each.line < line && !each.changes(line))
                now = now + each.added.size() - each.removed.size();
        return now;
    }
};

// What the search needs a compiler for.
struct Bench {
    // Builds a text that has edits behind switches. Returns the compiler's errors, if any.
    std::function<std::optional<std::string>(const std::string& text)> build;

    // What that build answers under each setting.
    std::function<std::vector<Answers>(const std::vector<Switches>&, const std::vector<Input>&)>
        run;

    // The same for one setting, with a record of what ran.
    std::function<Watched(const Switches&, const std::vector<Input>&)> watch;

    // If so, each input needs a process of its own, and fewer edits can be tried.
    bool keeps_state = false;

    bool may_edit = true;  // if not, the file is only built to be watched
};

struct Searched {
    // Those that pass in the switched build, best first. Each must still pass as an ordinary file.
    std::vector<Fix> fixes;
    std::vector<ComparedPair> pairs;  // that the switched build records
};

// Nothing if the file could not be read, or not be built with switches. Edits that could mend the
// `suspects`, which are ids of mistakes, are tried first.
std::optional<Searched> search(const std::string& text,
                               const std::vector<std::string_view>& suspects,
                               const std::vector<Input>& probes, const Bench& bench);

}  // namespace keypad
