#include "source/watchpoints.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "examine/watched.hpp"
#include "problem/rules.hpp"
#include "source/code.hpp"
#include "source/outline.hpp"
#include "source/twins.hpp"

namespace keypad {
namespace {

bool can_vary(const Code& code, const Outline& outline, TokenSpan side) {
    if (code.find(side, "& | ^ << >> ;") < side.end) return false;  // so it is not a whole side
    for (std::size_t i = side.begin; i < side.end; ++i)
        if (outline.variable(code[i], i) != nullptr ||
            (code.is(i, Code::Kind::Name) && code.precedes(i, "(")))
            return true;
    return false;
}

// The t-- of   while (t--)   and the t of   if (!t)
std::optional<TokenSpan> counter_in(const Code& code, const Outline& outline, TokenSpan test) {
    if (code[test.begin] == "!") ++test.begin;
    if (test.empty()) return std::nullopt;
    const Variable* variable = outline.variable(code[test.begin], test.begin);
    const bool is_a_number = test.size() == 1 && variable != nullptr && variable->type == "int";
    const bool counts = code.is(test.begin, "++ --") || code.is(test.last(), "++ --");
    return is_a_number || counts ? std::optional(test) : std::nullopt;
}

bool is_the_left_twin(const Code& code, const Outline& outline, TokenSpan left, TokenSpan right) {
    if (left.size() != right.size() || code.text(left) == code.text(right)) return false;
    for (std::size_t i = 0; i < left.size(); ++i) {
        const std::string_view one = code[left.begin + i];
        const std::string_view another = code[right.begin + i];
        if (one != another && twin_of(one, Mirror::ToRight, outline) != another) return false;
    }
    return true;
}

bool reads_a_variable(const Code& code, const Outline& outline, const Statement& declaration) {
    return std::ranges::any_of(outline.variables, [&](const Variable& it) {
        return it.declaration.begin == declaration.span.begin &&
               outline.reads_a_variable(code, {it.at + 1, it.scope.begin});
    });
}

std::optional<Step::Kind> kind_of_step(const Code& code, const Outline& outline,
                                       const Statement& statement) {
    using Kind = Statement::Kind;
    const auto& [kind, span, parent, children] = statement;
    if (span.empty()) return std::nullopt;
    if (kind == Kind::If) return Step::Kind::If;
    if (kind == Kind::Loop) return Step::Kind::Loop;
    if (kind == Kind::Switch) return Step::Kind::Switch;
    if (kind == Kind::Declaration)
        return reads_a_variable(code, outline, statement) ? Step::Kind::Plain : Step::Kind::Dull;
    if (kind != Kind::Simple) return std::nullopt;
    const bool only_jumps = code.is(span.begin, jumps) && code.precedes(span.begin, ";");
    return only_jumps ? Step::Kind::Dull : Step::Kind::Plain;
}

bool is_returned(const Code& code, const Variable& variable) {
    for (std::size_t i = variable.scope.begin; i < variable.scope.end; ++i)
        if (code[i] == variable.name && code.follows(i, "return") && code.precedes(i, ";"))
            return true;
    return false;
}

// answer += "L";   or   string answer = " ";
bool writes_text(const Code& code, const Outline& outline, const Statement& statement) {
    const std::size_t first = statement.span.begin;
    const Variable* target = outline.variable(code[first], first);
    for (const Variable& each : outline.variables)
        if (each.declaration.begin == first && !each.value.empty() &&
            code.text(each.value) != R"("")" && is_returned(code, each))
            target = &each;
    return target != nullptr && among(target->type, "string char[] vector<char>");
}

// The block of a switch is never entered at its start, so its statements stand for it.
std::vector<std::size_t> body_of(const Statement& head, const std::vector<Statement>& all) {
    if (head.kind != Statement::Kind::Switch) return {head.children[0]};
    std::vector<std::size_t> cases = all[head.children[0]].children;
    std::erase_if(cases, [&](std::size_t it) { return all[it].kind == Statement::Kind::Label; });
    return cases;
}

// Whether this code calls the function, by itself or through other functions.
bool leads_to(const Code& code, const Outline& outline, TokenSpan start, std::size_t function) {
    std::set<std::size_t> called;
    for (std::vector<TokenSpan> to_read = {start}; !to_read.empty();) {
        const TokenSpan span = to_read.back();
        to_read.pop_back();
        for (std::size_t i = span.begin; i < span.end; ++i) {
            if (code[i + 1] != "(") continue;
            for (auto [each, end] = outline.functions.equal_range(code[i]); each != end; ++each)
                if (called.insert(each->second).second)
                    to_read.push_back(outline.statements[each->second].span);
        }
    }
    return called.contains(function);
}

}  // namespace

std::vector<std::array<TokenSpan, 2>> compared_in(const Code& code, const Outline& outline,
                                                  TokenSpan expression) {
    std::vector<std::array<TokenSpan, 2>> pairs;
    const auto add = [&](const std::vector<TokenSpan>& sides) {
        if (sides.size() == 2 && can_vary(code, outline, sides[0]) &&
            can_vary(code, outline, sides[1]))
            pairs.push_back({sides[0], sides[1]});
    };
    if (code.prints(expression)) return pairs;
    for (const TokenSpan test : code.stretches(expression, "= += -= *= /= %= return ? : , && ||"))
        add(code.split(test, "< > <= >= == !="));
    for (const TokenSpan arguments : code.levels(expression))
        if (code.follows(arguments.begin - 1, "min max")) add(code.split(arguments, ","));
    for (const TokenSpan number : code.stretches(expression, around_a_number)) {
        const std::vector<TokenSpan> terms = code.split(number, "+ -");
        const bool is_an_argument = code.follows(number, "(") && code.precedes(number, ")") &&
                                    code.follows_an_operand(number.begin - 1);
        if (code.precedes(terms[0], "-") && !is_an_argument)
            add(terms);  // abs(a - b) chooses nothing
    }
    return pairs;
}

std::vector<std::array<TokenSpan, 2>> limits_in(const Code& code, const Outline& outline,
                                                TokenSpan condition) {
    std::vector<std::array<TokenSpan, 2>> pairs;
    if (code.mentions(condition, "& | ^ << >> = ?")) return pairs;  // its sides are not so plain
    for (const TokenSpan test : code.split(condition, "&& ||")) {
        const std::vector<TokenSpan> sides = code.split(test, "< > <= >= == !=");
        if (code.find(test, ", ;") < test.end) continue;
        if (sides.size() == 2 &&
            can_vary(code, outline, sides[0]) != can_vary(code, outline, sides[1]))
            pairs.push_back({sides[0], sides[1]});
        if (const auto counter = counter_in(code, outline, test); counter && sides.size() == 1)
            pairs.push_back({*counter, {test.end, test.end}});
    }
    return pairs;
}

ComparedPair pair_of(const Code& code, const Outline& outline, TokenSpan first, TokenSpan second,
                     std::size_t record) {
    ComparedPair pair = {
        record, code.tokens[first.begin].line, {code.text(first), code.text(second)}};
    for (std::size_t i = 0; i < outline.statements.size(); ++i)
        if (outline.statements[i].span.contains(first))
            pair.statement = i;  // the last is innermost
    pair.are_twins = is_the_left_twin(code, outline, first, second) ||
                     is_the_left_twin(code, outline, second, first);
    if (!pair.are_twins) return pair;
    // Twins first differ at the l of dl or of toLeft. The a of a and b says nothing.
    const char letter = *std::ranges::mismatch(pair.sides[0], pair.sides[1]).in1;
    if (letter == 'l' || letter == 'L') pair.first_by_name = Thumb::Left;
    if (letter == 'r' || letter == 'R') pair.first_by_name = Thumb::Right;
    return pair;
}

std::optional<Step> step_of(const Code& code, const Outline& outline, std::size_t statement) {
    const std::vector<Statement>& all = outline.statements;
    const Statement& own = all[statement];
    const std::optional<Step::Kind> kind = kind_of_step(code, outline, own);
    if (!kind) return std::nullopt;

    Step step = {statement, code.tokens[own.span.begin].line, "", *kind};
    TokenSpan shown = own.span;
    if (!own.children.empty()) {
        step.body = body_of(own, all);
        shown.end = all[own.children[0]].span.begin;
    }
    if (code[own.span.begin] == "do") {
        step.is_a_do_loop = true;
        step.code = "do ... ";
        shown = {all[own.children[0]].span.end, own.span.end};
    }
    if (code.prints(shown)) return std::nullopt;
    step.goes_over_a_range = kind == Step::Kind::Loop && code[own.span.begin] == "for" &&
                             code.split(code.inside(own.span.begin + 1), ";").size() < 3;
    step.writes_text = writes_text(code, outline, own);
    step.function = outline.function_of(statement);
    step.is_a_recursive_call =
        kind != Step::Kind::Loop && leads_to(code, outline, shown, step.function);
    for (std::size_t i = shown.begin; i < shown.end; ++i) {
        if (i > shown.begin && !code.gap_before(i).empty()) step.code += ' ';
        step.code += code.text({i, i + 1});
    }

    for (std::size_t inner = statement; all[inner].parent; inner = *all[inner].parent) {
        const Statement& outer = all[*all[inner].parent];
        if (outer.kind != Statement::Kind::If) continue;
        step.outer_if = all[inner].parent;
        step.is_in_the_else = inner != outer.children[0];
        break;
    }
    return step;
}

}  // namespace keypad
