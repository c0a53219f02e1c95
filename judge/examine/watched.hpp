// An attempt seen from inside: which of its statements ran, and what it compared.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "problem/rules.hpp"

namespace keypad {

using Answers = std::vector<std::string>;  // fewer than the inputs, if a run stopped

// What one statement or one comparison in the attempt's code did.
struct Record {
    std::size_t times = 0;
    long clock = 0;  // how many statements had run, the last time that this one did
    std::array<double, 2> sides = {};  // of a comparison, the last time that it ran
};

// Some runs, seen from inside.
struct Watched {
    Answers answers;
    std::vector<Record> records;
    bool crashed = false;  // the last run did

    std::size_t times(std::size_t record) const {
        return record < records.size() ? records[record].times : 0;
    }

    // How many the last run made.
    long statements() const {
        return records.empty() ? 0 : std::ranges::max(records, {}, &Record::clock).clock;
    }

    void append(Watched later) {
        answers.insert(answers.end(), later.answers.begin(), later.answers.end());
        for (std::size_t i = 0; i < later.records.size(); ++i) later.records[i].times += times(i);
        records = std::move(later.records);
        crashed = later.crashed;
    }
};

using Watch = std::function<Watched(const Input&)>;  // runs the attempt with no edit
using WatchUpTo = std::function<Watched(const Input&, long statements)>;  // and then stops it

// Two values that the code compares or subtracts. They may be its two distances.
struct ComparedPair {
    std::size_t record;
    std::size_t line;
    std::array<std::string, 2> sides;         // as written
    bool are_twins = false;                   // such as dl and dr, or a and b
    std::optional<Thumb> first_by_name = {};  // whose the first is, if they say left and right
    std::size_t statement = 0;                // the record of the one that it is in
};

// What a report can show as having run: a statement, or only the head of an if, a loop or
// a switch.
struct Step {
    // A bare jump is dull, and so is a declaration that reads no variable.
    enum class Kind : std::uint8_t { Plain, Dull, If, Loop, Switch };

    std::size_t record;
    std::size_t line;
    std::string code;  // on one line
    Kind kind = Kind::Plain;
    // The record of what runs if the test is true. A switch has one for each statement of its
    // cases.
    std::vector<std::size_t> body = {};
    std::optional<std::size_t> outer_if = {};  // the record of the nearest if around it
    bool is_in_the_else = false;               // of that if
    std::size_t function = 0;                  // the record of the body that it is in
    bool is_a_recursive_call = false;
    bool is_a_do_loop = false;
    bool goes_over_a_range = false;  // as for (int n : numbers) does
    bool writes_text = false;        // and so perhaps the answer

    // How often its body ran in a run, or in a part of one. A switch adds up its statements.
    template <class Run>
    std::size_t entries(const Run& run) const {
        std::size_t sum = 0;
        for (const std::size_t each : body) sum += run.times(each);
        return sum;
    }
};

struct Watchpoints {
    std::vector<Step> steps;
    std::vector<ComparedPair> pairs;
};

}  // namespace keypad
