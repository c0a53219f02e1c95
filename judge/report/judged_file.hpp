// All that keypad finds out about a learner's file: pipeline.cpp fills it in, and report/ words it.
#pragma once

#include <algorithm>

#include "examine/examine.hpp"
#include "execute/diagnostics.hpp"
#include "execute/source.hpp"
#include "words/refusal.hpp"

namespace keypad {

using Trials = std::vector<Trial>;

struct JudgedFile {
    std::string path;
    std::variant<Examination, Trials, CompileError, Refusal> result = {};  // Trials, for a trace
    std::vector<Hazard> hazards = {};   // that can change an answer
    std::vector<Hazard> warnings = {};  // the others, if CXXFLAGS asked for them
    bool check_left_out = false;
    std::string compiler = {};

    const Refusal* refusal() const { return std::get_if<Refusal>(&result); }

    bool passed() const {
        if (const auto* trials = std::get_if<Trials>(&result))
            return std::ranges::all_of(*trials,
                                       [](const Trial& it) { return it.verdict() == Verdict::AC; });
        const auto* examination = std::get_if<Examination>(&result);
        return examination != nullptr && examination->verdict() == Verdict::AC;
    }

    bool crashed() const {
        if (const auto* trials = std::get_if<Trials>(&result))
            return std::ranges::any_of(*trials, &Trial::crashed);
        const auto* examination = std::get_if<Examination>(&result);
        if (examination == nullptr) return false;
        return examination->verdict() == Verdict::RE ||
               (examination->also_stopped && examination->also_stopped->crashed());
    }
};

}  // namespace keypad
