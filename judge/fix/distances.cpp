// A wrong distance, rewritten as steps in the learner's own variables.
#include <algorithm>

#include "fix/edits.hpp"

namespace keypad {
namespace {

// What a distance is made of: a difference such as ly - y, or a variable that holds one.
struct Leg {
    TokenSpan span;
    bool is_a_difference;
};

bool is_abs(std::string_view name) {
    return name.size() >= 3 && among(name.substr(name.size() - 3), "abs Abs ABS");
}

std::string call_of_abs(const Code& code) {
    return code.plain.find("using namespace") == std::string::npos ? "std::abs(" : "abs(";
}

// The bracket of a call such as sqrt(...), or of a plain (...), if that is all of the span.
std::optional<std::size_t> wrapping(const Code& code, TokenSpan span) {
    if (code[span.end - 1] != ")" || !code.is(span.end - 1, Code::Kind::Close)) return std::nullopt;
    const std::size_t open = code.tokens[span.end - 1].partner;
    const std::size_t name = code[span.begin] == "std" ? span.begin + 2 : span.begin;
    const bool known =
        is_abs(code[name]) ||
        code.is(name, "sqrt pow hypot max min int double floor ceil round static_cast");
    return open == span.begin || (known && code.operand_at(span.begin).end == span.end)
               ? std::optional(open)
               : std::nullopt;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the brackets
void find_legs(const Code& code, TokenSpan span, std::vector<Leg>& legs) {
    if (code[span.begin] == "(" && code.is(span.begin + 1, "int double")) span.begin += 3;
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
        const bool subtracted = i + 1 < parts.size() && code[parts[i].end] == "-";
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
        if (const Variable* gap = span_.size() == 1 ? editor_.variable(span_.begin) : nullptr) {
            const std::string name = gap->name;
            if (gap->type == "int" && code_.mentions(gap->value, "-") &&
                code_[span_.begin - 1] == "return")
                offer(4, "distance/digits", name + " / 3 + " + name + " % 3",
                      "rows and columns of a gap");
            return;
        }
        if (legs.size() == 2) offer_two_legs(legs[0], legs[1]);
        if (legs.size() == 1 && (legs[0].is_a_difference || code_.mentions(span_, "abs /")))
            offer_one_leg(legs[0]);
        if (legs.size() == 1 && legs[0].span == span_ && legs[0].is_a_difference)
            offer(2, "distance/missing-abs", absolute(code_.text(span_)), "abs");
    }

private:
    std::string absolute(const std::string& text) const { return call_of_abs(code_) + text + ')'; }

    void offer(int cost, std::string_view subject, const std::string& text,
               const std::string& family) {
        const auto packed = [](std::string spaced) {
            std::erase(spaced, ' ');
            return spaced;
        };
        if (packed(text) != packed(code_.text(span_)))
            editor_.offer({cost, subject, {editor_.replace(span_, text)}, {family}});
    }

    void offer_two_legs(Leg one, Leg another) {
        std::string_view subject = "distance/";
        if (code_.mentions(span_, "sqrt pow hypot * ^")) subject = "distance/straight-line";
        if (code_.mentions(span_, "max")) subject = "distance/diagonal";
        const std::string first = code_.text(one.span);
        const std::string second = code_.text(another.span);
        const bool differences = one.is_a_difference && another.is_a_difference;
        if (!differences && subject != "distance/")
            offer(3, subject, first + " + " + second, "sum");
        if (differences && subject == "distance/" && !code_.mentions(span_, "abs fabs ABS"))
            subject = "distance/missing-abs";
        if (differences || (one.span.size() == 1 && another.span.size() == 1))
            offer(differences ? 3 : 4, subject, absolute(first) + " + " + absolute(second),
                  "steps");
    }

    // Either the keys' numbers were subtracted, or only their rows.
    void offer_one_leg(Leg leg) {
        const std::string whole = code_.text(span_);
        if (leg.is_a_difference && code_.mentions(span_, "abs"))
            offer(4, "distance/digits", whole + " / 3 + " + whole + " % 3",
                  "rows and columns of a gap");
        const std::string other_axis = editor_.mirrored(span_, Mirror::Axis);
        if (other_axis != editor_.mirrored(span_, Mirror::ToLeft) ||
            other_axis != editor_.mirrored(span_, Mirror::ToRight))
            offer(4, "distance/rows-only", whole + " + " + other_axis, "other axis");
        if (!leg.is_a_difference || !code_.mentions(span_, "abs")) return;

        std::size_t count = 0;
        const auto add_column = [&](const std::string& column) {
            offer(6, "distance/rows-only", whole + " + " + column,
                  "column " + std::to_string(++count));
        };
        for (const TokenSpan end : code_.split(leg.span, "-")) {
            const std::string column = editor_.mirrored(end, Mirror::Axis);
            add_column(absolute(column + " - 1"));
            add_column(absolute(column + " - 2"));
            std::size_t key = end.begin;
            while (key < end.end &&
                   (editor_.variable(key) == nullptr || editor_.variable(key)->type != "int"))
                ++key;
            if (key == end.end) continue;
            const std::string name(code_[key]);
            const std::string in_the_middle = '(' + name + " % 3 == 2";
            add_column(in_the_middle + " ? 0 : 1)");
            add_column(
                std::string(in_the_middle).append(" || ").append(name).append(" == 0 ? 0 : 1)"));
        }
    }

    Editor& editor_;
    const Code& code_;
    TokenSpan span_;
};

}  // namespace

void offer_distances(Editor& editor, const Expression& expression) {
    const Code& code = editor.code;
    const auto offer_in = [&](TokenSpan level) {
        for (const TokenSpan part : code.split(level, "= += return ? : , && || == != < > <= >="))
            if (!part.empty() && !editor.is_text(part)) DistanceEdits(editor, part).offer_all();
    };
    offer_in(expression.span);
    for (std::size_t i = expression.span.begin; i < expression.span.end; ++i) {
        if (code[i] != "(" || !code.is(i, Code::Kind::Open)) continue;
        const TokenSpan inside = code.inside(i);
        const bool is_a_call = code.ends_an_operand(i - 1);
        if (is_a_call ? !wrapping(code, {i - 1, inside.end + 1})
                      : code.mentions(inside, "== < > <= >="))
            offer_in(inside);
        if (!is_a_call && code.split(inside, "-").size() == 2)
            editor.offer(
                {2,
                 "distance/missing-abs",
                 {editor.replace(i, call_of_abs(code))},
                 {"abs", "abs at " + std::to_string(expression.span.begin),
                  std::string(code[inside.end - 1]) == "1" ? "abs before 1" : "abs of two names"}});
    }
}

}  // namespace keypad
