// The fixes that pass, but that no teacher would give. Most of them leave wrong code with nothing
// to do, as d > 4 for d < 4 does to a loop.
#include "fix/finalist.hpp"

namespace keypad {
namespace {

using enum Statement::Kind;

// Compares the file with and without a fix, on all the probes.
class IdleCode {
public:
    IdleCode(const SwitchedFile& file, const Switches& fix) : file_(file), fix_(fix) {}

    bool exists() {
        for (std::size_t i = 0; i < statements_.size(); ++i)
            if (is_kept(i) && (never_runs_now(i) || always_passes_now(i) || does_nothing_now(i)))
                return true;
        return std::ranges::any_of(file_.deletions,
                                   [&](std::size_t it) { return is_an_idle_part(it); });
    }

private:
    bool never_runs_now(std::size_t i) {
        const bool may_be_needless = is_a_guard(i) && !is_edited(test_around(i));
        return statements_[i].kind == Simple && after_.times(i) == 0 && !may_be_needless &&
               before().times(i) > 0;
    }

    // An if whose body now runs every time that the code around it does.
    bool always_passes_now(std::size_t i) {
        if (statements_[i].kind != If) return false;
        const std::size_t body = statements_[i].children[0];
        std::size_t around = i;
        while (statements_[around].kind == If &&
               statements_[*statements_[around].parent].kind != Loop)
            around = *statements_[around].parent;
        return after_.times(body) > 0 && after_.times(body) == after_.times(around) &&
               before().times(body) != before().times(around);
    }

    // The marks of a search change no answer, but they do change what runs.
    bool does_nothing_now(std::size_t i) {
        if (after_.times(i) == 0 || !file_.board.can_skip(i) || !has_lost_its_use(skip(i), fix_))
            return false;
        const Watched skipped = file_.bench.watch(fix_ + Switches{skip(i)}, file_.probes);
        for (std::size_t other = 0; other < statements_.size(); ++other)
            if (!statements_[i].span.contains(statements_[other].span) &&
                skipped.times(other) != after_.times(other))
                return false;
        return true;
    }

    // A ?: can be idle too, and so can a term or a special case that the fix has made harmless.
    // This build checks no index, so it cannot show that a guard is idle.
    bool is_an_idle_part(std::size_t deletion) {
        const Edit& part = file_.edits[deletion];
        const ByteSpan bytes = file_.bytes_of(deletion);
        const Code text(code_.saved.substr(bytes.begin, bytes.size()));
        const bool is_a_term = !text.mentions(text.all(), ";");
        const bool guards = text.mentions(text.all(), "break continue") &&
                            !text.mentions(text.all(), either_letter);
        const bool is_a_case = part.subject == about::choice && !guards;
        if (is_deleted(bytes) || (!is_a_term && !is_a_case)) return false;

        const bool is_a_choice = is_a_term && text.mentions(text.all(), "?");
        const auto goes_with = [&](std::size_t it) {
            return file_.board.can_combine(it, deletion);
        };
        Switches rest = fix_;  // without the edits that the deletion would stand in for
        std::erase_if(rest, [&](std::size_t it) {
            const Edit& edit = file_.edits[it];
            return part.deletes_all_of(edit) ||
                   (is_a_choice && !edit.only_deletes() && !goes_with(it));
        });
        return (is_a_choice || rest != fix_) && std::ranges::all_of(rest, goes_with) &&
               has_lost_its_use(deletion, rest);
    }

    // Taking this code out changes an answer of the file as written, and none of the fixed file.
    bool has_lost_its_use(std::size_t removal, const Switches& fix) {
        return file_.passes(fix + Switches{removal}) &&
               file_.bench.run({{removal}}, file_.probes).at(0) != before().answers;
    }

    // A guard only gives up, as continue; and return -1; do. So does a fixed value that is returned
    // at the very end of a function.
    bool is_a_guard(std::size_t i) const {
        const TokenSpan span = statements_[i].span;
        if (code_[span.begin] != "return") return code_.is(span.begin, jumps);
        for (std::size_t token = span.begin; token < span.end; ++token)
            if (file_.editor.variable(token) != nullptr) return false;
        const bool is_the_last = span.end == statements_[function_of(i)].span.last();
        return (is_the_last || code_.mentions(span, "-")) && !code_.mentions(span, either_letter);
    }

    // The if that this statement stands under, or else the statement itself.
    TokenSpan test_around(std::size_t i) const {
        std::optional<std::size_t> outer = statements_[i].parent;
        if (outer && statements_[*outer].kind == Block) outer = statements_[*outer].parent;
        return statements_[outer && statements_[*outer].kind == If ? *outer : i].span;
    }

    std::size_t function_of(std::size_t i) const {
        while (statements_[i].parent) i = *statements_[i].parent;
        return i;
    }

    // A whole helper may go out of use, as when a deleted check was its only caller.
    bool is_kept(std::size_t i) const {
        const TokenSpan span = statements_[i].span;
        const bool only_prints = statements_[i].kind == Simple && file_.editor.prints(span);
        return file_.board.is_recorded(i, fix_) && !is_deleted(code_.tokens[span.begin].bytes) &&
               after_.times(function_of(i)) > 0 && !only_prints;
    }

    bool is_deleted(ByteSpan bytes) const {
        return std::ranges::any_of(fix_,
                                   [&](std::size_t it) { return file_.edits[it].deletes(bytes); });
    }

    bool is_edited(TokenSpan span) const {
        for (const std::size_t number : fix_)
            for (const Splice& each : file_.edits[number].splices)
                if (code_.bytes(span).contains(each.bytes)) return true;
        return false;
    }

    // Most fixes raise no doubt, and so never need this run.
    const Watched& before() {
        if (!before_) before_ = file_.bench.watch({}, file_.probes);
        return *before_;
    }

    const SwitchedFile& file_;
    const Switches& fix_;
    const Code& code_ = file_.editor.code;
    const std::vector<Statement>& statements_ = file_.editor.outline.statements;
    const Watched after_ = file_.bench.watch(fix_, file_.probes);
    std::optional<Watched> before_;
};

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

// Blocks that belong to no if, else or loop.
std::ptrdiff_t bare_blocks_in(const Editor& editor) {
    return std::ranges::count_if(editor.outline.statements, [&](const Statement& it) {
        return it.kind == Statement::Kind::Block && editor.is_in_a_block(it);
    });
}

}  // namespace

bool is_refused(const SwitchedFile& file, const Finalist& finalist) {
    return bare_blocks_in(Editor(finalist.fix.text)) > bare_blocks_in(file.editor) ||
           starts_a_thumb_off_the_pad(file, finalist.switches) ||
           IdleCode(file, finalist.switches).exists();
}

}  // namespace keypad
