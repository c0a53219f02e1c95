// An attempt seen from inside. It is built with edits behind switches, and it records what it does.
#pragma once

#include <functional>
#include <set>

#include "problem/rules.hpp"

namespace keypad {

inline constexpr std::size_t most_edits = 2500;  // in one build

using Switches = std::set<std::size_t>;    // the numbers of the edits that are on
using Answers = std::vector<std::string>;  // fewer than the inputs, if a run stopped

// The switches after those of the edits each skip a statement.
constexpr std::size_t skip(std::size_t statement) { return most_edits + statement; }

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

    std::size_t times(std::size_t record) const {
        return record < records.size() ? records[record].times : 0;
    }
};

using Watch = std::function<Watched(const Input&)>;  // runs the attempt with no edit

// Two values that the code compares or subtracts. They may be its two distances.
struct ComparedPair {
    std::size_t record;
    std::size_t line;
    std::array<std::string, 2> sides;         // as written
    bool are_twins = false;                   // such as dl and dr, or a and b
    std::optional<Thumb> first_by_name = {};  // whose the first is, if they say left and right
};

// What a report can show as having run: a statement, or only the head of an if or a loop.
struct Step {
    // A bare jump is dull, and so is a declaration that reads no variable.
    enum class Kind : std::uint8_t { Plain, Dull, If, Loop };

    std::size_t record;
    std::size_t line;
    std::string code;  // on one line
    Kind kind = Kind::Plain;
    std::optional<std::size_t> body = {};      // the record of what runs if the test is true
    std::optional<std::size_t> outer_if = {};  // the record of the nearest if around it
    bool is_in_the_else = false;               // of that if
};

struct Watchpoints {
    std::vector<Step> steps;
    std::vector<ComparedPair> pairs;
};

// In a text with switches, each edit has a file name of its own, such as keypad_edit_7. So the
// compiler's errors say whose they are.
inline constexpr std::string_view edit_file = "keypad_edit_";
inline constexpr std::string_view original_file = "keypad_original";

struct Blame {
    std::set<std::size_t> edits;
    std::set<std::size_t> lines;  // of the learner's own code
};

// Builds a text that has edits behind switches, and runs it.
class Bench {
public:
    virtual ~Bench() = default;

    // Returns what the compiler's errors blame, or nothing if it has built the text.
    virtual std::optional<Blame> build(const std::string& text, std::size_t records) = 0;

    // The answers under each setting.
    virtual std::vector<Answers> run(const std::vector<Switches>& settings,
                                     const std::vector<Input>& inputs) = 0;

    // The same for one setting, with a record of what ran.
    virtual Watched watch(const Switches& switches, const std::vector<Input>& inputs) = 0;

    // Whether its time is up. It then runs nothing, so a missing answer proves nothing.
    virtual bool expired() const = 0;
};

}  // namespace keypad
