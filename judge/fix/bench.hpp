// What the search needs in order to try edits: one build that has them all, each behind a switch.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "examine/watched.hpp"
#include "problem/rules.hpp"

namespace keypad {

inline constexpr std::size_t most_edits = 2500;  // in one build

using Switches = std::set<std::size_t>;  // the numbers of the edits that are on

// The switches after those of the edits each skip a statement.
constexpr std::size_t skip(std::size_t statement) { return most_edits + statement; }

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
