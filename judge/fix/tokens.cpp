// One wrong token: an operator, a number, a letter or a name.
#include <algorithm>
#include <array>
#include <cctype>
#include <cstddef>
#include <cstdlib>
#include <iterator>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "fix/edits.hpp"
#include "mistakes/mistakes.hpp"
#include "problem/rules.hpp"
#include "source/code.hpp"
#include "source/outline.hpp"
#include "source/twins.hpp"

namespace keypad {
namespace {

using enum Likelihood;

struct Swap {
    std::string_view from;
    std::string_view to;
    Likelihood likelihood;
};

// clang-format off
constexpr auto swaps = std::to_array<Swap>({
    {"<", "<=", Possible},   {"<", ">", Likely},   {">", ">=", Possible},   {">", "<", Likely},
    {"<=", "<", VeryLikely}, {"<=", ">=", Likely}, {">=", ">", VeryLikely}, {">=", "<=", Likely},
    {"==", "!=", Likely},    {"!=", "==", Likely}, {"&&", "||", Likely},    {"||", "&&", Likely},
    {"+", "-", Likely},      {"-", "+", Likely},   {"/", "%", Likely},      {"%", "/", Likely},
    {"+=", "=", Possible},   {"=", "+=", Likely},  {"+=", "-=", Likely},    {"-=", "+=", Likely},
    {"++", "--", Likely},    {"--", "++", Likely}, {"true", "false", Likely}, {"false", "true", Likely},
    {"*", "+", Possible},    {"break", "continue", Possible}});
// clang-format on

constexpr int star = 10;  // with the keys numbered in reading order
constexpr int hash = 12;
constexpr int longest_distance = 4;
constexpr std::size_t most_other_names = 8;  // tried in place of one name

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
            if (!code_.is(i, Code::Kind::Name)) continue;
            offer_twin_name(i);
            offer_other_name(i);
            offer_key(i);
            offer_capital(i);
        }
    }

private:
    bool is_in_a_table() const {
        return started_ != nullptr && started_->is_a_table() && code_.is_a_single_value(span_);
    }
    bool starts_the_statement(std::size_t i) const {
        return kind_ == Expression::Kind::Statement && i == span_.begin;
    }

    // What a mistake at this token would be about.
    Subject subject_at(std::size_t i) const {
        if (is_in_a_table()) return about::anything;
        if (started_ && code_.is_a_single_value(span_) && editor_.outlives_a_press(*started_))
            return about::start;
        if (code_.mentions(span_, "abs")) return about::distance;
        const bool is_assigned = starts_the_statement(i) && code_.mentions(span_, "=");
        return is_assigned ? editor_.subject_of_writing(code_[i], i) : about::anything;
    }

    // The same change at the same token of other lines. A similar line has other names or numbers.
    Families families_of_copies(std::size_t changed, const std::string& text) const {
        const TokenSpan whole = started_ ? started_->value : span_;
        std::string copy;
        std::string similar;
        for (std::size_t i = whole.begin; i < whole.end; ++i) {
            const std::string token = std::string(code_[i]) + (i == changed ? " -> " + text : "");
            const bool may_differ =
                code_.is(i, Code::Kind::Name) || code_.is(i, Code::Kind::Number);
            copy += token;
            similar += may_differ && i != changed ? "_" : token;
        }
        return {{Slip::Wrong, similar}, {Slip::Wrong, copy}};
    }

    void offer(Likelihood likelihood, TokenSpan span, const std::string& text,
               Families families = {}, Subject subject = about::anything) {
        if (!is_in_a_table() && likelihood != LastResort)
            std::ranges::move(families_of_copies(span.begin, text), std::back_inserter(families));
        editor_.offer(likelihood, {editor_.replace(span, text)}, families,
                      subject == about::anything ? subject_at(span.begin) : subject);
    }

    // Text cannot be subtracted, and a pair cannot be added to.
    bool would_compile(std::string_view swapped_in, std::size_t i) const {
        const Variable* target = editor_.variable(code_.operand_before(i).begin);
        if (swapped_in == "+=")
            return target == nullptr || target->type.starts_with("int") || target->type == "string";
        return swapped_in[0] != '-' || !editor_.is_text(span_);
    }

    // if (dl <= dr)   ->   if (dl < dr)
    // if (dl = dr)    ->   if (dl == dr)
    // right == n;     ->   right = n;
    // if (!is_left)   ->   if (is_left)
    void offer_operator(std::size_t i) {
        const TokenSpan token = {i, i + 1};
        if (code_.is(i, Code::Kind::Open) || code_.is(i, Code::Kind::Close)) return;
        if (code_.is(i, "- *") && !code_.is_binary(i)) return;
        if (code_[i] == "!") {
            const TokenSpan operand = code_.operand_at(token.end);
            return offer(VeryLikely, {i, operand.end}, code_.text(operand));
        }
        const bool is_in_a_test =
            kind_ == Expression::Kind::Condition || code_.find(span_, "=") != i;
        if (code_[i] == "=" && is_in_a_test) return offer(NearlyCertain, token, "==");
        if (code_[i] == "==" && starts_the_statement(code_.operand_before(i).begin))
            return offer(NearlyCertain, token, "=", {},
                         editor_.subject_of_writing(code_[span_.begin], i));

        for (const auto& [from, to, likelihood] : swaps) {
            if (code_[i] != from || !would_compile(to, i)) continue;
            Families families = {{Slip::Wrong, std::string(from).append(to), span_.begin}};
            const bool turns_it_round = among(from, "< > <= >=") && from[0] != to[0];
            if (turns_it_round) families.push_back(comparisons_like(i));
            offer(likelihood, token, std::string(to), families,
                  turns_it_round ? about::farther : about::anything);
        }
    }

    // Every comparison of the same values, so that to turn them all round is one change:
    // if (dl > dr) ... else if (dr - dl > 0)   ->   if (dl < dr) ... else if (dr - dl < 0)
    Family comparisons_like(std::size_t sign) const {
        std::set<std::string_view> values;
        for (const TokenSpan test : code_.stretches(span_, "= += return ? : , && ||")) {
            if (!test.contains(sign)) continue;
            values.clear();  // the innermost test comes last
            for (std::size_t i = test.begin; i < test.end; ++i)
                if (code_.is(i, Code::Kind::Name) || code_.is(i, Code::Kind::Number))
                    values.insert(code_[i]);
        }
        values.erase("0");
        Family family = {Slip::Wrong, "compares"};
        for (const std::string_view each : values) family.code.append(" ").append(each);
        return family;
    }

    // Only values that mean something on this keypad: rows, columns, distances and keys.
    std::set<int> likely_values(TokenSpan number, int value) const {
        constexpr int surely_a_length = 20;
        if (code_.follows(number, "/ %")) return {3};
        if (code_.follows(number, "[")) return {std::max(value - 1, 0), value + 1};
        if (value >= surely_a_length) return {static_cast<int>(max_presses)};
        if (is_a_size(number)) return {};

        std::set<int> values = {0, 1, 2, 3};
        if (value > 0) values.insert({value - 1, value + 1});
        if (is_in_a_table()) values.insert(longest_distance);
        if (value == 1 && started_ && code_.mentions(started_->value, "{") &&
            !started_->is_a_table())
            values.insert(-1);  // in a short list of directions
        if (is_a_key(number))
            for (int key = 0; key <= hash; ++key) values.insert(key);
        if (could_be_in_the_last_row(number, value))
            values.insert({star - 1, star, hash - 1, hash});
        return values;
    }

    // The 4 of vector<int> row(4), or of vector<int>(4, 0).
    bool is_a_size(TokenSpan number) const {
        if (!code_.follows(number, "(")) return false;
        const std::size_t owner = number.begin - 2;
        if (code_.is(owner, Code::Kind::Close))
            return code_.follows(code_.tokens[owner].partner, "vector");
        return started_ != nullptr && started_->at == owner && started_->type.starts_with("vector");
    }

    // The 4 of n == 4, or an entry of a table that has keys in it.
    bool is_a_key(TokenSpan number) const {
        if (is_in_a_table()) return code_.mentions(started_->value, "8 9");
        return code_.follows(number, "== !=");
    }

    // A number that stands alone may be meant as *, 0 or #.
    bool could_be_in_the_last_row(TokenSpan number, int value) const {
        const bool is_in_a_sum =
            code_.follows(number, "+ - *") || code_.precedes(number, "+ - * / %");
        const bool is_an_inner_key = value > 0 && value < star - 1 && started_ == nullptr;
        return !is_in_a_table() && !is_in_a_sum && !is_an_inner_key;
    }

    // Whether this expression starts a thumb, and one beside it has this number.
    bool other_start_has(const std::string& number) const {
        constexpr std::size_t nearby = 20;  // tokens
        const auto runs_once = [&](TokenSpan span) {
            return std::ranges::none_of(editor_.outline.statements, [&](const Statement& it) {
                return it.span.contains(span) && code_.is(it.span.begin, "for while if return");
            });
        };
        const TokenSpan around = {span_.begin - std::min(span_.begin, nearby), span_.end + nearby};
        const auto is_the_other_start = [&](const Expression& it) {
            return it.span != span_ && around.contains(it.span) &&
                   code_.mentions(it.span, number) && runs_once(it.span);
        };
        return !is_in_a_table() &&
               std::ranges::any_of(editor_.outline.expressions, is_the_other_start) &&
               runs_once(span_);
    }

    // Other starts can give the same answers as * and #, but no teacher would choose them. The two
    // thumbs must share their row, which is 3 or 4, and nothing else.
    bool makes_an_odd_start(const std::string& before, const std::string& after) const {
        const auto is_the_row = [](const std::string& number) { return among(number, "3 4"); };
        return (is_the_row(before) && other_start_has(before)) ||
               (!is_the_row(after) && other_start_has(after));
    }

    // if (n == 0) n = 10;   ->   if (n == 0) n = 11;
    void offer_number(std::size_t i) {
        constexpr std::size_t most_digits = 3;
        const std::string written(code_[i]);
        if (written.size() > most_digits ||
            written.find_first_not_of("0123456789") != std::string::npos)
            return;
        const bool negative = code_.follows(i, "-") && !code_.is_binary(i - 1);
        const TokenSpan number = {negative ? i - 1 : i, i + 1};
        const int value = negative ? -std::stoi(written) : std::stoi(written);
        for (const int other : likely_values(number, value)) {
            if (other == value) continue;
            const std::string text = std::to_string(other);
            const bool does_nothing = other == 0 && code_.follows(number, "+ - *");
            const bool is_close = std::abs(other - value) == 1 || other == -value;
            Likelihood likelihood = is_close ? Likely : Unlikely;
            if (does_nothing || makes_an_odd_start(written, text)) likelihood = LastResort;
            const Family all_in_it = {Slip::Wrong, written + " -> " += text,
                                      started_ ? started_->at : span_.begin};
            offer(likelihood, number, text, is_in_a_table() ? Families{} : Families{all_in_it});
        }
    }

    // return "";             ->   return answer;
    // string answer = " ";   ->   string answer = "";
    void offer_literal(std::size_t i) {
        const TokenSpan token = {i, i + 1};
        const std::string word(code_[i].substr(1, code_[i].size() - 2));
        if (word.empty() && code_.follows(i, "return"))
            for (const Variable* each : editor_.visible(i))
                if (each->type == "string") offer(VeryLikely, token, each->name, {}, about::answer);
        if (word == " " && started_) offer(VeryLikely, token, R"("")", {}, about::answer);
        if (word.size() == 1 && code_[i].starts_with('\''))
            offer_number_for_character(token, word[0]);
        if (!word.empty()) offer_letter_or_hand(token, word);
    }

    // if (n == '1')     ->   if (n == 1)
    // int left = '*';   ->   int left = 10;
    void offer_number_for_character(TokenSpan token, char character) {
        if (character >= '0' && character <= '9' && !code_.follows(token, "+ -") &&
            !is_in_a_table())
            offer(VeryLikely, token, {character}, {{Slip::Wrong, "digit"}}, about::side);
        if (character == '*' || character == '#')
            offer(Likely, token, std::to_string(character == '*' ? star : hash),
                  {{Slip::Wrong, "corner"}});
    }

    // answer += "left";     ->   answer += "L";
    // answer += 'L';        ->   answer += 'R';
    // if (hand == "Left")   ->   if (hand == "left")
    void offer_letter_or_hand(TokenSpan token, const std::string& word) {
        constexpr std::size_t longest_misspelling = 6;
        const int initial = std::tolower(static_cast<unsigned char>(word[0]));
        if ((initial != 'l' && initial != 'r') || word.size() > longest_misspelling) return;
        const Hand hand = initial == 'l' ? Hand::Left : Hand::Right;
        const Hand other_hand = initial == 'l' ? Hand::Right : Hand::Left;
        const char quote = code_[token.begin][0];
        const auto offer_word = [&](Likelihood likelihood, std::string text, const char* family,
                                    Subject subject) {
            if (quote == '\'') text.resize(1);
            if (text != word)
                offer(likelihood, token, quote + text + quote, {{Slip::Wrong, family}}, subject);
        };

        const bool is_compared = code_.follows(token, "== !=") || code_.precedes(token, "== !=") ||
                                 code_.mentions(span_, "compare");
        if (word.size() == 1 || (!is_compared && among(word, "left right Left Right LEFT RIGHT")))
            offer_word(VeryLikely, name(thumb_of(hand)), is_compared ? "compared letter" : "letter",
                       about::answer);
        if (among(word, "L R"))
            offer_word(Likely, name(thumb_of(other_hand)), "other letter", about::wrong_letter);
        if (!is_compared) return;
        offer_word(VeryLikely, name(hand), "hand", about::tie);
        offer_word(Likely, name(other_hand), "other hand", about::tie);
    }

    // A pasted branch often keeps all of the other thumb's names.
    Families families_of_twins(std::size_t i, Mirror mirror) const {
        const std::string direction = std::to_string(static_cast<int>(mirror));
        if (!starts_the_statement(i)) return {{Slip::Wrong, direction, span_.begin}};
        TokenSpan block;
        for (const Statement& each : editor_.outline.statements)
            if (each.kind == Statement::Kind::Block && each.span.contains(i)) block = each.span;
        Families families = {{Slip::Wrong, direction, block.begin}};
        if (const std::optional<Thumb> thumb = editor_.letter_in(block))
            families.push_back({Slip::Wrong, direction + name(*thumb)});
        return families;
    }

    // dr = abs(lx - x);   ->   dr = abs(rx - x);
    void offer_twin_name(std::size_t i) {
        const Variable* own = code_.is_a_member(i) ? nullptr : editor_.variable(i);
        for (const Mirror mirror : {Mirror::ToRight, Mirror::ToLeft, Mirror::Axis}) {
            const std::optional<std::string> twin = twin_of(code_[i], mirror, editor_.outline);
            if (!twin) continue;
            const Variable* other = editor_.outline.variable(*twin, i);
            const bool are_fields = own == nullptr && mirror == Mirror::Axis;
            const bool are_functions = own == nullptr && other == nullptr && !code_.is_a_member(i);
            const bool are_of_one_type =
                own != nullptr && other != nullptr && other->type == own->type;
            if (are_fields || are_functions || are_of_one_type)
                offer(mirror == Mirror::Axis ? Likely : VeryLikely, {i, i + 1}, *twin,
                      families_of_twins(i, mirror));
        }
    }

    // return to5[now];   ->   return to8[now];
    void offer_other_name(std::size_t i) {
        const Variable* own = editor_.variable(i);
        if (own == nullptr || code_.is_a_member(i)) return;
        std::size_t offered = 0;
        for (const Variable* other : editor_.visible(i)) {
            if (other == own || other->type != own->type) continue;
            const bool is_declared_beside_it = std::abs(other - own) == 1;
            if (is_declared_beside_it || ++offered <= most_other_names)
                offer(is_declared_beside_it ? Possible : LastResort, {i, i + 1}, other->name);
        }
    }

    // left = i;            ->   left = numbers[i];
    // left = numbers[i];   ->   left = n;   where n is the key with 0 turned into 11
    void offer_key(std::size_t i) {
        if (!editor_.indexed_key || code_.is_a_member(i) || code_.is_written(i)) return;
        const auto& [key, index] = *editor_.indexed_key;
        const bool is_a_subscript = code_.text(code_.operand_before(i + 2)) == key;
        if (code_[i] == index && !is_a_subscript)
            offer(Likely, {i, i + 1}, key, {{Slip::Wrong, "index"}});

        const TokenSpan whole = code_.operand_at(i);
        if (code_.text(whole) != key) return;
        for (const Variable* copy : editor_.visible(i))
            if (code_.mentions(copy->value, code_[i]) && !editor_.outlives_a_press(*copy))
                offer(Possible, whole, copy->name, {{Slip::Wrong, "key " + copy->name}});
    }

    // answer += hand[0];   ->   answer += toupper(hand[0]);
    void offer_capital(std::size_t i) {
        const Variable* hand = editor_.variable(i);
        const TokenSpan letter = code_.operand_at(i);
        if (hand != nullptr && hand->could_be_the_hand() && letter.size() > 1 &&
            !code_.precedes(letter, "== != ?"))
            offer(Likely, letter, "toupper(" + code_.text(letter) + ')', {}, about::answer);
    }

    Editor& editor_;
    const Code& code_;
    Expression::Kind kind_;
    TokenSpan span_;
    const Variable* started_ = nullptr;  // whose starting value this is part of
};

}  // namespace

void offer_tokens(Editor& editor, const Expression& expression) {
    TokenEdits(editor, expression).offer_all();
}

}  // namespace keypad
