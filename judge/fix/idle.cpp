#include "fix/finalist.hpp"

#include <algorithm>

namespace keypad {
namespace {

using Slip = Family::Slip;
using Stretches = std::vector<ByteSpan>;

// It is better to mend the learner's line than to add a new one and delete theirs.
constexpr int cost_of_idle_code = 2;

class IdleCode {
public:
    explicit IdleCode(const SwitchedFile& file)
        : file_(file), code_(file.editor.code), statements_(file.editor.outline.statements) {}

    std::vector<Finalist> ways_to_show(const Switches& fix) const {
        if (starts_a_thumb_off_the_pad(fix)) return {};
        std::vector<Finalist> ways;
        const Stretches idle = never_run(fix);
        // Twice, since deleting the only statement of an if leaves that if with nothing to do.
        const Switches plain = with_deletions_for_edits(with_deletions_for_edits(fix, idle), {});
        const Stretches still_idle = plain == fix ? idle : never_run(plain);
        if (const std::optional<Switches> whole = with_idle_work_deleted(plain, still_idle)) {
            ways.push_back(finalist(plain, leftovers_of(file_, *whole)));
            if (*whole != plain) ways[0].cost += cost_of_idle_code;
        }

        // This build checks no index, so deleting a guard can pass by luck. The edit is then next.
        if (!ways.empty() && plain != fix && work_in(idle).empty())
            ways.push_back({finalist(fix, {}).fix, ways[0].cost});

        return file_.bench.expired() ? std::vector<Finalist>{} : ways;
    }

private:
    // The outermost statements that ran before the fix, and never run with it.
    Stretches never_run(const Switches& fix) const {
        const auto on = [&](const std::vector<Input>& inputs) {
            const Watched after = file_.bench.watch(fix, inputs);
            Stretches found;
            for (std::size_t i = 0; i < statements_.size(); ++i) {
                if (before_.times(i) == 0 || after.times(i) > 0 || !file_.board.is_recorded(i, fix))
                    continue;
                const ByteSpan bytes = code_.bytes(statements_[i].span);
                const std::optional<std::size_t> parent = statements_[i].parent;
                const bool is_outermost =
                    parent && (after.times(*parent) > 0 || before_.times(*parent) == 0);
                if (is_outermost && !is_deleted(bytes, fix)) found.push_back(bytes);
            }
            return found;
        };
        // A rare branch may run on the probes only. Those are slow, and a guard is not worth them.
        const Stretches idle = on(file_.sample);
        return work_in(idle).empty() ? idle : on(file_.probes);
    }

    bool is_deleted(ByteSpan bytes, const Switches& fix) const {
        return std::ranges::any_of(fix,
                                   [&](std::size_t it) { return file_.edits[it].deletes(bytes); });
    }

    // Whether the code of this deletion changed an answer before the fix, and changes none with it.
    bool has_lost_its_use(std::size_t deletion, const Switches& fix) const {
        const auto goes_with = [&](std::size_t it) {
            return file_.board.can_combine(it, deletion);
        };
        return std::ranges::all_of(fix, goes_with) && file_.passes(fix + Switches{deletion}) &&
               file_.bench.run({{deletion}}, file_.sample)[0] != before_.answers;
    }

    // The assignments that have lost their use.
    Stretches never_read(const Switches& fix) const {
        Stretches idle;
        for (const Statement& each : statements_) {
            if (each.kind != Statement::Kind::Simple || !code_.is_written(each.span.begin))
                continue;
            const Stretches work = work_in({code_.bytes(each.span)});
            for (const std::size_t deletion : deletions_around(work))
                if (!is_deleted(work[0], fix) && has_lost_its_use(deletion, fix))
                    idle.push_back(work[0]);
        }
        return idle;
    }

    // The deletions of one kind whose code has lost its use.
    Switches idle_tests(Slip kind, const Switches& fix) const {
        Switches idle;
        for (const std::size_t each : file_.deletions) {
            const bool is_of_that_kind =
                std::ranges::count(file_.edits[each].families, kind, &Family::slip) > 0;
            if (is_of_that_kind && has_lost_its_use(each, fix + idle)) idle.insert(each);
        }
        return idle;
    }

    // A look-up is a test that is true only some of the times that it runs. If it finds less at
    // every first press, then the new start is not on the learner's keypad.
    bool starts_a_thumb_off_the_pad(const Switches& fix) const {
        if (std::ranges::none_of(
                fix, [&](std::size_t it) { return file_.edits[it].subject == "start/"; }))
            return false;
        std::vector<std::size_t> presses_with_less(statements_.size());
        for (const Key key : middle_keys) {
            const Watched before = file_.bench.watch({}, {{{key}, Hand::Left}});
            const Watched after = file_.bench.watch(fix, {{{key}, Hand::Left}});
            for (std::size_t i = 0; i < statements_.size(); ++i) {
                const std::size_t test = statements_[i].parent.value_or(i);
                const bool is_a_look_up = statements_[test].kind == Statement::Kind::If &&
                                          before.times(i) < before.times(test);
                if (is_a_look_up && after.times(i) < before.times(i) &&
                    after.times(test) >= before.times(test))
                    ++presses_with_less[i];
            }
        }
        return std::ranges::count(presses_with_less, middle_keys.size()) > 0;
    }

    // Leaves out the guards, which a true fix may well make needless. A guard only leaves or sets a
    // fixed value, as in continue; or return -1; or row = 0;
    Stretches work_in(Stretches idle) const {
        const auto does_work = [&](TokenSpan span) {
            const TokenSpan value = code_.split(span, "= return").back();
            const bool returns_a_default = code_.follows(value, "return") && value.size() == 1;
            for (std::size_t i = value.begin; i < value.end && !returns_a_default; ++i)
                if (file_.editor.variable(i) != nullptr) return true;
            return file_.editor.letter_in(value).has_value();
        };
        std::erase_if(idle, [&](ByteSpan bytes) {
            return std::ranges::none_of(
                file_.editor.outline.expressions, [&](const Expression& it) {
                    return bytes.contains(code_.bytes(it.span)) && !file_.editor.prints(it.span) &&
                           does_work(it.span);
                });
        });
        return idle;
    }

    // For each stretch, the smallest deletion that has all of it. None if one has no such deletion.
    Switches deletions_around(const Stretches& stretches, const Switches& except = {}) const {
        Switches found;
        for (const ByteSpan bytes : stretches) {
            const auto smallest = std::ranges::find_if(file_.deletions, [&](std::size_t it) {
                return file_.edits[it].deletes(bytes) && !except.contains(it);
            });
            if (smallest == file_.deletions.end()) return {};
            found.insert(*smallest);
        }
        return found;
    }

    bool is_only_a_part(std::size_t deletion) const {
        const ByteSpan bytes = file_.bytes_of(deletion);
        return code_.plain.find(';', bytes.begin) >= bytes.end;
    }

    // Deletions of the code that an edit changes: a part of a statement, a larger part, or at most
    // a statement.
    std::vector<Switches> deletions_of(std::size_t number) const {
        const Edit& edit = file_.edits[number];
        Stretches changed;
        for (const Splice& each : edit.splices) changed.push_back(each.bytes);

        std::vector<Switches> options;
        Switches listed = {number};
        for (const std::size_t each : file_.deletions) {
            const Edit& deletion = file_.edits[each];
            if (edit.deletes_all_of(deletion)) {
                listed.insert(each);
            } else if (is_only_a_part(each) && deletion.deletes_all_of(edit)) {
                options.push_back({each});
            }
        }
        do {
            options.push_back(deletions_around(changed, listed));
            listed = listed + options.back();
        } while (std::ranges::any_of(options.back(),
                                     [&](std::size_t it) { return is_only_a_part(it); }));
        return options;
    }

    // Replaces each edit with a deletion, if that passes too. The deletion is of the code that the
    // fix leaves idle, or of the code that the edit changes.
    Switches with_deletions_for_edits(const Switches& fix, const Stretches& idle) const {
        const Switches idle_ifs = idle_tests(Slip::SurplusIf, fix);
        const Switches idle_choices = idle_tests(Slip::SurplusChoice, fix);
        Switches plain = fix;
        for (const std::size_t number : fix) {
            std::vector<Switches> options = {deletions_around(idle, {number})};
            std::ranges::copy(deletions_of(number), std::back_inserter(options));
            options.insert(options.end(), {idle_ifs, idle_choices});
            for (const Switches& instead : options) {
                if (instead.empty() || !file_.passes(without(plain, number) + instead)) continue;
                plain = without(plain, number) + instead;
                break;
            }
        }
        for (const std::size_t number : Switches(plain))  // one deletion can make another needless
            if (file_.passes(without(plain, number))) plain.erase(number);
        return plain;
    }

    // Patches are special cases, as in if (gap == 6) gap = 2; or gap > 5 ? 2 : gap. They look like
    // guards, so one that cannot be deleted may stay.
    Switches with_idle_patches_deleted(Switches fix, const Stretches& idle) const {
        for (const ByteSpan bytes : idle) {
            const auto is_an_assignment_in_it = [&](const Expression& it) {
                return bytes.contains(code_.bytes(it.span)) && code_.is_written(it.span.begin);
            };
            if (std::ranges::none_of(file_.editor.outline.expressions, is_an_assignment_in_it))
                continue;
            const Switches shorter = fix + deletions_around({bytes});
            if (file_.passes(shorter)) fix = shorter;
        }
        return fix + idle_tests(Slip::SurplusChoice, fix);
    }

    // Nothing if that cannot be done. Nothing either if the fix only steers around the idle code,
    // since a teacher would mend that code instead.
    std::optional<Switches> with_idle_work_deleted(const Switches& fix, Stretches idle) const {
        std::ranges::copy(never_read(fix), std::back_inserter(idle));
        const Stretches work = work_in(idle);
        if (work.empty()) return with_idle_patches_deleted(fix, idle);
        const auto steers = [&](std::size_t it) {
            return !file_.edits[it].only_deletes() && file_.board.changes_only_conditions(it);
        };
        const Switches deletions = deletions_around(work);
        if (std::ranges::any_of(fix, steers) || deletions.empty() || !file_.passes(fix + deletions))
            return std::nullopt;
        return with_idle_patches_deleted(fix + deletions, idle);
    }

    // Deletions that touch count as one change. The leftovers count as none.
    Finalist finalist(const Switches& fix, std::vector<Splice> leftovers) const {
        std::vector<Edit> changes;
        int cost = 0;
        for (const std::size_t number : fix) {
            const Edit& edit = file_.edits[number];
            const auto touches_it = [&](const Edit& it) {
                return it.only_deletes() && edit.only_deletes() &&
                       code_.touch(it.splices[0].bytes, edit.splices[0].bytes);
            };
            if (std::ranges::any_of(changes, touches_it)) {
                std::ranges::copy(edit.splices, std::back_inserter(leftovers));
            } else {
                changes.push_back(edit);
                cost += edit.cost;
            }
        }
        return {fix_of(code_, changes, leftovers), cost};
    }

    const SwitchedFile& file_;
    const Code& code_;
    const std::vector<Statement>& statements_;
    const Watched before_ = file_.bench.watch({}, file_.sample);
};

}  // namespace

std::vector<Finalist> without_idle_code(const SwitchedFile& file, const Switches& fix) {
    return IdleCode(file).ways_to_show(fix);
}

}  // namespace keypad
