// Findings to text. It runs nothing and parses nothing.
#pragma once

#include <algorithm>

#include "compare/compare.hpp"
#include "examine/examine.hpp"
#include "execute/diagnostics.hpp"
#include "report/page.hpp"
#include "source/survey.hpp"
#include "words/refusals.hpp"

namespace keypad {

using Trials = std::vector<Trial>;

// All that keypad finds out about a learner's file: command/ fills it in, and this folder words it.
struct JudgedFile {
    std::string path;
    std::variant<Examination, Trials, CompileError, Refusal> result = {};  // Trials, for a trace
    std::vector<Hazard> hazards = {};  // that are known to matter
    std::vector<Hazard> notes = {};    // the compiler's other warnings
    bool check_left_out = false;
    std::string compiler = {};

    Survey survey = {};

    // How the search for a fix went. Done means that it ran to its end, with or without a fix.
    enum class Search : std::uint8_t {
        NotAsked,
        TooLarge,
        Unsafe,
        Unreadable,
        OutOfTime,
        Refused,
        Done
    };
    Search search = Search::NotAsked;
    std::optional<Fix> fix = {};
    std::optional<TheirDistances> distances = {};  // if there is no fix
    bool hazard_outlives_the_fix = false;
    std::optional<Phrase> saving = {};  // how --save-fix went

    const Refusal* refusal() const { return std::get_if<Refusal>(&result); }

    bool passed() const {
        if (const auto* trials = std::get_if<Trials>(&result))
            return std::ranges::all_of(*trials,
                                       [](const Trial& it) { return it.verdict() == Verdict::AC; });
        const auto* examination = std::get_if<Examination>(&result);
        return examination != nullptr && examination->verdict() == Verdict::AC;
    }

    bool might_be_fixed() const {
        const auto* examination = std::get_if<Examination>(&result);
        return examination != nullptr &&
               (examination->verdict() == Verdict::WA || examination->verdict() == Verdict::RE);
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

// The last line starts with the verdict.
// `all` prints long inputs whole. A refusal is for the caller to report.
void print_judged_file(const Page& page, const JudgedFile& file, bool all);

// A study group's files, a row each.
void print_judged_files(const Page& page, const std::vector<JudgedFile>& files);

void print_comparisons(const Page& page, const std::vector<Comparison>& comparisons);

// The first comparison, of the official examples, in full; the rest summed up.
void print_front_page(const Page& page, const std::vector<Comparison>& comparisons);

void print_naive_trace(const Page& page, const Input& input);

}  // namespace keypad
