// When a check is deleted, the code that prepared it should go too.
#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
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

// What has been deleted so far.
struct Gone {
    const Editor& editor;
    std::vector<Splice> splices = {};

    bool has(ByteSpan bytes) const { return covers(splices, bytes); }
    bool has(std::size_t token) const { return covers(splices, editor.code, token); }

    std::vector<std::size_t> uses_of(const Variable& variable) const {
        std::vector<std::size_t> uses;
        for (std::size_t i = variable.at + 1; i < variable.scope.end; ++i)
            if (editor.code[i] == variable.name && editor.variable(i) == &variable)
                uses.push_back(i);
        return uses;
    }

    // Where the variable is still used. Nothing if no deleted code used it.
    std::optional<std::vector<std::size_t>> other_uses(const Variable& variable) const {
        std::vector<std::size_t> uses = uses_of(variable);
        const auto is_gone = [&](std::size_t i) { return has(i); };
        return std::erase_if(uses, is_gone) > 0 ? std::optional(uses) : std::nullopt;
    }

    // Whether this code writes a variable that only deleted code read.
    bool was_served_by(ByteSpan bytes) const {
        const auto is_written = [&](std::size_t i) { return editor.code.is_written(i); };
        const auto is_in_it = [&](std::size_t i) {
            return bytes.contains(editor.code.tokens[i].bytes);
        };
        return std::ranges::any_of(editor.outline.variables, [&](const Variable& it) {
            const auto uses = other_uses(it);
            return uses && std::ranges::all_of(*uses, is_written) &&
                   std::ranges::any_of(*uses, is_in_it);
        });
    }

    bool is_in_a_reset(std::size_t token) const {
        return std::ranges::any_of(editor.outline.statements, [&](const Statement& it) {
            return it.span.contains(token) && editor.is_a_reset(it);
        });
    }

    // Whether deleted code changed this variable, and other code at most resets it.
    bool is_frozen(const Variable& variable) const {
        std::vector<std::size_t> changes = uses_of(variable);
        std::erase_if(changes, [&](std::size_t i) { return !editor.code.is_written(i); });
        const std::size_t deleted = std::erase_if(changes, [&](std::size_t i) { return has(i); });
        return deleted > 0 &&
               std::ranges::all_of(changes, [&](std::size_t i) { return is_in_a_reset(i); });
    }

    bool freezes_a_variable_of(TokenSpan code) const {
        for (std::size_t i = code.begin; i < code.end; ++i) {
            const Variable* read = editor.variable(i);
            if (read != nullptr && is_frozen(*read)) return true;
        }
        return false;
    }

    // A declaration goes once all of its variables are unused. Later ones may use earlier ones.
    void add_unused_declarations() {
        const std::vector<Variable>& all = editor.outline.variables;
        for (auto each = all.rbegin(); each != all.rend(); ++each) {
            const auto is_needed = [&](const Variable& it) {
                return it.declaration == each->declaration &&
                       other_uses(it) != std::vector<std::size_t>{};
            };
            const bool is_a_statement =
                each->role == Variable::Role::Local || each->role == Variable::Role::Global;
            if (is_a_statement && std::ranges::none_of(all, is_needed))
                splices.push_back(
                    editor.remove({each->declaration.begin, each->declaration.end + 1}));
        }
    }
};

// Adds each further deletion that belongs to the same check, if the file passes without that code.
void add_the_rest_of_the_check(const SwitchedFile& file, Switches& fix, Gone& gone) {
    const auto deletes_a_test = [&](std::size_t it) {
        return file.edits[it].only_deletes() && file.edits[it].subject == about::choice;
    };
    for (std::size_t known = 0; known != gone.splices.size();) {
        known = gone.splices.size();
        for (const std::size_t each : file.deletions) {
            const ByteSpan bytes = file.bytes_of(each);
            const auto is_the_next_test = [&](std::size_t it) {
                return deletes_a_test(it) && deletes_a_test(each) &&
                       file.editor.code.touch(file.bytes_of(it), bytes);
            };
            if (file.edits[each].splices.size() > 1 || gone.has(bytes) ||
                !(std::ranges::any_of(fix, is_the_next_test) || gone.was_served_by(bytes)))
                continue;
            if (!file.passes(fix + Switches{each})) continue;
            fix.insert(each);
            gone.splices.push_back({bytes, ""});
        }
    }
}

// A flag that only deleted code set stays as it starts, so a test of it always goes the same way.
// That test goes, with the branch that it no longer takes.
// if (is_near) stay(); else if (!is_near) go();   ->   go();
void add_settled_tests(const SwitchedFile& file, const Switches& fix, Gone& gone) {
    const Editor& editor = file.editor;
    const std::vector<Statement>& statements = editor.outline.statements;
    for (std::size_t i = 0; i < statements.size(); ++i) {
        const auto& [kind, span, parent, children] = statements[i];
        if (kind != Statement::Kind::If || gone.has(span.begin) ||
            !file.board.is_recorded(children[0], fix) ||
            !gone.freezes_a_variable_of(editor.code.inside(span.begin + 1)))
            continue;
        const TokenSpan body = statements[children[0]].span;
        const Watched& run = file.on_the_probes(fix);
        if (run.times(children[0]) == 0) {
            TokenSpan branch = {span.begin, body.end};
            if (children.size() == 2) ++branch.end;  // with the else after it
            if (children.size() == 1 && editor.code.follows(branch, "else")) --branch.begin;
            gone.splices.push_back(editor.remove(branch));
        } else if (run.times(children[0]) == run.times(i)) {
            gone.splices.push_back(editor.remove({span.begin, body.begin}));
            if (children.size() == 2) gone.splices.push_back(editor.remove({body.end, span.end}));
        }
    }
}

}  // namespace

Finalist with_its_leftovers(const SwitchedFile& file, Switches fix) {
    std::vector<Edit> changes;
    Gone gone = {file.editor};
    for (const std::size_t number : fix) {
        const Edit& edit = changes.emplace_back(file.edits[number]);
        if (edit.only_deletes()) std::ranges::copy(edit.splices, std::back_inserter(gone.splices));
    }
    add_settled_tests(file, fix, gone);
    add_the_rest_of_the_check(file, fix, gone);
    gone.add_unused_declarations();
    const Unbraced unbraced = without_bare_braces(file.editor, gone.splices);
    std::ranges::copy(unbraced.braces, std::back_inserter(gone.splices));
    Finalist finalist = {fix, gone.splices,
                         fix_of(file.editor.code, changes, gone.splices, unbraced.spaces)};
    finalist.fix.outdented = unbraced.lines;
    return finalist;
}

}  // namespace keypad
