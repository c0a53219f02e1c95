#include "evidence/weigh.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <iterator>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "evidence/judged_file.hpp"
#include "examine/attempt.hpp"
#include "examine/examine.hpp"
#include "execute/diagnostics.hpp"
#include "fix/fix.hpp"
#include "mistakes/mistakes.hpp"
#include "problem/rules.hpp"
#include "source/survey.hpp"
#include "words/causes.hpp"

namespace keypad {
namespace {

using enum HazardKind;

bool has(const std::vector<Hazard>& hazards, HazardKind kind) {
    return std::ranges::count(hazards, kind, &Hazard::kind) > 0;
}

bool has_anywhere(const JudgedFile& file, HazardKind kind) {
    return has(file.hazards, kind) || has(file.notes, kind);
}

bool has_a_mistake(const Explanation& explanation, Subject subject) {
    return std::ranges::any_of(explanation.mistakes,
                               [&](const Mistake* it) { return subject.covers(it->id); });
}

// The text can show the cause of what a tool has found.
Hazard with_its_cause(Hazard hazard, const Survey& survey) {
    if (hazard.kind == Bounds && survey.loops_past_the_end.contains(hazard.line))
        return {PastTheEnd, survey.loops_past_the_end.at(hazard.line), "", hazard.input};
    if (hazard.kind != Unset && hazard.kind != MaybeUnset) return hazard;
    // g++ can say Unset of a variable that a look-up always sets. Then the runs must decide.
    if (!hazard.input && survey.assigned_before_use.contains(hazard.line)) hazard.kind = MaybeUnset;
    std::string names;
    for (const auto& [name, line] : survey.never_set)
        if (line == hazard.line) names += (names.empty() ? "" : ", ") + name;
    return names.empty() ? hazard : Hazard{NeverSet, hazard.line, names};
}

// Several complaints can have one cause, and it is told once. One recursion can overflow the stack
// on any of its lines.
void add_once(std::vector<Hazard>& hazards, const Hazard& hazard) {
    const auto is_the_same = [&](const Hazard& it) {
        return it.kind == hazard.kind && (it.line == hazard.line || it.kind == Recursion);
    };
    if (std::ranges::none_of(hazards, is_the_same)) hazards.push_back(hazard);
}

bool may_read_an_unset_value(const JudgedFile& file) {
    return file.reads_an_unset_value() ||
           std::ranges::any_of(file.notes, suggests_an_unset_value, &Hazard::kind);
}

// Whether a hazard of the fixed file is this one of the file as written.
bool outlives(const Hazard& before, const Fix& fix, const Hazard& now) {
    return before.kind == now.kind && fix.moved(before.line) == now.line;
}

bool shows_new_state(const JudgedFile& fixed, const JudgedFile& file) {
    return !std::get<Examination>(fixed.result).is_free_of_state &&
           std::get<Examination>(file.result).is_free_of_state;
}

void doubt_what_came_by_luck(JudgedFile& file, Examination& examination) {
    // If the plain build stopped on that input too, the hazard spoilt no answer.
    const auto could_spoil_an_answer = [&](const Hazard& it) {
        const std::optional<Trial>& stopped = examination.also_stopped;
        return it.kind != Narrowing && !(stopped && it.input == stopped->input);
    };
    const auto is_of_the_start = [](const Explanation& it) {
        return has_a_mistake(it, about::start);
    };
    if (std::ranges::any_of(file.hazards, could_spoil_an_answer) ||
        (may_read_an_unset_value(file) &&
         std::ranges::any_of(examination.explanations, is_of_the_start)))
        examination.explanations.clear();

    // Undefined behaviour can read what an earlier call left in memory. That looks like state.
    const auto explains_the_change = [&](const Hazard& it) {
        return it.kind != Narrowing &&
               (!file.survey.may_have_state || it.input == examination.kept_state->second.input);
    };
    if (examination.kept_state && std::ranges::any_of(file.hazards, explains_the_change))
        examination.kept_state.reset();
}

}  // namespace

void weigh_warnings(const std::vector<Hazard>& warnings,
                    const std::optional<std::vector<Hazard>>& complaints, JudgedFile& file) {
    auto* examination = std::get_if<Examination>(&file.result);
    std::vector<Hazard> seen = complaints.value_or(std::vector<Hazard>{});
    // If one build gives different answers, it is no news that two builds do.
    if (examination && examination->finding &&
        std::holds_alternative<Erratic>(*examination->finding))
        std::erase_if(seen, [](const Hazard& it) { return it.kind == Unstable; });
    const auto is_only_a_doubt = [](const Hazard& it) { return may_only_be_slowness(it.kind); };
    std::ranges::copy_if(seen, std::back_inserter(file.notes), is_only_a_doubt);
    file.check_left_out = std::erase_if(seen, is_only_a_doubt) > 0 || !complaints;

    // g++ says MaybeUnset of many right files, so the runs decide whether it matters.
    const bool read_unset = has(seen, Unset) || has(seen, Unstable);
    const bool ran_cleanly = !file.check_left_out && seen.empty() && file.passed();
    for (const Hazard& warning : warnings) {
        const Hazard each = with_its_cause(warning, file.survey);
        const bool is_certain =
            each.kind == NeverSet || each.kind == Unset || each.kind == Narrowing;
        if (is_certain || (each.kind == MaybeUnset && read_unset)) {
            add_once(file.hazards, each);
        } else if (!(each.kind == MaybeUnset && ran_cleanly) && !has(seen, warning.kind)) {
            file.notes.push_back(each);
        }
    }
    // The line that declares an unset variable helps more than the line that reads it.
    const bool has_the_declaration =
        std::ranges::any_of(file.hazards, is_an_unset_value, &Hazard::kind);
    for (const Hazard& each : seen)
        if (!has_the_declaration || (each.kind != Unset && each.kind != Unstable))
            add_once(file.hazards, with_its_cause(each, file.survey));
    // A loop that does not finish leads the report.
    std::stable_partition(file.hazards.begin(), file.hazards.end(),
                          [](const Hazard& it) { return is_a_hidden_loop(it.kind); });

    if (examination) doubt_what_came_by_luck(file, *examination);
}

void weigh_assignments(JudgedFile& file) {
    const std::vector<TakenStep> shown = file.path_taken.value_or(Path{}).steps;
    std::erase_if(file.notes, [&](const Hazard& note) {
        const auto is_on_its_line = [&](const TakenStep& it) { return it.step.line == note.line; };
        const bool leads =
            note.kind == Assignment && (file.survey.assigns_a_plain_value.contains(note.line) ||
                                        std::ranges::any_of(shown, is_on_its_line));
        if (leads) file.hazards.push_back(note);
        return leads;
    });
}

std::vector<Answered> dependable_answers(const JudgedFile& file, const std::vector<Input>& inputs) {
    constexpr std::size_t longest_word = 5;  // "right"; the switched build has no room for more
    if (!file.hazards.empty() || may_read_an_unset_value(file)) return {};
    std::vector<Answered> answers = std::get<Examination>(file.result).answers;
    std::erase_if(answers, [&](const Answered& it) {
        return std::ranges::count(inputs, it.input) == 0 ||
               it.answer.size() > longest_word * it.input.keys.size();
    });
    return answers;
}

bool is_an_improvement(const Fix& fix, const JudgedFile& fixed, const JudgedFile& file) {
    // These name every member. So a new kind of finding does not compile until it is added here,
    // and whoever adds it must decide whether a fix may bring it.
    const auto& [path, result, hazards, notes, check_left_out, partly_checked, compiler, survey,
                 its_fix, search, path_taken, distances, saw_no_distances, rule, unfinished,
                 hidden_loop, left_by_the_fix, saving] = fixed;
    const auto& [answers, failure, kept_state, is_free_of_state, finding, explanations,
                 also_stopped, officials_passed, census] = std::get<Examination>(result);

    const auto is_an_old_hazard = [&](const Hazard& now) {
        return std::ranges::any_of(
            file.hazards, [&](const Hazard& before) { return outlives(before, fix, now); });
    };
    const auto is_an_old_note = [&](const Hazard& now) {
        return now.kind == Other || has_anywhere(file, now.kind);
    };
    // State that only a fix shows must be told, and must not come from an edit of a reset.
    const bool adds_state = shows_new_state(fixed, file) && (fix.edits_a_reset || !kept_state);
    const bool loses_the_check = check_left_out && !file.check_left_out;
    return !failure && !adds_state && !loses_the_check &&
           std::ranges::all_of(hazards, is_an_old_hazard) &&
           std::ranges::all_of(notes, is_an_old_note);
}

FaultLeft fault_left_in(const JudgedFile& fixed, const JudgedFile& file) {
    if (shows_new_state(fixed, file)) return FaultLeft::StateThatWasHidden;
    const auto was_seen_in_a_run = [](const Hazard& it) { return it.input.has_value(); };
    return std::ranges::any_of(fixed.hazards, was_seen_in_a_run) ? FaultLeft::AnOldComplaint
                                                                 : FaultLeft::None;
}

void weigh_fix(const JudgedFile& fixed, JudgedFile& file) {
    auto& examination = std::get<Examination>(file.result);
    file.left_by_the_fix.kept_state = std::get<Examination>(fixed.result).kept_state;
    examination.kept_state.reset();
    std::erase_if(file.hazards, [&](const Hazard& before) {
        const bool is_left = std::ranges::any_of(
            fixed.hazards, [&](const Hazard& now) { return outlives(before, *file.fix, now); });
        if (is_left) file.left_by_the_fix.hazards.push_back(before);
        return is_left;
    });
    std::erase_if(file.notes, [&](const Hazard& it) {
        // Any file that passes has its MaybeUnset notes dropped. So such a note is known to matter
        // only if the fix changes its line. To delete an unused variable proves nothing.
        const auto changes_it = [&](const Hunk& hunk) {
            return hunk.changes(it.line) && !hunk.is_a_leftover();
        };
        const bool mended = it.kind == MaybeUnset
                                ? std::ranges::any_of(file.fix->hunks, changes_it)
                                : it.kind != Other && !has_anywhere(fixed, it.kind);
        if (mended) add_once(file.hazards, it);
        return mended || it.kind == MaybeUnset;
    });

    // Learners read the first lines, so a change on a line that is known to matter goes first.
    std::vector<Hunk>& hunks = file.fix->hunks;
    std::stable_partition(hunks.begin(), hunks.end(), [&](const Hunk& hunk) {
        return std::ranges::any_of(file.hazards,
                                   [&](const Hazard& it) { return hunk.changes(it.line); });
    });

    const auto is_mended = [&](const Explanation& it) {
        return std::ranges::all_of(file.fix->subjects,
                                   [&](Subject subject) { return has_a_mistake(it, subject); });
    };
    if (std::ranges::any_of(examination.explanations, is_mended))
        std::erase_if(examination.explanations, std::not_fn(is_mended));
}

}  // namespace keypad
