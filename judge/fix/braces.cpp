// When the test or the else before a block is deleted, its braces should go too.
#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "fix/edits.hpp"
#include "fix/finalist.hpp"
#include "fix/fix.hpp"
#include "source/code.hpp"
#include "source/outline.hpp"

namespace keypad {
namespace {

// Without the braces, a variable of the block would meet another of that name, or a later case
// would jump past it.
bool needs_its_braces(const Editor& editor, const Statement& block,
                      const std::vector<Splice>& gone) {
    const Outline& outline = editor.outline;
    const Statement* body = &block;
    while (!editor.is_in_a_block(*body)) body = &outline.statements[*body->parent];
    const Statement& outer = outline.statements[*body->parent];
    const bool is_among_cases = std::ranges::any_of(outer.children, [&](std::size_t it) {
        return outline.statements[it].kind == Statement::Kind::Label;
    });
    std::vector<const Variable*> own;
    std::vector<const Variable*> others;  // that are still visible where the outer block ends
    for (const Variable& each : outline.variables) {
        if (covers(gone, editor.code, each.at)) continue;
        if (block.span.contains(each.at) && each.scope.end == block.span.last())
            own.push_back(&each);
        if (each.at < outer.span.end && each.scope.end >= outer.span.last())
            others.push_back(&each);
    }
    return std::ranges::any_of(own, [&](const Variable* it) {
        return is_among_cases || std::ranges::count(others, it->name, &Variable::name) > 0;
    });
}

// For each line of the block, the spaces by which it stands further right than the closing brace.
// None unless that brace starts its line.
std::vector<ByteSpan> extra_indents(const Editor& editor, const Statement& block) {
    if (block.children.empty()) return {};
    const std::string outer = editor.separator_before(block.span.last());
    std::string inner;
    for (const std::size_t child : block.children)
        if (!inner.starts_with(outer))
            inner = editor.separator_before(editor.outline.statements[child].span.begin);
    if (outer == " " || inner == outer || !inner.starts_with(outer)) return {};

    std::vector<ByteSpan> spaces;
    const ByteSpan bytes = editor.code.bytes(block.span);
    for (std::size_t at = editor.code.saved.find(inner, bytes.begin); at < bytes.end;
         at = editor.code.saved.find(inner, at + inner.size()))
        spaces.push_back({at + outer.size(), at + inner.size()});
    return spaces;
}

}  // namespace

Unbraced without_bare_braces(const Editor& editor, const std::vector<Splice>& gone) {
    constexpr std::size_t first_change = 1;  // so that they are shown before unused variables
    const std::vector<CodeToken>& tokens = editor.code.tokens;
    const auto is_gone = [&](std::size_t i) { return covers(gone, editor.code, i); };
    Unbraced unbraced;
    for (const Statement& block : editor.outline.statements) {
        std::size_t before = block.span.begin - 1;
        if (block.kind != Statement::Kind::Block || !block.parent || is_gone(block.span.begin) ||
            !is_gone(before))
            continue;
        while (is_gone(before)) --before;
        if (!editor.code.is(before, "; { }") || needs_its_braces(editor, block, gone)) continue;

        const CodeToken& open = tokens[block.span.begin];
        const CodeToken& close = tokens[block.span.last()];
        for (const ByteSpan brace : {open.bytes, close.bytes})
            unbraced.braces.push_back({brace, "", false, first_change});
        const std::vector<ByteSpan> spaces = extra_indents(editor, block);
        unbraced.spaces.insert(unbraced.spaces.end(), spaces.begin(), spaces.end());
        if (!spaces.empty()) unbraced.lines.push_back({open.line + 1, close.line - 1});
    }
    return unbraced;
}

}  // namespace keypad
