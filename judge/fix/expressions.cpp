// Something left out of an expression, or misplaced in it.
#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "fix/edits.hpp"
#include "mistakes/mistakes.hpp"
#include "problem/rules.hpp"
#include "source/code.hpp"
#include "source/outline.hpp"

namespace keypad {
namespace {

using enum Likelihood;

// n == 1 || 4 || 7   ->   n == 1 || n == 4 || n == 7
// n == 2 || n == 5 || n == 8   ->   n == 2 || n == 5 || n == 8 || n == 0
void offer_lists_of_keys(Editor& editor, TokenSpan test) {
    const Code& code = editor.code;
    std::vector<TokenSpan> choices = code.split(test, "|| ,");
    const std::vector<TokenSpan> sides = code.split(choices[0], "==");
    if (choices.size() < 2 || sides.size() != 2 || !code.is(sides[1].begin, Code::Kind::Number))
        return;
    const std::string compared = code.text(sides[0]) + " == ";

    choices.erase(choices.begin());
    if (std::ranges::all_of(choices, [](TokenSpan it) { return it.size() == 1; })) {
        std::vector<Splice> in_full;
        for (const TokenSpan number : choices) {
            if (code.follows(number, ","))
                in_full.push_back(editor.replace(number.begin - 1, " ||"));
            in_full.push_back(editor.replace(number, compared + code.text(number)));
        }
        return editor.offer(NearlyCertain, in_full, {{Slip::Missing, "n =="}}, about::wrong_thumb);
    }
    const std::string longer = code.text(test) + " || " + compared;
    for (const std::string key : key_numbers)
        if (!code.mentions(test, key)) editor.offer(Possible, {editor.replace(test, longer + key)});
}

// dl <= dr   ->   dl < dr || (dl == dr && hand == "left")
void offer_tie_rules(Editor& editor, TokenSpan test) {
    const Code& code = editor.code;
    const std::vector<TokenSpan> sides = code.split(test, "< > <= >=");
    const bool limits_a_loop = code.follows(test, ";");
    if (sides.size() != 2 || code.split(test, "&& || ==").size() > 1 || limits_a_loop) return;
    const std::string one = code.text(sides[0]);
    const std::string another = code.text(sides[1]);
    const char strict = code[sides[0].end][0];
    const std::string rule =
        one + ' ' + strict + ' ' + another + " || (" + one + " == " + another + " && ";
    for (const Variable* each : editor.visible(test.begin)) {
        if (!each->could_be_the_hand()) continue;
        for (const Hand hand : hands)
            editor.offer(Unlikely,
                         {editor.replace(test, rule + each->name + " == \"" + name(hand) + "\")")},
                         {{Slip::Missing, name(hand)}}, about::tie);
    }
}

// n % 3 == 0   ->   n % 3 == 0 && n != 0
void offer_to_leave_out_zero(Editor& editor, TokenSpan test) {
    const Code& code = editor.code;
    const std::vector<TokenSpan> parts = code.split(test, "% ==");
    if (parts.size() != 3 || !code.follows(parts[1], "%") || code.text(parts[2]) != "0") return;
    const std::string stricter = code.text(test) + " && " + code.text(parts[0]) + " != 0";
    editor.offer(Likely, {editor.replace(test, stricter)}, {}, about::zero_to_right);
}

// if (hand.compare("left"))   ->   if (hand.compare("left") == 0)
// if (in_the_middle)          ->   if (!in_the_middle)
void offer_opposite(Editor& editor, TokenSpan test) {
    const Code& code = editor.code;
    if (code.operand_at(test.begin) != test || code.precedes(test, "=")) return;
    if (code.mentions(test, "compare"))
        editor.offer(VeryLikely, {editor.replace(test, code.text(test) + " == 0")}, {}, about::tie);
    const Variable* flag = editor.variable(test.begin);
    if (flag != nullptr && flag->type == "bool")
        editor.offer(Possible, {editor.replace(test, '!' + flag->name)}, {{Slip::Missing, "!"}});
}

// n - 1 / 3     ->   (n - 1) / 3
// a || b && c   ->   (a || b) && c
void offer_brackets(Editor& editor, TokenSpan span, std::string_view looser,
                    std::string_view tighter) {
    const Code& code = editor.code;
    const std::vector<TokenSpan> terms = code.split(span, looser);
    for (std::size_t i = 0; i + 1 < terms.size(); ++i) {
        const TokenSpan pair = {code.split(terms[i], tighter).back().begin,
                                code.split(terms[i + 1], tighter).front().end};
        if (pair != TokenSpan{terms[i].begin, terms[i + 1].end})
            editor.offer(Possible, {editor.replace(pair, '(' + code.text(pair) + ')')},
                         {{Slip::Missing, "() " + code.text({terms[i].end, pair.end})}});
    }
}

// i < numbers.size() - 1   ->   i < numbers.size()
// a == b || a + b == 1     ->   a == b
void offer_to_drop_a_part(Editor& editor, TokenSpan span, std::string_view operators,
                          Likelihood likelihood) {
    const Code& code = editor.code;
    const std::vector<TokenSpan> parts = code.split(span, operators);
    if (parts.size() < 2 || std::ranges::any_of(parts, &TokenSpan::empty)) return;

    // The first part goes with the operator after it, and each other part with the one before.
    if (!code.precedes(parts[0], "-")) {
        const ByteSpan first = {code.bytes(parts[0]).begin, code.bytes(parts[1]).begin};
        editor.offer(likelihood, {{first, ""}}, {editor.with_its_twin(Slip::Surplus, parts[0])});
    }
    for (std::size_t i = 1; i < parts.size(); ++i) {
        const TokenSpan part = {parts[i - 1].end, parts[i].end};
        Splice gone = editor.remove(part);
        if (code.gap_before(part.begin) == " ") --gone.bytes.begin;
        const bool is_off_by_one = code.text(parts[i]) == "1";
        editor.offer(is_off_by_one ? Likely : likelihood, {gone},
                     {editor.with_its_twin(Slip::Surplus, part)});
    }
}

// is_next ? 'L' : dl < dr ? 'L' : 'R'   ->   dl < dr ? 'L' : 'R'
// rows < 2 ? rows + columns : rows      ->   rows + columns
void offer_to_drop_a_choice(Editor& editor, TokenSpan chain) {
    // A neighbour check has up to three tests in a row: both thumbs, the left, and the right.
    constexpr std::size_t most_tests = 3;
    const Code& code = editor.code;
    const std::vector<TokenSpan> parts = code.split(chain, "? :");
    if (std::ranges::any_of(parts, &TokenSpan::empty)) return;
    const auto is_a_test = [&](std::size_t i) {
        return i + 2 < parts.size() && code.precedes(parts[i], "?") &&
               code.precedes(parts[i + 1], ":");
    };
    const auto up_to = [&](std::size_t first, std::size_t kept) {
        return Splice{{code.bytes(parts[first]).begin, code.bytes(parts[kept]).begin}, ""};
    };
    for (std::size_t i = 0; i < parts.size(); ++i) {
        for (std::size_t last = i; is_a_test(last) && last < i + 2 * most_tests; last += 2)
            editor.offer(
                Unlikely, {up_to(i, last + 2)},
                {editor.with_its_twin(Slip::Surplus, {parts[i].begin, parts[last + 1].end})});
        if (is_a_test(i) && i + 3 == parts.size()) {
            const ByteSpan other_value = {code.bytes(parts[i + 1]).end, code.bytes(chain).end};
            editor.offer(Unlikely, {up_to(i, i + 1), {other_value, ""}},
                         {editor.with_its_twin(Slip::Surplus, parts[i])});
        }
    }
}

// abs(left - n / 3)   ->   abs(left - n) / 3
void offer_to_close_earlier(Editor& editor, TokenSpan inside) {
    const Code& code = editor.code;
    const std::vector<TokenSpan> terms = code.split(inside, "+ - * / %");
    if (!code.precedes(inside, ")") || terms.size() < 3) return;
    const std::size_t last_kept = terms[terms.size() - 2].last();
    const std::string tail = code.text({last_kept + 1, inside.end});
    editor.offer(
        Possible,
        {editor.replace({last_kept, inside.end + 1}, std::string(code[last_kept]) + ") " + tail)},
        {{Slip::Misplaced, ") " + tail}});
}

// make_pair(x, y)          ->   make_pair(y, x)
// pad[x][y]                ->   pad[y][x]
// answer = pick + answer   ->   answer = answer + pick
void offer_swaps(Editor& editor, TokenSpan level) {
    constexpr std::size_t most_arguments = 4;
    const Code& code = editor.code;
    const std::string owner = code.text(code.operand_before(level.begin - 1));
    const std::vector<TokenSpan> arguments = code.split(level, ",");
    for (std::size_t i = 0; i + 1 < arguments.size() && arguments.size() <= most_arguments; ++i)
        if (editor.is_text(arguments[i]) == editor.is_text(arguments[i + 1]))
            editor.offer_to_swap(Possible, arguments[i], arguments[i + 1],
                                 {Slip::Misplaced, owner + std::to_string(i)});
    if (code.precedes(level, "]") && code.precedes(level.end, "["))
        editor.offer_to_swap(Possible, level, code.inside(level.end + 1), {Slip::Misplaced, owner});
    const std::vector<TokenSpan> parts = code.split(level, "= +");
    if (parts.size() == 3 && code.text(parts[0]) == code.text(parts[2]))
        editor.offer_to_swap(Possible, parts[1], parts[2], {Slip::Misplaced, code.text(parts[0])});
}

// y < 3 && x < 4   ->   y < 4 && x < 3
void offer_to_swap_limits(Editor& editor, TokenSpan test) {
    const Code& code = editor.code;
    std::vector<TokenSpan> limits;
    for (std::size_t i = test.begin; i < test.end; ++i)
        if (code.is(i, "2 3 4") && code.follows(i, "< <= > >=")) limits.push_back({i, i + 1});
    if (limits.size() == 2)
        editor.offer_to_swap(NearlyCertain, limits[0], limits[1], {Slip::Misplaced, "limits"});
}

// row = n / 3;   ->   row = (n - 1) / 3;
void offer_to_count_from_zero(Editor& editor, TokenSpan number) {
    const Code& code = editor.code;
    for (std::size_t i = number.begin; i < number.end; i = code.after(i)) {
        const TokenSpan key = code.operand_before(i);
        if (!code.is(i, "/ %") || key.empty() || code.is(key.begin, "( abs")) continue;
        editor.offer(Possible, {editor.replace(key, '(' + code.text(key) + " - 1)")},
                     {{Slip::Missing, "- 1"},
                      {Slip::Missing, std::string("- 1 ").append(code[i])},
                      {Slip::Missing, "- 1", number.begin}},
                     about::place);
    }
}

// row = n / 3;   ->   row = n / 3 - 1;
// place[n]       ->   place[n - 1]
void offer_off_by_one(Editor& editor, TokenSpan number) {
    const Code& code = editor.code;
    const TokenSpan last_term = code.split(number, "+ -").back();
    const bool ends_in_a_constant =
        last_term.size() == 1 && code.is(last_term.begin, Code::Kind::Number);
    const bool counts = code.mentions(number, "/ % abs") || code.follows(number, "[");
    if (!counts || ends_in_a_constant || code.mentions(number, "{ make_pair")) return;
    for (const char* step : {" + 1", " - 1"}) {
        const std::string moved = code.text(number) + step;
        editor.offer(LastResort, {editor.replace(number, moved)}, {{Slip::Missing, moved}});
    }
}

}  // namespace

void offer_conditions(Editor& editor, const Expression& expression) {
    const Code& code = editor.code;
    for (const TokenSpan test : code.stretches(expression.span, "= return ? :"))
        offer_lists_of_keys(editor, test);
    for (const TokenSpan chain : code.stretches(expression.span, "= += return ,"))
        offer_to_drop_a_choice(editor, chain);
    for (const TokenSpan test : code.stretches(expression.span, "= += return ? : ,")) {
        offer_tie_rules(editor, test);
        offer_to_swap_limits(editor, test);
        offer_brackets(editor, test, "||", "&&");
        offer_to_drop_a_part(editor, test, "&& ||", Unlikely);
    }
    for (const TokenSpan test : code.stretches(expression.span, "= return ? : , && ||")) {
        offer_to_leave_out_zero(editor, test);
        offer_opposite(editor, test);
    }
}

void offer_arithmetic(Editor& editor, const Expression& expression) {
    const Code& code = editor.code;
    for (const TokenSpan number : code.stretches(expression.span, around_a_number)) {
        if (editor.is_text(number) || code.is_written(number.begin)) continue;
        offer_brackets(editor, number, "+ -", "* / %");
        offer_to_drop_a_part(editor, number, "+ -", Possible);
        offer_to_count_from_zero(editor, number);
        offer_off_by_one(editor, number);
    }
    for (const TokenSpan level : code.levels(expression.span)) {
        if (level != expression.span) offer_to_close_earlier(editor, level);
        offer_swaps(editor, level);
    }
}

}  // namespace keypad
