// An attempt seen from inside. It is built with edits behind switches, and it records what it does.
#pragma once

#include <set>

#include "rules/rules.hpp"

namespace keypad {

inline constexpr std::size_t most_edits = 2500;  // in one build

using Switches = std::set<std::size_t>;    // the numbers of the edits that are on
using Answers = std::vector<std::string>;  // fewer than the inputs, if a run stopped

// What one statement or one comparison in the attempt's code did.
struct Record {
    std::size_t times = 0;
    std::array<double, 2> sides = {};  // of a comparison, the last time that it ran
};

// Some runs, seen from inside.
struct Watched {
    Answers answers;
    std::vector<Record> records;

    std::size_t times(std::size_t record) const {
        return record < records.size() ? records[record].times : 0;
    }
};

// Two values that the code compares or subtracts. They may be its two distances.
struct ComparedPair {
    std::size_t record;
    std::size_t line;
    std::array<std::string, 2> sides;    // as written
    std::optional<Thumb> first_by_name;  // if they are twins, such as dl and dr: whose the first is
};

}  // namespace keypad
