// What is worth watching in a file: its steps, and where it could be comparing its two distances.
#include "fix/edits.hpp"

namespace keypad {
namespace {

bool can_vary(const Editor& editor, TokenSpan side) {
    const Code& code = editor.code;
    if (code.find(side, "& | ^ << >> ;") < side.end) return false;  // so it is not a whole side
    for (std::size_t i = side.begin; i < side.end; ++i)
        if (editor.variable(i) != nullptr ||
            (code.is(i, Code::Kind::Name) && code.precedes(i, "(")))
            return true;
    return false;
}

bool is_the_left_twin(const Editor& editor, TokenSpan left, TokenSpan right) {
    const Code& code = editor.code;
    if (left.size() != right.size() || code.text(left) == code.text(right)) return false;
    for (std::size_t i = 0; i < left.size(); ++i) {
        const std::string_view one = code[left.begin + i];
        const std::string_view another = code[right.begin + i];
        if (one != another && editor.twin(one, Mirror::ToRight) != another) return false;
    }
    return true;
}

}  // namespace

std::vector<std::array<TokenSpan, 2>> compared_in(const Editor& editor, TokenSpan expression) {
    const Code& code = editor.code;
    std::vector<std::array<TokenSpan, 2>> pairs;
    const auto add = [&](const std::vector<TokenSpan>& sides) {
        if (sides.size() == 2 && can_vary(editor, sides[0]) && can_vary(editor, sides[1]))
            pairs.push_back({sides[0], sides[1]});
    };
    if (editor.prints(expression)) return pairs;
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

ComparedPair pair_of(const Editor& editor, TokenSpan first, TokenSpan second, std::size_t record) {
    const Code& code = editor.code;
    ComparedPair pair = {
        record, code.tokens[first.begin].line, {code.text(first), code.text(second)}};
    pair.are_twins =
        is_the_left_twin(editor, first, second) || is_the_left_twin(editor, second, first);
    if (!pair.are_twins) return pair;
    // Twins first differ at the l of dl or of toLeft. The a of a and b says nothing.
    const char letter = *std::ranges::mismatch(pair.sides[0], pair.sides[1]).in1;
    if (letter == 'l' || letter == 'L') pair.first_by_name = Thumb::Left;
    if (letter == 'r' || letter == 'R') pair.first_by_name = Thumb::Right;
    return pair;
}

std::optional<Step> step_of(const Editor& editor, std::size_t statement) {
    using enum Statement::Kind;
    const Code& code = editor.code;
    auto [kind, span, parent, children] = editor.outline.statements[statement];
    if (kind == If) span.end = code.after(span.begin + 1);
    if ((kind != If && kind != Simple && kind != Declaration) || span.empty() ||
        code[span.begin] == "break" || editor.prints(span))
        return std::nullopt;

    std::string text(code[span.begin]);
    for (std::size_t i = span.begin + 1; i < span.end; ++i)
        text.append(code.gap_before(i).empty() ? "" : " ").append(code.text({i, i + 1}));
    return Step{statement, code.tokens[span.begin].line, text,
                kind == If ? std::optional(children[0]) : std::nullopt};
}

}  // namespace keypad
