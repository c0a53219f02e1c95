// Reads what compilers and sanitizers print about a learner's file.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "fix/bench.hpp"
#include "problem/rules.hpp"
#include "source/compile_error.hpp"
#include "source/source.hpp"
#include "words/causes.hpp"

namespace keypad {

inline bool is_an_unset_value(HazardKind kind) {
    return kind == HazardKind::NeverSet || kind == HazardKind::Unset ||
           kind == HazardKind::MaybeUnset;
}

// When two builds give different answers, the usual cause is an unset value.
inline bool suggests_an_unset_value(HazardKind kind) {
    return is_an_unset_value(kind) || kind == HazardKind::Unstable;
}

inline bool is_a_hidden_loop(HazardKind kind) {
    return kind == HazardKind::HiddenLoop || kind == HazardKind::HiddenLoopWithNoLine;
}

// The checked build ran out of time, as that of a right file can.
inline bool may_only_be_slowness(HazardKind kind) {
    return kind == HazardKind::SlowLoop || kind == HazardKind::SlowOrEndless;
}

// A line that a tool has found fault with.
struct Hazard {
    HazardKind kind;
    std::size_t line;                 // 0 if the tool gave none
    std::string quote;                // the tool's own words, where they add something
    std::optional<Input> input = {};  // that showed it, if a run did
};

// The flags that turn on the warnings which can change an answer. g++ and clang++ both know them.
std::vector<std::string> warning_flags();

// Those at a line of `file`, each once. With `all`, harmless ones too.
std::vector<Hazard> read_warnings(const std::string& messages, const std::string& file, bool all);

bool has_error_in(const std::string& messages, const std::string& file);

// Later errors mostly follow from the first, and the library's lines are of no use to a learner.
CompileError first_error(const std::string& messages, const std::string& file,
                         const Source& source);

// For a text with switches that does not compile.
Blame read_blame(const std::string& messages);

// Moves a sanitizer's report out of what a run printed. Empty if there is none.
std::string take_sanitizer_report(std::string& printed);

// One for each report of a sanitizer in what a run printed.
std::vector<Hazard> read_complaints(const std::string& output, const std::string& file);

}  // namespace keypad
