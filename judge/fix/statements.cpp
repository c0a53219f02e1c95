// A statement that is in the wrong place, or should not be there.
#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "fix/edits.hpp"
#include "mistakes/mistakes.hpp"
#include "source/code.hpp"
#include "source/outline.hpp"

namespace keypad {
namespace {

using enum Likelihood;
using enum Statement::Kind;

// left = n; right = n;           ->   left = n;
// if (dl == 3) dl = 1; dr = 0;   ->   dr = 0;
void offer_to_delete(Editor& editor, const Statement& statement) {
    if (!editor.is_in_a_block(statement) || editor.code.prints(statement.span)) return;
    const std::vector<Splice> gone = {editor.remove(statement.span)};
    const Families copies = {{Slip::Surplus, editor.code.text(statement.span)}};
    if (statement.kind == Simple) editor.offer(Possible, gone, copies);
    if (statement.kind == If) editor.offer(Unlikely, gone, copies, about::choice);
    if (statement.kind == Loop) editor.offer(LastResort, gone, copies, about::choice);
}

// if (is_next) c = 'L'; else if (dl < dr) ...   ->   if (dl < dr) ...
void offer_to_delete_a_link(Editor& editor, const Statement& link) {
    const Code& code = editor.code;
    if (link.kind != If) return;
    const TokenSpan condition = code.inside(link.span.begin + 1);
    TokenSpan gone = {link.span.begin, editor.outline.statements[link.children[0]].span.end};
    if (code.precedes(gone, "else")) {
        ++gone.end;
    } else if (code.follows(gone, "else")) {
        --gone.begin;
    } else {
        return;
    }
    if (condition.empty() || editor.code.prints(gone)) return;
    editor.offer(Unlikely, {editor.remove(gone)}, {}, about::choice);
    editor.edits.back().stand_in = {editor.replace(condition, "false")};
}

// if (n != 0) left = n;         ->   left = n;
// else if (x == 2) right = n;   ->   else right = n;
// An if that gives a letter or leaves is the last of several cases. Its test should be mended.
void offer_to_delete_a_test(Editor& editor, const Statement& statement) {
    const Code& code = editor.code;
    if (statement.kind != If || statement.children.size() > 1) return;
    if (!editor.is_in_a_block(statement) && !code.follows(statement.span, "else")) return;
    const TokenSpan condition = code.inside(statement.span.begin + 1);
    const Statement& body = editor.outline.statements[statement.children[0]];
    if (condition.empty() || editor.code.prints(statement.span) ||
        code.mentions(body.span, either_letter) || code.mentions(body.span, jumps))
        return;
    editor.offer(Unlikely, {editor.remove({statement.span.begin, body.span.begin})},
                 {editor.with_its_twin(Slip::Surplus, condition)});
    editor.edits.back().stand_in = {editor.replace(condition, "true")};
}

// if (n == 0) n = 11; else if (n == 1)   ->   if (n == 0) n = 11; if (n == 1)
void offer_to_unchain(Editor& editor, const Statement& chain) {
    if (chain.kind != If || !editor.is_in_a_block(chain) || editor.code.prints(chain.span)) return;
    const std::size_t word = editor.outline.statements[chain.children[0]].span.end;
    if (chain.children.size() == 2 && editor.code.precedes(word, "if"))
        editor.offer(Possible, {editor.remove({word, word + 1})}, {}, about::answer);
}

// int left = n;   ->   left = n;   where left has been declared already
void offer_not_to_redeclare(Editor& editor, const Statement& statement, const Variable& own) {
    const std::size_t begin = statement.span.begin;
    if (editor.outline.variable(own.name, begin) == nullptr) return;
    const std::size_t block = editor.outline.statements[*statement.parent].span.begin;
    editor.offer(VeryLikely, {editor.replace({begin, own.at + 1}, own.name)},
                 {{Slip::Surplus, "type"}, {Slip::Surplus, "type", block}},
                 editor.subject_of_writing(own.name, begin));
}

// for (...) { int left = 10, right = 12;   ->   int left = 10, right = 12; for (...) {
void offer_to_declare_before_the_loop(Editor& editor, const Statement& statement,
                                      const Variable& own) {
    const Code& code = editor.code;
    const std::optional<std::size_t> outer = editor.outline.statements[*statement.parent].parent;
    if (!outer || editor.outline.statements[*outer].kind != Loop) return;
    const std::size_t loop = editor.outline.statements[*outer].span.begin;
    for (std::size_t i = own.value.begin; i < statement.span.end; ++i)
        if (const Variable* used = editor.variable(i); used != nullptr && used->at > loop) return;
    const std::string before = code.text(statement.span) + editor.separator_before(loop);
    editor.offer(
        Likely,
        {editor.replace(loop, before + std::string(code[loop])), editor.remove(statement.span)}, {},
        about::move);
}

// for (...) { ...; return answer; }   ->   for (...) { ...; } return answer;
void offer_to_move_out(Editor& editor, const Statement& outer, const Statement& body) {
    if (body.kind != Block || body.children.size() < 2) return;
    const Statement& last = editor.outline.statements[body.children.back()];
    const std::string text = editor.code.text(last.span);
    if (last.kind == Simple && !editor.code.prints(last.span) &&
        editor.can_say(text, outer.span.end))
        editor.offer(Possible,
                     {editor.remove(last.span), editor.add_after(outer.span.last(), {text})});
}

// else answer += 'R'; right = n;   ->   else { answer += 'R'; right = n; }
// if (n == 0); n = 11;             ->   if (n == 0) n = 11;
void offer_to_move_in(Editor& editor, const Statement& body, const Statement& next) {
    const Code& code = editor.code;
    const TokenSpan both = {body.span.begin, next.span.end};
    if (body.kind != Simple || editor.code.prints(both)) return;
    if (code[both.begin] == ";") {
        const std::size_t first = next.span.begin;
        const std::string rest = std::string(code.gap_before(first)).append(code[first]);
        editor.offer(NearlyCertain, {editor.replace({both.begin, first + 1}, rest)});
    } else if (next.kind == Simple) {
        editor.offer(Likely, {editor.replace(both, "{ " + code.text(both) + " }")});
    }
}

// if (n == 1) {...} if (n == 3) {...}   ->   if (n == 1) {...} else if (n == 3) {...}
void offer_to_chain(Editor& editor, const Statement& chain, const Statement& next) {
    const Statement* link = &chain;
    while (link->kind == If && link->children.size() == 2)
        link = &editor.outline.statements[link->children[1]];
    if (link->kind != If || next.kind != If) return;
    const std::size_t last = chain.span.last();
    const std::string before =
        std::string(editor.code[last]).append(editor.code.gap_before(next.span.begin));
    const std::size_t block = editor.outline.statements[*chain.parent].span.begin;
    editor.offer(Likely, {editor.replace({last, next.span.begin + 1}, before + "else if")},
                 {{Slip::Missing, "else", block}}, about::two_letters);
}

// case 8: row = 2; case 0:   ->   case 8: row = 2; break; case 0:
void offer_break(Editor& editor, const Statement& one, const Statement& next) {
    if (one.kind == Label || next.kind != Label || editor.code.is(one.span.begin, jumps)) return;
    const std::size_t block = editor.outline.statements[*one.parent].span.begin;
    editor.offer(VeryLikely, {editor.add_after(one.span.last(), {"break;"})},
                 {{Slip::Missing, "break"}, {Slip::Missing, "break", block}});
}

// case '1':         ->   case 1:
// case 8:           ->   case 7:
// case 1: case 4:   ->   case 7: case 1: case 4:
void offer_labels(Editor& editor, const Statement& block) {
    const Code& code = editor.code;
    std::vector<std::size_t> labels;
    for (const std::size_t child : block.children)
        if (const std::size_t at = editor.outline.statements[child].span.begin; code[at] == "case")
            labels.push_back(at + 1);
    for (const std::size_t label : labels) {
        const std::string own(code[label]);
        const bool is_first_of_its_branch = !code.follows(label - 1, ":");
        for (const std::string key : key_numbers) {
            if (std::ranges::any_of(labels, [&](std::size_t it) { return code[it] == key; }))
                continue;
            if (own == '\'' + key + '\'')
                editor.offer(VeryLikely, {editor.replace(label, key)}, {{Slip::Wrong, "digit"}},
                             about::side);
            editor.offer(Possible, {editor.replace(label, key)});
            if (is_first_of_its_branch)
                editor.offer(Unlikely, {editor.replace(label, key + ": case " += own)});
        }
    }
}

void offer_in_block(Editor& editor, const Statement& block) {
    const std::vector<Statement>& all = editor.outline.statements;
    offer_labels(editor, block);
    for (std::size_t i = 0; i < block.children.size(); ++i) {
        const Statement& one = all[block.children[i]];
        const bool has_a_body = one.kind == If || one.kind == Loop;
        if (has_a_body) offer_to_move_out(editor, one, all[one.children.back()]);
        if (i + 1 == block.children.size()) break;
        const Statement& next = all[block.children[i + 1]];
        offer_to_chain(editor, one, next);
        offer_break(editor, one, next);
        if (has_a_body) offer_to_move_in(editor, all[one.children.back()], next);
    }
}

// Whether a function's last use of its parameter gives it a value, which nobody can then read.
// A loop may still read a number that it counts up or down.
bool is_written_in_vain(const Code& code, const Variable& parameter) {
    std::size_t last = parameter.scope.last();
    while (last > parameter.at && (code[last] != parameter.name || code.is_a_member(last))) --last;
    const bool is_counted = parameter.type == "int" && !code.precedes(last, "=");
    return last > parameter.at && code.is_written(last) && !is_counted;
}

// void press(int thumb, int key)   ->   void press(int& thumb, int key)
void offer_references(Editor& editor) {
    Edit edit = {static_cast<int>(VeryLikely), about::move, {}};
    for (const Variable& each : editor.outline.variables) {
        const bool is_a_copy =
            each.role == Variable::Role::Parameter && !each.is_a_reference && !each.is_an_array();
        if (!is_a_copy || !is_written_in_vain(editor.code, each)) continue;
        edit.splices.push_back(editor.make_a_reference(each));
        edit.references.push_back(&each);
    }
    if (!edit.splices.empty()) editor.edits.push_back(edit);
}

}  // namespace

void offer_rearrangements(Editor& editor) {
    offer_references(editor);
    const std::vector<Variable>& variables = editor.outline.variables;
    for (const Statement& each : editor.outline.statements) {
        offer_to_delete(editor, each);
        offer_to_delete_a_link(editor, each);
        offer_to_delete_a_test(editor, each);
        offer_to_unchain(editor, each);
        if (each.kind == Block) offer_in_block(editor, each);
        if (each.kind != Declaration || !editor.is_in_a_block(each)) continue;
        const auto first = std::ranges::find_if(
            variables, [&](const Variable& it) { return it.declaration.begin == each.span.begin; });
        if (first == variables.end() || first->value.empty()) continue;
        offer_not_to_redeclare(editor, each, *first);
        offer_to_declare_before_the_loop(editor, each, *first);
    }
}

}  // namespace keypad
