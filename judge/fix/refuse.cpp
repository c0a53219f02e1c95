// The fixes that pass, but that no teacher would give. Each example shows a refused fix.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "examine/attempt.hpp"
#include "examine/examine.hpp"
#include "examine/watched.hpp"
#include "fix/bench.hpp"
#include "fix/finalist.hpp"
#include "mistakes/mistakes.hpp"
#include "problem/rules.hpp"
#include "source/outline.hpp"

namespace keypad {
namespace {

// int left = 0;   ->   int left = 10;   where the learner's keypad has -1 for *
// A look-up is a test that is true only some of the times that it runs. If it finds less at
// every first press, then the new start is not on the learner's keypad.
bool starts_a_thumb_off_the_pad(const SwitchedFile& file, const Switches& fix) {
    const std::vector<Statement>& statements = file.editor.outline.statements;
    if (std::ranges::none_of(
            fix, [&](std::size_t it) { return file.edits[it].subject == about::start; }))
        return false;
    std::vector<std::size_t> presses_with_less(statements.size());
    for (const Key key : middle_keys) {
        const Watched before = file.bench.watch({}, {{{key}, Hand::Left}});
        const Watched after = file.bench.watch(fix, {{{key}, Hand::Left}});
        for (std::size_t i = 0; i < statements.size(); ++i) {
            const std::size_t test = statements[i].parent.value_or(i);
            const bool is_a_look_up = statements[test].kind == Statement::Kind::If &&
                                      before.times(i) < before.times(test);
            if (is_a_look_up && after.times(i) < before.times(i) &&
                after.times(test) >= before.times(test))
                ++presses_with_less[i];
        }
    }
    return std::ranges::count(presses_with_less, middle_keys.size()) > 0;
}

enum class Effect : std::uint8_t { TurnsThemRound, None };

// The learner's two distances at the last press of an input, if the fix has this effect on them.
std::optional<TheirDistances> distances_at(const Input& input, Effect effect,
                                           const SwitchedFile& file, const Switches& fix) {
    if (!is_in_the_middle(input.keys.back())) return std::nullopt;
    const Watch as_written = [&](const Input& it) { return file.bench.watch({}, {it}); };
    const Watched before = as_written(input);
    const Watched after = file.bench.watch(fix, {input});
    const auto has_the_effect = [&](const ComparedPair& pair) {
        if (before.times(pair.record) == 0 || after.times(pair.record) == 0) return false;
        const std::array<double, 2> was = before.records[pair.record].sides;
        const std::array<double, 2> now = after.records[pair.record].sides;
        if (effect == Effect::TurnsThemRound) return (was[0] - was[1]) * (now[0] - now[1]) < 0;
        return pair.are_twins && was == now;
    };
    const std::vector<ComparedPair> all = file.board.watchpoints().pairs;
    if (before.answers.empty() || std::ranges::none_of(all, has_the_effect)) return std::nullopt;
    std::vector<DistancePair> pairs = find_distance_pairs(all, as_written);
    std::erase_if(pairs, [&](const DistancePair& it) { return !has_the_effect(it.pair); });
    return find_distances(pairs, as_written, {input, {Answer{before.answers[0]}}});
}

// dl = steps(left, n);   ->   dl = steps(right, n);   and the same for dr, to suit if (dl > dr)
// if (dl < dr)           ->   if (dl < dr || ...)      to suit a dr that is one too small
// In the fixed copy, the two distances must put the thumbs in the true order. So a fix must not
// spoil distances that were right, nor work around those that were wrong. At a true tie they may
// differ, since a right attempt can give the hand a bonus.
bool leaves_distances_in_the_wrong_order(const SwitchedFile& file, const Switches& fix) {
    const Input& failing = file.brief.failure.input;
    const Input left_is_far_nearer = {{Key{1}, Key{2}}, Hand::Left};
    for (const Input& input : {failing, left_is_far_nearer}) {
        const auto turned = distances_at(input, Effect::TurnsThemRound, file, fix);
        if (turned && turned->in_the_right_order) return true;
    }
    if (play(failing).back().reason == Reason::Tie) return false;
    // A new rule for ties changes no distance, but the comparison that it rewrites is not recorded.
    Switches rest = fix;
    std::erase_if(rest, [&](std::size_t it) { return file.edits[it].subject == about::tie; });
    const auto unchanged = distances_at(failing, Effect::None, file, rest);
    return unchanged && !unchanged->in_the_right_order;
}

}  // namespace

bool is_refused(const SwitchedFile& file, const Finalist& finalist) {
    return starts_a_thumb_off_the_pad(file, finalist.switches) ||
           leaves_distances_in_the_wrong_order(file, finalist.switches) ||
           leaves_code_idle(file, finalist);
}

}  // namespace keypad
