// One wrong token: an operator, a constant, a letter or a name.
#include <algorithm>
#include <cctype>

#include "fix/edits.hpp"

namespace keypad {
namespace {

struct Swap {
    std::string_view from;
    std::string_view to;
    int cost;
};

// clang-format off
constexpr auto swaps = std::to_array<Swap>({
    {"<", "<=", 4}, {"<", ">", 3},  {"<", ">=", 5}, {"<=", "<", 2},  {"<=", ">=", 3}, {"<=", "==", 5},
    {">", ">=", 4}, {">", "<", 3},  {">", "<=", 5}, {">=", ">", 2},  {">=", "<=", 3}, {">=", "==", 5},
    {"==", "!=", 3}, {"==", "<=", 5}, {"==", ">=", 5}, {"==", "<", 6}, {"==", ">", 6}, {"!=", "==", 3},
    {"+", "-", 3},  {"-", "+", 3},  {"*", "+", 4},  {"/", "%", 3},  {"%", "/", 3},  {"*", "/", 5},
    {"+=", "=", 4}, {"+=", "-=", 3}, {"-=", "+=", 3}, {"=", "+=", 3}, {"++", "--", 3}, {"--", "++", 3},
    {"&&", "||", 3}, {"||", "&&", 3}, {"true", "false", 3}, {"false", "true", 3},
    {"min", "max", 4}, {"max", "min", 4}, {"front", "back", 4}, {"back", "front", 4},
    {"break", "continue", 4}, {"continue", "break", 4}});
// clang-format on

class TokenEdits {
public:
    TokenEdits(Editor& editor, const Expression& expression)
        : editor_(editor), code_(editor.code), kind_(expression.kind), span_(expression.span) {
        for (const Variable& each : editor.outline.variables)
            if (each.value.contains(span_)) started_ = &each;
    }

    void offer_all() {
        for (std::size_t i = span_.begin; i < span_.end; ++i) {
            offer_operator(i);
            if (code_.is(i, Code::Kind::Number)) offer_number(i);
            if (code_.is(i, Code::Kind::Literal)) offer_literal(i);
            if (code_.is(i, Code::Kind::Name)) offer_name(i);
        }
    }

private:
    bool is_in_a_table() const {
        return started_ != nullptr && started_->value.size() > 12 && span_.size() <= 2;
    }

    // What a mistake at this token would be about.
    std::string_view subject(std::size_t i) const {
        if (is_in_a_table()) return "";
        if (started_ && editor_.outlives_a_press(*started_) && span_.size() <= 2) return "start/";
        if (code_.mentions(span_, "abs")) return "distance/";
        const bool writes =
            kind_ == Expression::Kind::Statement && i == span_.begin && code_.mentions(span_, "=");
        return writes ? editor_.subject_of_writing(code_[i], i) : "";
    }

    // Copies of a line differ in their names and numbers, but not in their shape.
    std::string family_of_copies(std::size_t i, const std::string& text) const {
        const TokenSpan whole = started_ && !is_in_a_table() ? started_->value : span_;
        std::string family = std::to_string(i - whole.begin).append(code_[i]) + ' ' + text + ' ';
        for (std::size_t at = whole.begin; at < whole.end; ++at)
            family += code_.is(at, Code::Kind::Name) || code_.is(at, Code::Kind::Number)
                          ? "_"
                          : code_[at];
        return family;
    }

    void offer(int cost, TokenSpan span, const std::string& text, Families families = {},
               std::string_view about = "") {
        if (!is_in_a_table() && cost <= 5) families.push_back(family_of_copies(span.begin, text));
        editor_.offer({cost,
                       about.empty() ? subject(span.begin) : about,
                       {editor_.replace(span, text)},
                       families});
    }

    // Text cannot be subtracted, nor a pair added to.
    bool suits(std::string_view swapped_in, std::size_t i) const {
        const Variable* target = editor_.variable(code_.operand_before(i).begin);
        if (swapped_in == "+=")
            return target == nullptr || target->type.starts_with("int") || target->type == "string";
        return swapped_in[0] != '-' || !editor_.is_text(span_);
    }

    void offer_operator(std::size_t i) {
        const TokenSpan token = {i, i + 1};
        if (code_.is(i, Code::Kind::Open) || code_.is(i, Code::Kind::Close)) return;
        if (code_.is(i, "! -") && !code_.is_binary(i)) {
            const TokenSpan operand = code_.operand_at(i + 1);
            if (!code_.is(i + 1, Code::Kind::Number))
                offer(code_[i] == "!" ? 2 : 4, {i, operand.end}, code_.text(operand));
            return;
        }
        if (code_[i] == "=" &&
            (kind_ == Expression::Kind::Condition || code_.find(span_, "=") != i))
            return offer(1, token, "==");
        if (code_[i] == "==" && kind_ == Expression::Kind::Statement &&
            code_.operand_at(span_.begin).end == i)
            return offer(1, token, "=", {}, editor_.subject_of_writing(code_[span_.begin], i));
        for (const auto& [from, to, cost] : swaps) {
            if (code_[i] != from || (from == "*" && !code_.is_binary(i)) || !suits(to, i)) continue;
            // With && between all of its choices, a test is merely never true.
            const bool all_at_once = to != "&&" || code_.mentions(span_, "!=");
            const std::string family =
                "every " + std::to_string(span_.begin).append(from).append(to);
            offer(cost, token, std::string(to), all_at_once ? Families{family} : Families{});
        }
    }

    // Only values that mean something on this keypad: rows, columns, distances and keys.
    std::set<int> likely_values(std::size_t i, int value) const {
        if (code_.is(i - 1, "/ %")) return {3};
        if (code_[i - 1] == "[") return {std::max(value - 1, 0), value + 1};
        if (value >= 20) return {1000, 1001};  // room for every press
        std::set<int> values = {0, 1, 2, 3};
        if (value > 0 && value <= 13) values.insert({value - 1, value + 1});
        if (is_in_a_table()) values.insert(4);
        if (started_ && span_.size() <= 2 && started_->value.size() > 8 &&
            !code_.mentions(started_->value, "2 3"))
            values.insert(-1);  // a table of steps
        const bool alone = span_.size() <= 2 || is_a_start_ ||
                           (code_.is(i - 1, "= ? : return") && !code_.is(i + 1, "+ - * / %")) ||
                           code_[i + 1] == ":" || code_.is(i - 1, "< <=");
        const bool a_key = is_in_a_table() ? code_.mentions(started_->value, "8 9")
                                           : code_.is(i - 1, "== !=") && code_[i - 3] != "%";
        for (int key = 0; key <= 12; ++key)
            if (a_key ||
                (key >= 9 && alone && !is_in_a_table() && (value <= 0 || value >= 9 || started_)))
                values.insert(key);
        return values;
    }

    // A short value or statement that stands before the presses, and in no table.
    bool could_start_a_thumb(TokenSpan span) const {
        const auto is_a_table = [&](const Variable& it) {
            return it.value.contains(span) && it.value.size() > 12;
        };
        const auto runs_often = [&](const Statement& it) {
            return it.span.contains(span) && code_.is(it.span.begin, "for while if return");
        };
        return span.size() <= 8 && std::ranges::none_of(editor_.outline.variables, is_a_table) &&
               std::ranges::none_of(editor_.outline.statements, runs_often);
    }

    bool starts_a_neighbour(const std::string& value) const {
        const auto is_one = [&](const Expression& it) {
            const bool is_near = it.span.end + 20 > span_.begin && it.span.begin < span_.end + 20;
            return is_near && it.span != span_ && code_.mentions(it.span, value) &&
                   could_start_a_thumb(it.span);
        };
        return is_a_start_ && std::ranges::any_of(editor_.outline.expressions, is_one);
    }

    // The thumbs share the bottom row, and nothing else. Both on *, or one below 0, would give the
    // same distances as * and #, but no teacher would start them so.
    int oddness_as_a_start(int value, int other) const {
        const int kept = starts_a_neighbour(std::to_string(value)) ? 1 : 0;
        if (!starts_a_neighbour(std::to_string(other))) return kept;
        return kept + (other == 3 || other == 4 ? -1 : 3);
    }

    void offer_number(std::size_t i) {
        if (code_[i].size() > 3 || code_[i].find_first_not_of("0123456789") != std::string::npos)
            return;
        const bool negative = code_[i - 1] == "-" && !code_.is_binary(i - 1);
        const TokenSpan number = {negative ? i - 1 : i, i + 1};
        const int value = std::stoi(code_.text({i, i + 1})) * (negative ? -1 : 1);
        for (const int other : likely_values(number.begin, value)) {
            const std::string text = std::to_string(other);
            const int cost =
                (std::abs(other - value) == 1 ? 3 : 5) + oddness_as_a_start(value, other);
            const bool vanishes = other == 0 && code_.is(i - 1, "+ - *") && code_[i + 1] != ")";
            const std::string family =
                "all of " + std::to_string(started_ ? started_->at : span_.begin).append(code_[i]) +
                text;
            if (other != value)
                offer(vanishes ? 7 : cost, number, text,
                      is_in_a_table() ? Families{} : Families{family});
        }
    }

    void offer_literal(std::size_t i) {
        const TokenSpan token = {i, i + 1};
        const char quote = code_[i][0];
        const std::string word(code_[i].substr(1, code_[i].size() - 2));
        if (word.empty() && code_[i - 1] == "return")
            for (const Variable* each : editor_.visible(i))
                if (each->type == "string") offer(2, token, each->name, {}, "answer/");
        if (word == " " && started_) offer(2, token, R"("")", {}, "answer/");
        if (word.size() == 1 && quote == '\'') offer_character(i, word[0]);
        offer_letter_or_hand(i, word);
    }

    void offer_letter_or_hand(std::size_t i, const std::string& word) {
        const TokenSpan token = {i, i + 1};
        const char quote = code_[i][0];
        const int initial = word.empty() ? 0 : std::tolower(static_cast<unsigned char>(word[0]));
        const bool compared = code_.mentions(span_, "== != compare");
        const bool means_a_hand = word.size() == 1 ||
                                  among(word, "left right Left Right LEFT RIGHT") ||
                                  (compared && word.size() <= 6);
        if ((initial != 'l' && initial != 'r') || !means_a_hand) return;
        const auto offer_word = [&](int cost, const std::string& other, const char* family,
                                    std::string_view about) {
            if (other != word)
                offer(cost, token, quote + other + quote,
                      {family + std::string(word.size() > 1 ? " as words" : "")}, about);
        };
        const bool left = initial == 'l';
        offer_word(2, left ? "L" : "R", compared ? "compared letters" : "letters", "answer/");
        if (word == "L" || word == "R")
            offer_word(3, left ? "R" : "L", "other letters", "side/wrong-letter");
        if (!compared) return;
        const std::size_t size = quote == '"' ? 5 : 1;
        offer_word(2, std::string(left ? "left" : "right").substr(0, size), "hands", "tie/");
        offer_word(3, std::string(left ? "right" : "left").substr(0, size), "other hands", "tie/");
    }

    void offer_character(std::size_t i, char character) {
        const TokenSpan token = {i, i + 1};
        if (character >= '0' && character <= '9' && !code_.is(i - 1, "+ -") && !is_in_a_table())
            offer(2, token, {character}, {"digits for characters"}, "side/");
        if (character == '*') offer(3, token, "10", {Family("10 and 12"), Family("10 and 11")});
        if (character == '#') offer(3, token, "12", {"10 and 12"});
        if (character == '#') offer(4, token, "11", {"10 and 11"});
    }

    // A pasted branch often keeps all of the other thumb's names.
    Families families_of_twins(std::size_t i, Mirror mirror) const {
        const std::string direction = "twins " + std::to_string(static_cast<int>(mirror)) + ' ';
        if (kind_ != Expression::Kind::Statement || i != span_.begin)
            return {direction + std::to_string(span_.begin)};
        TokenSpan block;
        for (const Statement& each : editor_.outline.statements)
            if (each.kind == Statement::Kind::Block && each.span.contains(i)) block = each.span;
        Families families = {direction + "block " + std::to_string(block.begin)};
        if (const std::optional<Thumb> thumb = editor_.letter_in(block))
            families.push_back(direction + name(*thumb));
        return families;
    }

    void offer_name(std::size_t i) {
        const Variable* own = code_.is(i - 1, ". ->") ? nullptr : editor_.variable(i);
        for (const Mirror mirror : {Mirror::ToRight, Mirror::ToLeft, Mirror::Axis}) {
            const std::optional<std::string> twin = editor_.twin(code_[i], mirror);
            const Variable* other = twin ? editor_.outline.variable(*twin, i) : nullptr;
            const bool is_a_field = own == nullptr && mirror == Mirror::Axis;
            const bool no_variables =
                own == nullptr && other == nullptr && !code_.is(i - 1, ". ->");
            if (twin && (is_a_field || no_variables || (own && other && other->type == own->type)))
                offer(mirror == Mirror::Axis ? 3 : 2, {i, i + 1}, *twin,
                      families_of_twins(i, mirror));
        }
        if (own == nullptr) return;
        if (code_[i + 1] == "[" && own->type == "string" &&
            own->role == Variable::Role::Parameter && code_[i - 1] == "=")
            offer(3, code_.operand_at(i), "toupper(" + code_.text(code_.operand_at(i)) + ')', {},
                  "answer/");

        std::size_t offered = 0;
        for (const Variable* other : editor_.visible(i)) {
            const bool beside = std::abs(other - own) == 1;
            if (other != own && other->type == own->type && (beside || ++offered <= 8))
                offer(beside ? 4 : 6, {i, i + 1}, other->name);
        }
        offer_key_for(i, *own);
    }

    // i for numbers[i], or numbers[i] for the variable that holds it renumbered.
    void offer_key_for(std::size_t i, const Variable& own) {
        const TokenSpan whole = code_.operand_at(i);
        const std::string key = editor_.indexed_key.value_or(Editor::IndexedKey{}).whole;
        if (own.type == "int" && !editor_.code.is_written(i) && !key.empty() &&
            key.substr(key.find_first_of("[(") + 1).starts_with(code_[i]) &&
            code_.text(code_.operand_before(i + 2)) != key)
            offer(3, {i, i + 1}, key, {"key for index"});
        if (code_.text(whole) != key) return;
        if (started_ && started_->type == "char") offer(3, whole, key + " + '0'");
        offer(6, whole, std::string(code_[whole.end - 2]));
        for (const Variable* other : editor_.visible(i))
            if (code_.mentions(other->value, code_[i]) && !editor_.outlives_a_press(*other))
                offer(4, whole, other->name,
                      {"renumbered " + other->name + std::string(code_[i - 1])});
    }

    Editor& editor_;
    const Code& code_;
    Expression::Kind kind_;
    TokenSpan span_;
    const Variable* started_ = nullptr;  // whose starting value this is part of
    bool is_a_start_ = could_start_a_thumb(span_);
};

}  // namespace

void offer_tokens(Editor& editor, const Expression& expression) {
    TokenEdits(editor, expression).offer_all();
}

}  // namespace keypad
