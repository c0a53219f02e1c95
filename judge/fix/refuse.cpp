// The fixes that pass, but that no teacher would give. Each example shows a refused fix.
#include <algorithm>
#include <array>
#include <cstddef>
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

// dl = steps(left, n);   ->   dl = steps(right, n);   and the same for dr, to suit if (dl > dr)
// If the learner's two distances are right at the wrong press, then the mistake is in the choice.
bool swaps_right_distances(const SwitchedFile& file, const Switches& fix) {
    const Trial& failure = file.brief.failure;
    const Watched before = file.bench.watch({}, {failure.input});
    const Watched after = file.bench.watch(fix, {failure.input});
    const auto is_turned_round = [&](const ComparedPair& pair) {
        if (before.times(pair.record) == 0 || after.times(pair.record) == 0) return false;
        const std::array<double, 2> was = before.records[pair.record].sides;
        const std::array<double, 2> now = after.records[pair.record].sides;
        return (was[0] - was[1]) * (now[0] - now[1]) < 0;
    };
    std::vector<ComparedPair> turned = file.board.watchpoints().pairs;
    std::erase_if(turned, [&](const ComparedPair& it) { return !is_turned_round(it); });
    const Watch watch = [&](const Input& input) { return file.bench.watch({}, {input}); };
    const std::optional<TheirDistances> theirs = find_distances(turned, watch, failure);
    return theirs && theirs->in_the_right_order;
}

}  // namespace

bool is_refused(const SwitchedFile& file, const Finalist& finalist) {
    return starts_a_thumb_off_the_pad(file, finalist.switches) ||
           swaps_right_distances(file, finalist.switches) || leaves_code_idle(file, finalist);
}

}  // namespace keypad
