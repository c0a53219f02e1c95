// Something left out of an expression, or misplaced in it.
#include <algorithm>

#include "fix/edits.hpp"

namespace keypad {
namespace {

// The expression, and what is inside each pair of its brackets.
std::vector<TokenSpan> levels_of(const Code& code, TokenSpan span) {
    std::vector<TokenSpan> levels = {span};
    for (std::size_t i = span.begin; i < span.end; ++i)
        if (code.is(i, Code::Kind::Open) && code[i] != "<") levels.push_back(code.inside(i));
    return levels;
}

// The stretches of an expression that lie between `operators`, at any level.
std::vector<TokenSpan> stretches_of(const Code& code, TokenSpan span, std::string_view operators) {
    std::vector<TokenSpan> all;
    for (const TokenSpan level : levels_of(code, span))
        for (const TokenSpan part : code.split(level, operators))
            if (!part.empty()) all.push_back(part);
    return all;
}

constexpr std::string_view around_a_test = "= += return ? : ,";

// n == 1 || 4 || 7, n == 1, 4, 7, or a key that is missing from such a list.
void offer_lists_of_keys(Editor& editor, TokenSpan test) {
    const Code& code = editor.code;
    const std::vector<TokenSpan> choices = code.split(test, "|| ,");
    const std::size_t equals = code.find(choices[0], "==");
    if (choices.size() < 2 || equals == choices[0].end || !code.is(equals + 1, Code::Kind::Number))
        return;
    const std::string compared = code.text({test.begin, equals + 1}) + ' ';

    if (std::ranges::all_of(std::span(choices).subspan(1),
                            [](TokenSpan it) { return it.size() == 1; })) {
        std::string spelt_out = code.text(choices[0]);
        for (const TokenSpan each : std::span(choices).subspan(1))
            spelt_out.append(" || ").append(compared).append(code.text(each));
        return editor.offer(
            {1, "side/wrong-thumb", {editor.replace(test, spelt_out)}, {"lists of keys"}});
    }
    for (const std::string key : key_numbers)
        if (!code.mentions(test, key))
            editor.offer({4,
                          "",
                          {editor.replace(
                              test, code.text(test).append(" || ").append(compared).append(key))}});
}

// a < b, where a tie must go to the hand.
void offer_tie_rules(Editor& editor, TokenSpan test) {
    const Code& code = editor.code;
    const std::vector<TokenSpan> sides = code.split(test, "< > <= >=");
    if (sides.size() != 2 || code.find(test, "&& || ==") < test.end || code[test.begin - 1] == ";")
        return;
    const std::string one = code.text(sides[0]);
    const std::string another = code.text(sides[1]);
    const std::string tie =
        one + ' ' + code[sides[0].end][0] + ' ' + another + " || (" + one + " == " + another;
    for (const Variable* each : editor.visible(test.begin)) {
        if (each->type != "string" || each->role != Variable::Role::Parameter) continue;
        for (const char* hand : {R"( == "left"))", R"( == "right"))"})
            editor.offer({5,
                          "tie/",
                          {editor.replace(test, tie + " && " + each->name + hand)},
                          {std::string("ties") + hand}});
    }
}

// Each operator in `operators` binds less tightly than `tighter`, and may have been meant to go
// first.
void offer_brackets(Editor& editor, TokenSpan span, std::string_view operators,
                    std::string_view tighter) {
    const Code& code = editor.code;
    const std::vector<TokenSpan> terms = code.split(span, operators);
    for (std::size_t i = 0; i + 1 < terms.size(); ++i) {
        const TokenSpan pair = {code.split(terms[i], tighter).back().begin,
                                code.split(terms[i + 1], tighter).front().end};
        if (pair != TokenSpan{terms[i].begin, terms[i + 1].end})
            editor.offer({4,
                          "",
                          {editor.replace(pair, '(' + code.text(pair) + ')')},
                          {"brackets " + code.text({terms[i].end, pair.end})}});
    }
}

void offer_to_drop_a_part(Editor& editor, TokenSpan span, std::string_view operators, int cost) {
    const Code& code = editor.code;
    const std::vector<TokenSpan> parts = code.split(span, operators);
    if (parts.size() < 2 || std::ranges::any_of(parts, &TokenSpan::empty)) return;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i == 0 && code[parts[0].end] == "-") continue;
        // With the operator before it, or else with the one after.
        const std::size_t kept = i == 0 ? parts[1].begin : parts[i - 1].end - 1;
        const ByteSpan part = code.bytes(parts[i]);
        const ByteSpan gone = i == 0 ? ByteSpan{part.begin, code.tokens[kept].bytes.begin}
                                     : ByteSpan{code.tokens[kept].bytes.end, part.end};
        editor.offer(
            {cost, "", {{gone, ""}}, {"without " + code.plain.substr(gone.begin, gone.size())}});
    }
}

// abs(a - b / 3) for abs(a - b) / 3, and the other way round.
void offer_to_move_a_bracket(Editor& editor, TokenSpan level) {
    const Code& code = editor.code;
    if (code[level.end] != ")" || level.empty()) return;
    const std::vector<TokenSpan> terms = code.split(level, "+ - * / %");
    if (terms.size() > 2) {
        const TokenSpan tail = {terms[terms.size() - 2].end, level.end};
        editor.offer(
            {4,
             "",
             {editor.replace({tail.begin - 1, tail.end + 1},
                             code.text({tail.begin - 1, tail.begin}) + ") " + code.text(tail))},
             {"earlier bracket " + code.text(tail)}});
    }
    if (code.is(level.end + 1, "+ - * / %")) {
        const TokenSpan tail = {level.end + 1, code.operand_at(level.end + 2).end};
        editor.offer({5,
                      "",
                      {editor.replace({level.end, tail.end}, ' ' + code.text(tail) + ')')},
                      {"later bracket " + code.text(tail)}});
    }
}

void offer_to_swap(Editor& editor, TokenSpan one, TokenSpan another, const std::string& family,
                   int cost = 4) {
    const Code& code = editor.code;
    if (one.empty() || another.empty() ||
        (editor.is_text(one) != editor.is_text(another) && family != "appended") ||
        code.text(one) == code.text(another))
        return;
    editor.offer(
        {cost,
         "",
         {editor.replace(one, code.text(another)), editor.replace(another, code.text(one))},
         {family}});
}

// Row and column, in two arguments or two subscripts; or the letter and the answer so far.
void offer_swaps(Editor& editor, TokenSpan level) {
    const Code& code = editor.code;
    const std::string family = "swap in " + std::string(code[level.begin - 2]);
    const std::vector<TokenSpan> arguments = code.split(level, ",");
    for (std::size_t i = 0; i + 1 < arguments.size() && arguments.size() <= 4; ++i)
        offer_to_swap(editor, arguments[i], arguments[i + 1], family + std::to_string(i));
    if (const std::vector<TokenSpan> parts = code.split(level, "? :");
        parts.size() == 3 && parts[1].size() <= 2)
        offer_to_swap(editor, parts[1], parts[2], "choices");
    if (code[level.end] == "]" && code[level.end + 1] == "[")
        offer_to_swap(editor, level, code.inside(level.end + 1), family);
    if (const std::vector<TokenSpan> parts = code.split(level, "= +");
        parts.size() == 3 && code.text(parts[0]) == code.text(parts[2]))
        offer_to_swap(editor, parts[1], parts[2], "appended");
}

// y < 3 && x < 4, on a keypad of four rows.
void offer_to_swap_limits(Editor& editor, TokenSpan test) {
    const Code& code = editor.code;
    std::vector<TokenSpan> limits;
    for (std::size_t i = test.begin; i < test.end; ++i)
        if (code.is(i, "2 3 4") && code.is(i - 1, "< <= > >=")) limits.push_back({i, i + 1});
    if (limits.size() == 2) offer_to_swap(editor, limits[0], limits[1], "limits", 1);
}

// Keys count from 1, and rows and columns from 0.
void offer_off_by_one(Editor& editor, TokenSpan number) {
    const Code& code = editor.code;
    for (std::size_t i = number.begin; i < number.end; i = code.after(i)) {
        const TokenSpan operand = code.operand_before(i);
        if (!code.is(i, "/ %") || operand.empty() || code[operand.begin] == "(" ||
            code[operand.begin] == "abs")
            continue;
        editor.offer({4,
                      "place/",
                      {editor.replace(operand, '(' + code.text(operand) + " - 1)")},
                      {"from 0", "from 0 " + std::string(code[i]),
                       "from 0 at " + std::to_string(number.begin)}});
    }
    const Variable* first = editor.variable(number.begin);
    const bool is_a_number =
        first != nullptr && (first->type == "int" || code[number.end - 1] == "]");
    const bool counts = code.mentions(number, "/ % abs size") || code[number.begin - 1] == "[" ||
                        (code.is(number.begin - 1, "= , {") && is_a_number);
    if (!counts || code.mentions(number, "{ make_pair") ||
        code.is(number.end - 1, Code::Kind::Number) != code.is(number.end - 2, "/ %"))
        return;
    for (const std::string step : {" + 1", " - 1"})
        editor.offer({6,
                      "",
                      {editor.replace(number, code.text(number) + step)},
                      {code.text(number) + step}});
}

}  // namespace

void offer_conditions(Editor& editor, const Expression& expression) {
    const Code& code = editor.code;
    for (const TokenSpan test : stretches_of(code, expression.span, "= return ? :"))
        offer_lists_of_keys(editor, test);
    for (const TokenSpan test : stretches_of(code, expression.span, around_a_test)) {
        offer_tie_rules(editor, test);
        offer_to_swap_limits(editor, test);
        offer_brackets(editor, test, "||", "&&");
        offer_to_drop_a_part(editor, test, "&& ||", 5);
    }
    for (const TokenSpan test : stretches_of(code, expression.span, "= return ? : , && ||")) {
        const std::string key = code.text(code.operand_at(test.begin));
        if (test.size() >= 5 && code[test.end - 4] == "%" && code.is(test.end - 1, "0") &&
            code[test.end - 2] == "==")
            editor.offer({3,
                          "side/zero-to-right",
                          {editor.replace(test, code.text(test) + " && " + key + " != 0")}});
        if (code[test.begin + 2] == "compare" && code[test.end - 1] == ")")
            editor.offer({2, "tie/", {editor.replace(test, code.text(test) + " == 0")}});
        const bool is_a_flag = test.size() == 1 && editor.variable(test.begin) != nullptr &&
                               editor.variable(test.begin)->type == "bool" && code[test.end] != "=";
        if (is_a_flag) editor.offer({4, "", {editor.replace(test, '!' + key)}, {"not"}});
    }
}

void offer_arithmetic(Editor& editor, const Expression& expression) {
    const Code& code = editor.code;
    for (const TokenSpan number : stretches_of(code, expression.span, around_a_number)) {
        if (editor.is_text(number) || editor.code.is_written(number.begin)) continue;
        offer_brackets(editor, number, "+ -", "* / %");
        offer_to_drop_a_part(editor, number, "+ -", 4);
        offer_off_by_one(editor, number);
    }
    for (const TokenSpan level : levels_of(code, expression.span)) {
        if (level != expression.span) offer_to_move_a_bracket(editor, level);
        offer_swaps(editor, level);
    }
}

}  // namespace keypad
