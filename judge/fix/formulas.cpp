// A wrong distance, rewritten as steps in the learner's own variables.
#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "fix/edits.hpp"
#include "mistakes/mistakes.hpp"
#include "source/code.hpp"
#include "source/outline.hpp"
#include "source/twins.hpp"

namespace keypad {
namespace {

using enum Likelihood;

// A distance has two legs, one along the rows and one along the columns. A leg is a difference
// such as ly - y, or a variable that holds one.
struct Leg {
    TokenSpan span;
    bool is_a_difference;
};

// Learners also write their own, such as myAbs.
bool is_abs(std::string_view name) {
    return name.ends_with("abs") || name.ends_with("Abs") || name.ends_with("ABS");
}

std::string call_of_abs(const Code& code) {
    return code.plain.find("using namespace") == std::string::npos ? "std::abs(" : "abs(";
}

// The opening bracket, if the whole span is a call such as sqrt(...), or a plain (...).
std::optional<std::size_t> wrapping(const Code& code, TokenSpan span) {
    const std::size_t open = code.find(span, "(");
    if (!code.is(open, Code::Kind::Open) || code.after(open) != span.end) return std::nullopt;
    const TokenSpan function = {span.begin, open};
    const bool is_known =
        is_abs(code.text(function)) ||
        code.mentions(function, "sqrt pow hypot max min int double floor ceil round");
    const bool is_arithmetic = is_known && code.operand_at(span.begin) == span;
    return function.empty() || is_arithmetic ? std::optional(open) : std::nullopt;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the brackets
void find_legs(const Code& code, TokenSpan span, std::vector<Leg>& legs) {
    const bool has_a_cast = code[span.begin] == "(" && code.precedes(span.begin, "int double");
    if (has_a_cast) span.begin = code.after(span.begin);
    if (span.empty() || (span.size() == 1 && code.is(span.begin, Code::Kind::Number))) return;
    const auto add = [&](Leg leg) {
        if (std::ranges::none_of(legs,
                                 [&](Leg it) { return code.text(it.span) == code.text(leg.span); }))
            legs.push_back(leg);
    };
    std::vector<TokenSpan> parts = code.split(span, "+ -");
    if (parts.size() == 1) parts = code.split(span, "* ^");
    if (parts.size() == 1) {
        const std::optional<std::size_t> open = wrapping(code, span);
        if (!open) return add({span, false});
        parts = code.split(code.inside(*open), ",");
    }
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const bool subtracted = i + 1 < parts.size() && code.precedes(parts[i], "-");
        if (subtracted && !wrapping(code, parts[i])) {
            add({{parts[i].begin, parts[i + 1].end}, true});
            ++i;
        } else {
            find_legs(code, parts[i], legs);
        }
    }
}

class DistanceEdits {
public:
    DistanceEdits(Editor& editor, TokenSpan span)
        : editor_(editor), code_(editor.code), span_(span) {}

    void offer_all() {
        std::vector<Leg> legs;
        find_legs(code_, span_, legs);
        if (legs.size() == 2) offer_steps(legs[0], legs[1]);
        if (legs.size() != 1) return;
        if (legs[0].is_a_difference || code_.mentions(span_, "abs /")) offer_other_axis(legs[0]);
        if (!legs[0].is_a_difference) return;
        if (legs[0].span == span_) offer_abs();
        if (!code_.mentions(span_, "abs")) return;
        offer_rows_and_columns_of_the_gap(legs[0]);
        offer_step_to_the_middle(legs[0]);
    }

private:
    std::string absolute(const std::string& text) const { return call_of_abs(code_) + text + ')'; }

    void offer(Likelihood likelihood, const std::string& text, Family family, Subject subject) {
        const auto packed = [](std::string spaced) {
            std::erase(spaced, ' ');
            return spaced;
        };
        if (packed(text) != packed(whole_))
            editor_.offer(likelihood, {editor_.replace(span_, text)}, {std::move(family)}, subject);
    }

    // sqrt(pow(ly - y, 2) + pow(lx - x, 2))   ->   abs(ly - y) + abs(lx - x)
    // rows * rows + columns * columns         ->   rows + columns
    void offer_steps(Leg one, Leg another) {
        Subject subject = about::distance;
        if (code_.mentions(span_, "sqrt pow hypot * ^")) subject = about::straight_line;
        if (code_.mentions(span_, "max")) subject = about::diagonal;
        const bool is_a_sum = subject == about::distance;
        const std::string first = code_.text(one.span);
        const std::string second = code_.text(another.span);
        const std::string steps = absolute(first) + " + " + absolute(second);

        if (one.is_a_difference && another.is_a_difference) {
            if (is_a_sum && !code_.mentions(span_, "abs fabs ABS")) subject = about::missing_abs;
            return offer(Likely, steps, {Slip::Wrong, "steps"}, subject);
        }
        if (!is_a_sum) offer(Likely, first + " + " + second, {Slip::Wrong, "sum"}, subject);
        if (one.span.size() == 1 && another.span.size() == 1)
            offer(Possible, steps, {Slip::Wrong, "steps"}, subject);
    }

    // rows = ly - y;   ->   rows = abs(ly - y);
    void offer_abs() {
        offer(VeryLikely, absolute(whole_), {Slip::Missing, "abs"}, about::missing_abs);
    }

    // The abs(a - b) of 1 + abs(a - b). Only that term is repeated for a second leg.
    TokenSpan term_around(Leg leg) const {
        for (const TokenSpan term : code_.split(span_, "+ -"))
            if (term.contains(leg.span)) return term;
        return span_;
    }

    // The whole distance, with this text in place of that term.
    std::string replaced(TokenSpan term, const std::string& text) const {
        const ByteSpan bytes = code_.bytes(term);
        return std::string(whole_).replace(bytes.begin - code_.bytes(span_).begin, bytes.size(),
                                           text);
    }

    // abs(left - n)   ->   abs(left - n) / 3 + abs(left - n) % 3
    void offer_rows_and_columns_of_the_gap(Leg keys) {
        const TokenSpan term = term_around(keys);
        const std::string gap = code_.text(term);
        offer(Possible, replaced(term, gap + " / 3 + " + gap + " % 3"), {Slip::Missing, "/ 3"},
              about::digits);
    }

    // abs(ly - y)   ->   abs(ly - y) + abs(lx - x)
    void offer_other_axis(Leg rows) {
        const TokenSpan term = term_around(rows);
        const std::string other_axis = editor_.mirrored(term, Mirror::Axis);
        if (other_axis != code_.text(term))
            offer(Possible, replaced(term, code_.text(term) + " + " + other_axis),
                  {Slip::Missing, "axis"}, about::rows_only);
    }

    // abs(row(left) - row(n))   ->   the same + (left % 3 == 2 || left == 0 ? 0 : 1)
    void offer_step_to_the_middle(Leg rows) {
        std::size_t nth = 0;
        for (std::size_t i = rows.span.begin; i < rows.span.end; ++i) {
            const Variable* thumb = editor_.variable(i);
            if (thumb == nullptr || thumb->type != "int") continue;
            const std::string step =
                '(' + thumb->name + " % 3 == 2 || " + thumb->name + " == 0 ? 0 : 1)";
            offer(LastResort, whole_ + " + " + step,
                  {Slip::Missing, "column " + std::to_string(++nth)}, about::rows_only);
        }
    }

    Editor& editor_;
    const Code& code_;
    TokenSpan span_;
    std::string whole_ = code_.text(span_);
};

// (ly - y) + abs(lx - x)   ->   abs(ly - y) + abs(lx - x)
void offer_abs_before_a_bracket(Editor& editor, std::size_t open, const Expression& expression) {
    const Code& code = editor.code;
    if (code.follows_an_operand(open) || code.split(code.inside(open), "-").size() != 2) return;
    editor.offer(VeryLikely, {editor.replace(open, call_of_abs(code))},
                 {{Slip::Missing, "abs"}, {Slip::Missing, "abs", expression.span.begin}},
                 about::missing_abs);
}

}  // namespace

void offer_distances(Editor& editor, const Expression& expression) {
    const Code& code = editor.code;
    const auto offer_in = [&](TokenSpan level) {
        for (const TokenSpan part : code.split(level, around_a_number))
            if (!part.empty() && !editor.is_text(part)) DistanceEdits(editor, part).offer_all();
    };
    offer_in(expression.span);
    for (std::size_t i = expression.span.begin; i < expression.span.end; ++i) {
        if (code[i] != "(" || !code.is(i, Code::Kind::Open)) continue;
        // A whole distance can be an argument of the learner's function, or one side of a test.
        const TokenSpan call = code.operand_before(code.after(i));
        const bool holds_arguments = code.follows_an_operand(i) && !wrapping(code, call);
        if (holds_arguments || code.mentions(code.inside(i), "== < > <= >="))
            offer_in(code.inside(i));
        offer_abs_before_a_bracket(editor, i, expression);
    }
}

}  // namespace keypad
