// A fix may bring out state that the mistake was hiding. It may not make state, by spoiling a
// reset.
#include <cstddef>
#include <vector>

#include "fix/bench.hpp"
#include "fix/edits.hpp"
#include "fix/finalist.hpp"
#include "source/code.hpp"
#include "source/outline.hpp"

namespace keypad {
namespace {

// left = 10;   answer.clear();   seen[i] = false;   init();
// Apart from its indexes, it uses only what outlives a call. In doubt, it is a reset.
bool could_reset_a_global(const Editor& editor, const Statement& statement) {
    const Code& code = editor.code;
    const TokenSpan span = statement.span;
    if (statement.kind != Statement::Kind::Simple || code.is(span.begin, jumps) ||
        code.mentions(span, either_letter) || code.prints(span))
        return false;
    for (std::size_t i = span.begin; i < span.end; i = code[i] == "[" ? code.after(i) : i + 1) {
        const Variable* used = editor.variable(i);
        if (used == nullptr || used->is_constant || used->is_a_reference) continue;
        // The object that a field belongs to may be a global.
        if (!used->outlives_a_call() && used->role != Variable::Role::Field) return false;
    }
    return true;
}

}  // namespace

bool edits_a_reset(const SwitchedFile& file, const Switches& fix) {
    const std::vector<Statement>& all = file.editor.outline.statements;
    for (const Statement& reset : all) {
        if (!could_reset_a_global(file.editor, reset)) continue;
        if (file.edits_code(fix, reset.span)) return true;
        for (const Statement* each = &reset; each->parent;) {
            each = &all[*each->parent];
            const TokenSpan head = {each->span.begin, all[each->children[0]].span.begin};
            if (each->kind != Statement::Kind::Block && file.edits_code(fix, head)) return true;
        }
    }
    return false;
}

}  // namespace keypad
