// All that keypad finds out about a learner's file: assess.cpp fills it in, and report/ words it.
#pragma once

#include <algorithm>

#include "examine/examine.hpp"
#include "execute/diagnostics.hpp"
#include "execute/source.hpp"
#include "words/refusal.hpp"

namespace keypad {

using Trials = std::vector<Trial>;

struct Assessment {
    std::string path;
    std::variant<Judgement, Trials, CompileError, Refusal> result = {};  // Trials, for a trace
    std::vector<Hazard> hazards = {};   // that can change an answer
    std::vector<Hazard> warnings = {};  // the others, if CXXFLAGS asked for them
    bool check_left_out = false;
    std::string compiler = {};

    const Refusal* refusal() const { return std::get_if<Refusal>(&result); }

    bool passed() const {
        if (const auto* trials = std::get_if<Trials>(&result))
            return std::ranges::all_of(*trials,
                                       [](const Trial& it) { return it.verdict() == Verdict::AC; });
        const auto* judgement = std::get_if<Judgement>(&result);
        return judgement != nullptr && judgement->verdict() == Verdict::AC;
    }

    bool crashed() const {
        if (const auto* trials = std::get_if<Trials>(&result))
            return std::ranges::any_of(*trials, &Trial::crashed);
        const auto* judgement = std::get_if<Judgement>(&result);
        if (judgement == nullptr) return false;
        return judgement->verdict() == Verdict::RE ||
               (judgement->also_stopped && judgement->also_stopped->crashed());
    }
};

}  // namespace keypad
