// A fix can pass by leaving the wrong code with nothing to do. Each example shows such a fix.
#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "examine/watched.hpp"
#include "fix/bench.hpp"
#include "fix/edits.hpp"
#include "fix/finalist.hpp"
#include "mistakes/mistakes.hpp"
#include "source/code.hpp"
#include "source/outline.hpp"

namespace keypad {
namespace {

using enum Statement::Kind;

// Compares the file with and without a fix, on all the probes.
class IdleCode {
public:
    IdleCode(const SwitchedFile& file, const Finalist& finalist)
        : file_(file), fix_(finalist.switches), gone_(finalist.gone) {}

    bool exists() const {
        for (std::size_t i = 0; i < statements_.size(); ++i)
            if (is_kept(i) && (never_runs_now(i) || always_passes_now(i) || only_says_else_now(i) ||
                               does_nothing_now(i)))
                return true;
        return std::ranges::any_of(file_.deletions, [&](std::size_t it) {
            return !covers(gone_, file_.bytes_of(it)) &&
                   (was_only_made_harmless(it) || chooses_in_vain_now(it));
        });
    }

    std::vector<ByteSpan> dead_code() const {
        std::vector<ByteSpan> found;
        for (std::size_t i = 0; i < statements_.size(); ++i)
            if (is_kept(i) && never_runs(i)) found.push_back(code_.bytes(test_around(i)));
        for (const std::size_t number : fix_)
            for (const Splice& each : file_.edits[number].splices)
                if (const std::optional<ByteSpan> term = dead_term_kept_by(each))
                    found.push_back(*term);
        return found;
    }

private:
    // k == 3 || k == 6 || k == 7   ->   k == 3 || k == 6 || k == 7 || k == 9
    // where an earlier if has taken 7. Of two equal terms, it is the second that is never true.
    std::optional<ByteSpan> dead_term_kept_by(const Splice& splice) const {
        const bool only_adds =
            splice.text.starts_with(code_.saved.substr(splice.bytes.begin, splice.bytes.size()));
        if (!only_adds) return std::nullopt;
        std::optional<ByteSpan> last;
        for (const std::size_t deletion : file_.deletions) {
            const ByteSpan term = file_.bytes_of(deletion);
            if (splice.bytes.contains(term) && mentions(deletion, "||") &&
                (!last || last->begin < term.begin) && changes_nothing(deletion))
                last = term;
        }
        return last;
    }

    // In the file as written, the same statements run and the same answers come out.
    bool changes_nothing(std::size_t deletion) const {
        const Watched& without_it = file_.on_the_probes({deletion});
        for (std::size_t i = 0; i < statements_.size(); ++i)
            if (without_it.times(i) != before().times(i)) return false;
        return without_it.answers == before().answers;
    }

    bool never_runs(std::size_t i) const {
        const bool may_be_needless = is_a_guard(i) && !is_edited(test_around(i));
        return statements_[i].kind == Simple && after_.times(i) == 0 && !may_be_needless;
    }

    // if (dl == 6) dl = 2;   ->   if (dl == 7) dl = 2;   where dl is never 7
    bool never_runs_now(std::size_t i) const { return never_runs(i) && before().times(i) > 0; }

    // if (n != 0) left = n;   ->   if (n != 10) left = n;
    bool always_passes_now(std::size_t i) const {
        if (statements_[i].kind != If) return false;
        const std::size_t body = statements_[i].children[0];
        std::size_t around = i;
        while (statements_[around].kind == If &&
               statements_[*statements_[around].parent].kind != Loop)
            around = *statements_[around].parent;
        return after_.times(body) > 0 && after_.times(body) == after_.times(around) &&
               before().times(body) != before().times(around);
    }

    // else if (left == '#')   ->   else if (left != '#')   where right == '#' was meant
    // At the end of a chain, the right test is always true as well. But only the wrong one is also
    // true for the cases of the test before it.
    bool only_says_else_now(std::size_t i) const {
        const auto& [kind, span, parent, children] = statements_[i];
        if (kind != If || !code_.follows(span, "else")) return false;
        const std::size_t body = children[0];
        const auto always_passes = [&](const Watched& run) {
            return run.times(i) > 0 && run.times(body) == run.times(i);
        };
        if (!is_edited(code_.inside(span.begin + 1)) || !always_passes(after_) ||
            before().times(body) > 0)
            return false;
        const TokenSpan link_before = {statements_[*parent].span.begin, span.begin};
        return std::ranges::any_of(file_.deletions, [&](std::size_t it) {
            return file_.bytes_of(it) == code_.bytes(link_before) &&
                   file_.board.can_combine(fix_, it) &&
                   always_passes(file_.on_the_probes(fix_ + Switches{it}));
        });
    }

    // dl -= 1; ... dl = steps(left, n);   where the fix has added the second statement
    // A statement that changes what runs is of use, as the marks of a search are.
    bool does_nothing_now(std::size_t i) const {
        if (after_.times(i) == 0 || !file_.board.can_skip(i) || is_a_guard(i) ||
            !has_lost_its_use(skip(i), fix_))
            return false;
        const Watched& skipped = file_.on_the_probes(fix_ + Switches{skip(i)});
        for (std::size_t other = 0; other < statements_.size(); ++other)
            if (!statements_[i].span.contains(statements_[other].span) &&
                skipped.times(other) != after_.times(other))
                return false;
        return true;
    }

    // dl + (lx == 1)              ->   dl + (lx == 3)
    // if (from == 11) return 4;   ->   if (from == 10) return 4;   where 4 is right anyway
    // The fix edits a term or a special case, and deleting that would do as well.
    bool was_only_made_harmless(std::size_t deletion) const {
        const Edit& part = file_.edits[deletion];
        if (!is_a_term(deletion) && !is_a_special_case(deletion)) return false;
        Switches rest = fix_;
        std::erase_if(rest, [&](std::size_t it) { return part.deletes_all_of(file_.edits[it]); });
        return rest != fix_ && file_.board.can_combine(rest, deletion) &&
               has_lost_its_use(deletion, rest);
    }

    // gap > 3 ? gap / 2 : gap   ->   gap > 4 ? gap / 2 : gap   where gap is never more than 4
    // One statement can have only one edit at a time, so the fix's edits beside the ?: stay off.
    bool chooses_in_vain_now(std::size_t deletion) const {
        if (!is_a_term(deletion) || !mentions(deletion, "?")) return false;
        Switches rest = fix_;
        std::erase_if(rest, [&](std::size_t it) {
            const Edit& edit = file_.edits[it];
            return file_.edits[deletion].deletes_all_of(edit) ||
                   (!edit.only_deletes() && !file_.board.can_combine({it}, deletion));
        });
        return file_.board.can_combine(rest, deletion) && has_lost_its_use(deletion, rest);
    }

    // Taking this code out changes an answer of the file as written, and none of the fixed file.
    bool has_lost_its_use(std::size_t removal, const Switches& fix) const {
        return file_.passes(fix + Switches{removal}) &&
               file_.on_the_probes({removal}).answers != before().answers;
    }

    // A guard is there just in case, so it may become needless. It gives up, or it resets.
    bool is_a_guard(std::size_t i) const {
        return (statements_[i].kind == Simple && gives_up(i)) ||
               file_.editor.is_a_reset(statements_[i]);
    }

    // continue;   return -1;   or any fixed value that is returned at the very end of a function
    bool gives_up(std::size_t i) const {
        const TokenSpan span = statements_[i].span;
        if (code_[span.begin] != "return") return code_.is(span.begin, jumps);
        const bool is_the_last = span.end == statements_[outline_.function_of(i)].span.last();
        return (is_the_last || code_.mentions(span, "-")) &&
               !outline_.reads_a_variable(code_, span) && !code_.mentions(span, either_letter);
    }

    bool mentions(std::size_t deletion, std::string_view tokens) const {
        const ByteSpan bytes = file_.bytes_of(deletion);
        const Code text(code_.saved.substr(bytes.begin, bytes.size()));
        return text.mentions(text.all(), tokens);
    }

    bool is_a_term(std::size_t deletion) const { return !mentions(deletion, ";"); }

    // An if that only gives up may protect an index. This build checks none, so it cannot tell.
    bool is_a_special_case(std::size_t deletion) const {
        if (file_.edits[deletion].subject != about::choice) return false;
        if (mentions(deletion, either_letter)) return true;
        for (std::size_t i = 0; i < statements_.size(); ++i)
            if (statements_[i].kind == Simple && gives_up(i) &&
                file_.bytes_of(deletion).contains(code_.bytes(statements_[i].span)))
                return false;
        return true;
    }

    // The if that this statement stands under, or else the statement itself.
    TokenSpan test_around(std::size_t i) const {
        std::optional<std::size_t> outer = statements_[i].parent;
        if (outer && statements_[*outer].kind == Block) outer = statements_[*outer].parent;
        return statements_[outer && statements_[*outer].kind == If ? *outer : i].span;
    }

    // A whole helper may go out of use, as when a deleted check was its only caller.
    bool is_kept(std::size_t i) const {
        const TokenSpan span = statements_[i].span;
        const bool only_prints = statements_[i].kind == Simple && code_.prints(span);
        return file_.board.is_recorded(i, fix_) && !covers(gone_, code_.tokens[span.begin].bytes) &&
               after_.times(outline_.function_of(i)) > 0 && !only_prints;
    }

    bool is_edited(TokenSpan span) const { return file_.edits_code(fix_, span); }

    // Most fixes raise no doubt, and so never need this run.
    const Watched& before() const { return file_.on_the_probes({}); }

    const SwitchedFile& file_;
    const Switches& fix_;
    const std::vector<Splice>& gone_;
    const Code& code_ = file_.editor.code;
    const Outline& outline_ = file_.editor.outline;
    const std::vector<Statement>& statements_ = outline_.statements;
    const Watched& after_ = file_.on_the_probes(fix_);
};

}  // namespace

bool leaves_code_idle(const SwitchedFile& file, const Finalist& finalist) {
    return IdleCode(file, finalist).exists();
}

std::vector<ByteSpan> dead_code_of(const SwitchedFile& file, const Finalist& finalist) {
    return IdleCode(file, finalist).dead_code();
}

}  // namespace keypad
