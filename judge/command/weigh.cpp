// Sets what the compiler, the runs and the fix show against each other, so that only what holds is
// said.
#include "command/pipeline.hpp"

namespace keypad {
namespace {

bool has(const std::vector<Hazard>& hazards, HazardKind kind) {
    return std::ranges::count(hazards, kind, &Hazard::kind) > 0;
}

std::size_t how_many(const JudgedFile& file, HazardKind kind) {
    return std::ranges::count(file.hazards, kind, &Hazard::kind) +
           std::ranges::count(file.notes, kind, &Hazard::kind);
}

void doubt_what_came_by_luck(const JudgedFile& file, Examination& examination) {
    // An input that stopped the plain build too gave no answer to be misled by.
    const auto gave_an_answer = [&](const Hazard& it) {
        const std::optional<Trial>& stopped = examination.also_stopped;
        return it.kind != HazardKind::Narrowing && !(stopped && it.input == stopped->input);
    };
    if (std::ranges::any_of(file.hazards, gave_an_answer)) examination.explanations.clear();

    if (how_many(file, HazardKind::Unset) + how_many(file, HazardKind::MaybeUnset) +
            how_many(file, HazardKind::Unstable) ==
        0)
        return;
    examination.kept_state.reset();  // what an earlier call left on the stack is no global to reset
    const auto is_of_the_start = [](const Explanation& it) {
        return std::ranges::count(it.mistakes, "start", &Mistake::kind) > 0;
    };
    if (std::ranges::any_of(examination.explanations, is_of_the_start))
        examination.explanations.clear();
}

}  // namespace

void weigh_warnings(const std::vector<Hazard>& warnings,
                    const std::optional<std::vector<Hazard>>& complaints, JudgedFile& file) {
    auto* examination = std::get_if<Examination>(&file.result);
    std::vector<Hazard> seen = complaints.value_or(std::vector<Hazard>{});
    if (examination && examination->finding &&
        std::holds_alternative<Erratic>(*examination->finding))
        std::erase_if(seen, [](const Hazard& it) {
            return it.kind == HazardKind::Unstable;
        });  // so is one build
    const bool read_unset = has(seen, HazardKind::Unset) || has(seen, HazardKind::Unstable);
    file.check_left_out = !complaints;
    for (const Hazard& each : warnings) {
        const bool suspected = each.kind == HazardKind::MaybeUnset;
        // g++ suspects every search that fills in a row and a column, and these runs have cleared
        // it.
        const bool cleared = suspected && complaints && seen.empty() && file.passed();
        if (each.kind == HazardKind::Unset || each.kind == HazardKind::Narrowing ||
            (suspected && read_unset)) {
            file.hazards.push_back(each);
        } else if (!cleared && !has(seen, each.kind)) {
            file.notes.push_back(each);
        }
    }
    // A declaration says more than where its variable was read, or than that two builds differ.
    const bool declared =
        has(file.hazards, HazardKind::Unset) || has(file.hazards, HazardKind::MaybeUnset);
    for (const Hazard& each : seen)
        if (!declared || (each.kind != HazardKind::Unset && each.kind != HazardKind::Unstable))
            file.hazards.push_back(each);

    if (examination) doubt_what_came_by_luck(file, *examination);
}

bool is_an_improvement(const Fix& /*fix*/, const JudgedFile& fixed, const JudgedFile& file) {
    return fixed.passed() && (file.check_left_out || !fixed.check_left_out) &&
           std::ranges::all_of(fixed.hazards,
                               [&](const Hazard& it) { return has(file.hazards, it.kind); });
}

void weigh_fix(const JudgedFile& fixed, JudgedFile& file) {
    auto& examination = std::get<Examination>(file.result);
    if (!std::get<Examination>(fixed.result).kept_state) examination.kept_state.reset();
    file.hazard_outlives_the_fix = !fixed.hazards.empty();
    std::erase_if(file.notes, [&](const Hazard& it) {
        // g++'s suspicions come and go, and a fixed file that passes is cleared of them anyway.
        const auto changes_it = [&](const Hunk& hunk) { return hunk.changes(it.line); };
        const bool mended = it.kind == HazardKind::MaybeUnset
                                ? std::ranges::any_of(file.fix->hunks, changes_it)
                                : it.kind != HazardKind::Other && how_many(fixed, it.kind) == 0;
        if (mended) file.hazards.push_back(it);
        return mended || it.kind == HazardKind::MaybeUnset;
    });

    const auto is_mended = [&](const Explanation& it) {
        return std::ranges::all_of(file.fix->subjects, [&](std::string_view subject) {
            return std::ranges::any_of(
                it.mistakes, [&](const Mistake* each) { return each->id.starts_with(subject); });
        });
    };
    if (std::ranges::any_of(examination.explanations, is_mended))
        std::erase_if(examination.explanations, std::not_fn(is_mended));
}

}  // namespace keypad
