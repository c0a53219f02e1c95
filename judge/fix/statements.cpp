// A statement that is in the wrong place, or should not be there.
#include <algorithm>

#include "fix/edits.hpp"

namespace keypad {
namespace {

using enum Statement::Kind;

void offer_to_delete(Editor& editor, const Statement& statement) {
    const Code& code = editor.code;
    const TokenSpan span = statement.span;
    if (editor.prints(span)) return;
    if (editor.is_in_a_block(statement) && (statement.kind == Simple || statement.kind == If))
        editor.offer({statement.kind == Simple ? 4 : 5,
                      statement.kind == If ? "choice/" : "",
                      {editor.replace(span, "")},
                      {"delete " + code.text(span)}});
    if (statement.kind != If || statement.children.size() < 2) return;

    const TokenSpan otherwise = editor.outline.statements[statement.children[1]].span;
    if (code[otherwise.begin] != "if") return;
    const TokenSpan first_link = {span.begin, otherwise.begin};
    editor.offer({5, "", {editor.replace(first_link, "")}});
    if (editor.is_in_a_block(statement))
        editor.offer({4, "answer/", {editor.replace(otherwise.begin - 1, "")}});
}

// A second declaration hides the first; one inside the loop starts afresh at every press.
void offer_declarations(Editor& editor, const Statement& statement) {
    const Code& code = editor.code;
    const auto own = std::ranges::find(editor.outline.variables, statement.span.begin,
                                       [](const Variable& it) { return it.declaration.begin; });
    if (own == editor.outline.variables.end() || own->value.empty()) return;
    if (editor.outline.variable(code[own->at], statement.span.begin))
        editor.offer({2,
                      editor.subject_of_writing(code[own->at], statement.span.begin),
                      {editor.replace({statement.span.begin, own->at + 1}, own->name)},
                      {"hidden", "hidden in " + std::to_string(*statement.parent)}});

    const std::optional<std::size_t> outer = editor.outline.statements[*statement.parent].parent;
    if (!outer || editor.outline.statements[*outer].kind != Loop) return;
    const std::size_t loop = editor.outline.statements[*outer].span.begin;
    for (std::size_t i = own->value.begin; i < statement.span.end; ++i)
        if (editor.variable(i) && editor.variable(i)->at > loop) return;
    editor.offer({3,
                  "move/",
                  {editor.replace(loop, code.text(statement.span) + editor.separator_before(loop) +
                                            std::string(code[loop])),
                   editor.replace(statement.span, "")}});
}

// A closing brace that is one statement too late, or too early.
void offer_to_move_a_brace(Editor& editor, const Statement& outer, const Statement* next) {
    const Code& code = editor.code;
    const std::vector<Statement>& all = editor.outline.statements;
    const Statement& body = all[outer.children.back()];
    if (body.kind == Block && body.children.size() > 1) {
        const Statement& last = all[body.children.back()];
        if (last.kind == Simple && !editor.prints(last.span) &&
            editor.can_say(code.text(last.span), outer.span.end))
            editor.offer({4,
                          "",
                          {editor.replace(last.span, ""),
                           editor.add_after(outer.span.end - 1, {code.text(last.span)})}});
    }
    if (next == nullptr || next->kind != Simple || editor.prints(next->span) ||
        editor.prints(body.span))
        return;
    if (body.kind == Block)
        editor.offer({6,
                      "",
                      {editor.add_after(body.span.end - 2, {code.text(next->span)}),
                       editor.replace(next->span, "")}});
    if (body.kind == Simple && body.span.size() > 1)
        editor.offer(
            {3,
             "",
             {editor.replace({body.span.begin, next->span.end},
                             "{ " + code.text({body.span.begin, next->span.end}) + " }")}});
}

bool lacks_an_else(const Outline& outline, const Statement& chain) {
    const Statement* link = &chain;
    while (link->kind == If && link->children.size() == 2)
        link = &outline.statements[link->children[1]];
    return link->kind == If;
}

void offer_between(Editor& editor, const Statement& one, const Statement& next) {
    const Code& code = editor.code;
    const std::size_t last = one.span.end - 1;
    const std::string gap(
        code.saved.substr(code.tokens[last].bytes.end,
                          code.tokens[last + 1].bytes.begin - code.tokens[last].bytes.end));
    if (next.kind == If && lacks_an_else(editor.outline, one))
        editor.offer({3,
                      "answer/two-letters",
                      {editor.replace({last, last + 2}, std::string(code[last]) + gap + "else if")},
                      {"else in " + std::to_string(*one.parent)}});
    if ((one.kind == If || one.kind == Loop) && code[last] == ";" && code[last - 1] == ")" &&
        !code.ends_an_operand(last - 1))
        editor.offer(
            {1, "", {editor.replace({last, last + 2}, gap + std::string(code[last + 1]))}});
    if (one.kind != Label && next.kind == Label &&
        !code.is(one.span.begin, "break return continue"))
        editor.offer({2,
                      "",
                      {editor.add_after(last, {"break;"})},
                      {"break", "break in " + std::to_string(*one.parent)}});
    if (one.kind != Declaration && one.kind != Label && next.kind != Declaration &&
        next.kind != Label && one.span.size() + next.span.size() < 40 &&
        !editor.prints({one.span.begin, next.span.end}))
        editor.offer({6,
                      "",
                      {editor.replace(one.span, code.text(next.span)),
                       editor.replace(next.span, code.text(one.span))}});
}

// A case that is mistyped, or missing.
void offer_labels(Editor& editor, const Statement& block) {
    const Code& code = editor.code;
    std::vector<std::size_t> labels;
    for (const std::size_t child : block.children)
        if (const std::size_t at = editor.outline.statements[child].span.begin; code[at] == "case")
            labels.push_back(at + 1);
    for (const std::size_t label : labels) {
        if (code[label].size() == 3 && code[label][0] == '\'' && code[label][1] <= '9')
            editor.offer(
                {2, "side/", {editor.replace(label, {code[label][1]})}, {"digits for characters"}});
        for (const std::string key : key_numbers) {
            if (std::ranges::any_of(labels, [&](std::size_t it) { return code[it] == key; }))
                continue;
            editor.offer({4, "", {editor.replace(label, key)}});
            if (code[label - 4] != "case")
                editor.offer(
                    {5, "", {editor.replace(label, key + ": case " + std::string(code[label]))}});
        }
    }
}

// Whether the last that a function does with its parameter is to give it something. Counting it
// up or down is how a loop walks, and a number is how 0 becomes 11.
bool is_written_in_vain(const Editor& editor, const Variable& parameter) {
    const Code& code = editor.code;
    std::size_t last = parameter.scope.end - 1;
    while (last > parameter.at && (code[last] != code[parameter.at] || code.is(last - 1, ". ->")))
        --last;
    const bool counted =
        parameter.type == "int" && (code[last + 1] != "=" || code[last + 2] == "11");
    return last > parameter.at && editor.code.is_written(last) && !counted;
}

}  // namespace

void offer_rearrangements(Editor& editor) {
    const std::vector<Statement>& all = editor.outline.statements;
    for (const Statement& each : all) {
        offer_to_delete(editor, each);
        if (each.kind == Declaration && editor.is_in_a_block(each))
            offer_declarations(editor, each);
        if (each.kind != Block) continue;
        offer_labels(editor, each);
        for (std::size_t i = 0; i < each.children.size(); ++i) {
            const Statement& child = all[each.children[i]];
            const Statement* next =
                i + 1 < each.children.size() ? &all[each.children[i + 1]] : nullptr;
            if (next) offer_between(editor, child, *next);
            if (child.kind == If || child.kind == Loop) offer_to_move_a_brace(editor, child, next);
        }
    }
    for (const Variable& each : editor.outline.variables)  // for (int n : numbers) changes a copy
        if (each.role == Variable::Role::OfALoop && editor.code[each.at + 1] == ":" &&
            editor.code[each.at - 1] != "&")
            editor.offer(
                {3,
                 "",
                 {editor.replace(each.at - 1, std::string(editor.code[each.at - 1]) + '&')}});
}

std::optional<Edit> missing_references(const Editor& editor) {
    const Code& code = editor.code;
    Edit edit = {2, "move/", {}};
    for (const Variable& each : editor.outline.variables) {
        if (each.role != Variable::Role::Parameter || code.is(each.at - 1, "& && *") ||
            each.type.ends_with("[]"))
            continue;
        if (is_written_in_vain(editor, each))
            edit.splices.push_back(
                editor.replace(each.at - 1, std::string(code[each.at - 1]) + '&'));
    }
    return edit.splices.empty() ? std::nullopt : std::optional(edit);
}

}  // namespace keypad
