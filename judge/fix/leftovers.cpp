// When a check is deleted, the code that prepared it should go too.
#include "fix/finalist.hpp"

namespace keypad {
namespace {

// What has been deleted so far.
struct Gone {
    const Editor& editor;
    std::vector<Splice> splices = {};

    bool has(ByteSpan bytes) const {
        return std::ranges::any_of(splices,
                                   [&](const Splice& it) { return it.bytes.contains(bytes); });
    }

    // Where the variable is still used. Nothing if no deleted code used it.
    std::optional<std::vector<std::size_t>> other_uses(const Variable& variable) const {
        std::vector<std::size_t> uses;
        for (std::size_t i = variable.at + 1; i < variable.scope.end; ++i)
            if (editor.code[i] == variable.name && editor.variable(i) == &variable)
                uses.push_back(i);
        const auto is_gone = [&](std::size_t i) { return has(editor.code.tokens[i].bytes); };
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

}  // namespace

Finalist with_its_leftovers(const SwitchedFile& file, Switches fix) {
    std::vector<Edit> changes;
    Gone gone = {file.editor};
    for (const std::size_t number : fix) {
        const Edit& edit = changes.emplace_back(file.edits[number]);
        if (edit.only_deletes()) std::ranges::copy(edit.splices, std::back_inserter(gone.splices));
    }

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
    gone.add_unused_declarations();
    return {fix, gone.splices, fix_of(file.editor.code, changes, gone.splices)};
}

}  // namespace keypad
