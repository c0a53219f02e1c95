// All that is found about one file, as data.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "examine/attempt.hpp"
#include "examine/examine.hpp"
#include "execute/diagnostics.hpp"
#include "fix/fix.hpp"
#include "problem/sentence.hpp"
#include "source/compile_error.hpp"
#include "source/survey.hpp"
#include "words/causes.hpp"

namespace keypad {

using Trials = std::vector<Trial>;

// The faults that the fixed copy still has. The lines are those of the learner's file.
struct LeftByTheFix {
    std::vector<Hazard> hazards = {};
    std::optional<SecondCall> kept_state = {};

    bool empty() const { return hazards.empty() && !kept_state; }
};

// How many of the user's own cases the checked build had time for.
struct PartlyChecked {
    std::size_t checked;
    std::size_t cases;
};

// Where a report gives the rule for a middle key.
enum class Rule : std::uint8_t {
    LeftOut,
    BeforeTheFinding,  // no line was seen to compare distances, and the report says so
    AfterTheFinding
};

// All that keypad finds out about a learner's file: command/ fills it in, and report/ words it.
struct JudgedFile {
    std::string path;
    std::variant<Examination, Trials, CompileError, Refusal> result = {};  // Trials, for a trace
    std::vector<Hazard> hazards = {};  // that are known to matter
    std::vector<Hazard> notes = {};    // the compiler's other warnings
    bool check_left_out = false;
    std::optional<PartlyChecked> partly_checked = {};
    std::string compiler = {};

    Survey survey = {};

    std::optional<Fix> fix = {};
    Search search = Search::NotAsked;
    std::optional<Path> path_taken = {};  // these four, if there is no fix
    std::optional<TheirDistances> distances = {};
    bool saw_no_distances = false;  // we looked, and no line compared any at the wrong press
    Rule rule = Rule::LeftOut;
    std::optional<Unfinished> unfinished = {};   // for a TLE or an MLE
    std::optional<Unfinished> hidden_loop = {};  // the details of that hazard, if they are wanted
    LeftByTheFix left_by_the_fix = {};
    std::optional<Phrase> saving = {};  // how --save-fix went

    const Refusal* refusal() const { return std::get_if<Refusal>(&result); }

    // One that the optimiser removes, and that does not finish without it.
    bool has_a_hidden_loop() const {
        return std::ranges::any_of(hazards, is_a_hidden_loop, &Hazard::kind);
    }

    bool reads_an_unset_value() const {
        return std::ranges::any_of(hazards, suggests_an_unset_value, &Hazard::kind);
    }

    bool passed() const {
        if (const auto* trials = std::get_if<Trials>(&result))
            return std::ranges::all_of(*trials,
                                       [](const Trial& it) { return it.verdict() == Verdict::AC; });
        const auto* examination = std::get_if<Examination>(&result);
        return examination != nullptr && examination->verdict() == Verdict::AC;
    }

    bool passed_by_luck() const { return passed() && !hazards.empty(); }
};

}  // namespace keypad
