// What the edits ask about a file.
#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "fix/edits.hpp"
#include "mistakes/mistakes.hpp"
#include "problem/rules.hpp"
#include "source/code.hpp"
#include "source/outline.hpp"
#include "source/twins.hpp"

namespace keypad {

Editor::Editor(std::string_view text)
    : code(text), outline(code), indexed_key(find_indexed_key()) {}

void Editor::offer_to_swap(Likelihood likelihood, TokenSpan one, TokenSpan another, Family family) {
    if (one.empty() || another.empty() || code.text(one) == code.text(another)) return;
    offer(likelihood, {replace(one, code.text(another)), replace(another, code.text(one))},
          {std::move(family)});
}

// A comment between the old tokens is kept, after the new text.
Splice Editor::replace(TokenSpan span, std::string text) const {
    for (std::size_t i = span.begin + 1; i < span.end; ++i) {
        const std::string_view gap = code.gap_before(i);
        const bool has_a_comment = gap.find('/') != std::string_view::npos;
        if (has_a_comment && text.find(gap) == std::string::npos) text += gap;
    }
    return {code.bytes(span), std::move(text)};
}

Splice Editor::make_a_reference(const Variable& variable) const {
    const std::size_t end_of_type = variable.at - 1;
    return replace(end_of_type, std::string(code[end_of_type]) + '&');
}

std::string Editor::separator_before(std::size_t i) const {
    std::string_view gap = code.gap_before(i);
    const std::size_t line_end = gap.rfind('\n');
    if (line_end == std::string_view::npos) return " ";
    const bool is_crlf = gap.substr(0, line_end).ends_with('\r');
    gap.remove_prefix(is_crlf ? line_end - 1 : line_end);
    return std::string(gap.substr(0, gap.find('/')));
}

// New lines go after any comment, and are indented like their neighbours.
Splice Editor::add_after(std::size_t i, const std::vector<std::string>& statements) const {
    std::size_t at = code.tokens[i].bytes.end;
    std::string separator = separator_before(i + 1);
    if (separator != " ") {
        at = code.saved.find_first_of("\r\n", at);
        const auto first_on_the_line =
            std::ranges::find(code.tokens, code.tokens[i].line, &CodeToken::line);
        if (code.precedes(i, "} case default"))
            separator = separator_before(first_on_the_line - code.tokens.begin());
        if (code[i] == "{" && code.precedes(i, "}")) separator += "    ";
    }
    std::string text;
    for (const std::string& each : statements) text.append(separator).append(each);
    return {{at, at}, text};
}

std::vector<const Variable*> Editor::visible(std::size_t at) const {
    std::vector<const Variable*> found;
    std::set<std::string_view> seen;
    for (std::size_t i = outline.variables.size(); i-- > 0;) {
        const Variable& each = outline.variables[i];
        if (each.scope.contains(at) && seen.insert(each.name).second) found.push_back(&each);
    }
    return found;
}

bool Editor::can_say(const std::string& text, std::size_t at) const {
    const Code said(text);
    for (std::size_t i = 0; i < said.tokens.size(); ++i) {
        const bool is_a_variable = said.is(i, Code::Kind::Name) && !said.follows(i, ". -> ::") &&
                                   !said.precedes(i, "( < :: {") &&
                                   !said.is(i, "true false return");
        if (is_a_variable && outline.variable(said[i], at) == nullptr) return false;
    }
    return true;
}

bool Editor::is_a_parameter_of_solution(const Variable& variable) const {
    const TokenSpan function = code.operand_before(variable.declaration.begin - 1);
    return variable.role == Variable::Role::Parameter && code[function.begin] == "solution";
}

bool Editor::outlives_a_press(const Variable& variable) const {
    if (variable.role == Variable::Role::Parameter) return variable.is_a_reference;
    if (variable.role != Variable::Role::Local) return variable.role != Variable::Role::OfALoop;
    const auto is_a_loop_around_it = [&](const Statement& it) {
        return it.kind == Statement::Kind::Loop && it.span.contains(variable.at);
    };
    const auto gives_it_all_the_presses = [&](const Variable& it) {
        return it.role == Variable::Role::Parameter && it.scope.contains(variable.at) &&
               (it.type.starts_with("vector") || is_a_parameter_of_solution(it));
    };
    return std::ranges::none_of(outline.statements, is_a_loop_around_it) &&
           std::ranges::any_of(outline.variables, gives_it_all_the_presses);
}

Subject Editor::subject_of_writing(std::string_view name, std::size_t at) const {
    const Variable* written = outline.variable(name, at);
    return written != nullptr && outlives_a_press(*written) ? about::move : about::anything;
}

std::string Editor::mirrored(TokenSpan span, Mirror mirror) const {
    const std::map<std::string_view, std::string_view> letters = {
        {"'L'", "'R'"}, {"'R'", "'L'"}, {R"("L")", R"("R")"}, {R"("R")", R"("L")"}};
    std::string text;
    for (std::size_t i = span.begin; i < span.end; ++i) {
        if (i > span.begin && !code.gap_before(i).empty()) text += ' ';
        const bool subscript = code.follows(i, "[") && code.precedes(i, "]");
        if (mirror != Mirror::Axis && letters.contains(code[i])) {
            text += letters.at(code[i]);
        } else if (mirror == Mirror::Axis && subscript && code.is(i, "0 1")) {
            text += code[i] == "0" ? '1' : '0';
        } else if (mirror == Mirror::Axis && code.is(i, "/ %")) {
            text += code[i] == "/" ? '%' : '/';
        } else {
            const bool renamed = code.is(i, Code::Kind::Name) && !subscript;
            text += (renamed ? twin_of(code[i], mirror, outline) : std::nullopt)
                        .value_or(std::string(code[i]));
        }
    }
    return text;
}

std::optional<Thumb> Editor::letter_in(TokenSpan span) const {
    const bool left = code.mentions(span, R"('L' "L")");
    const bool right = code.mentions(span, R"('R' "R")");
    if (left == right) return std::nullopt;
    return left ? Thumb::Left : Thumb::Right;
}

bool Editor::is_text(TokenSpan span) const {
    for (std::size_t i = span.begin; i < span.end; i = code.after(i)) {
        const Variable* named = variable(i);
        if (code[i].starts_with('"') || code.is(i, "'L' 'R'") ||
            (named != nullptr && named->type == "string"))
            return true;
    }
    return false;
}

bool Editor::is_in_a_block(const Statement& statement) const {
    return statement.parent && outline.statements[*statement.parent].kind == Statement::Kind::Block;
}

bool Editor::is_a_reset(const Statement& statement) const {
    if (statement.kind != Statement::Kind::Simple || !is_in_a_block(statement)) return false;
    const Variable* target = variable(statement.span.begin);
    const std::vector<TokenSpan> parts =
        code.split({statement.span.begin, statement.span.last()}, "=");
    if (target == nullptr || parts.size() < 2 || outline.reads_a_variable(code, parts.back()))
        return false;
    const std::string value = code.text(parts.back());
    const bool is_in_no_branch_or_loop = !outline.statements[*statement.parent].parent;
    return among(value, "0 false") || value == code.text(target->value) ||
           (target->role == Variable::Role::Global && is_in_no_branch_or_loop);
}

std::optional<Editor::IndexedKey> Editor::find_indexed_key() const {
    for (const Variable& each : outline.variables) {
        if (!is_a_parameter_of_solution(each)) continue;
        for (std::size_t i = each.scope.begin; i < each.scope.end; ++i) {
            if (code[i] != each.name) continue;
            const TokenSpan key = code.operand_at(i);
            const std::size_t bracket = code.find(key, "[ (");
            const bool is_indexed = code.precedes(i, "[") || code.follows(bracket, "at");
            if (is_indexed && code.is(bracket, Code::Kind::Open))
                return IndexedKey{code.text(key), code.text(code.inside(bracket))};
        }
    }
    return std::nullopt;
}

}  // namespace keypad
