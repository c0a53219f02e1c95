#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "problem/case_line.hpp"

namespace keypad {
namespace {

using Kind = Token::Kind;

struct Lookalikes {
    char plain;
    std::vector<std::string_view> forms;
};

bool is_one_of(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }
bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }
bool is_foreign(char c) { return static_cast<unsigned char>(c) > 127; }
bool is_quote(char c) { return is_one_of(c, "\"'`"); }
char at(std::string_view text, std::size_t i) { return i < text.size() ? text[i] : '\n'; }

// A sign or a point stays with the digits after it, so that -3 and 1.5 never pass for keys.
bool starts_number(std::string_view text, std::size_t i) {
    return is_digit(at(text, i)) || (is_one_of(at(text, i), "+-.#") && is_digit(at(text, i + 1)));
}

// Korean particles attach to the word before them, so a Latin word ends where Hangul starts.
std::size_t end_of_word(std::string_view text, std::size_t begin) {
    const bool latin = is_letter(text[begin]);
    const bool foreign = is_foreign(text[begin]);
    std::size_t end = begin;
    while (starts_number(text, end) || (is_letter(at(text, end)) && !foreign) ||
           (is_foreign(at(text, end)) && !latin))
        ++end;
    return end;
}

Kind kind_of_word(std::string_view word, std::string_view rest) {
    if (word.size() == 1 && is_digit(word[0])) return Kind::Key;
    if (starts_number(word, 0)) return Kind::Number;
    const std::string upper = upper_case(word);
    if (upper == "LEFT" || upper == "RIGHT") return Kind::Hand;
    const std::size_t next = rest.find_first_not_of(" \t\"'`");
    const bool letters = upper.find_first_not_of("LR") == std::string::npos;
    if (letters && word != "l" && word != "r") return Kind::Letters;  // those may be variables
    if (is_one_of(at(rest, next), ":=") && at(rest, next + 1) != '>') return Kind::Label;
    return letters ? Kind::Letters : Kind::Word;
}

Kind kind_of_mark(char mark) {
    if (is_one_of(mark, "[{(")) return Kind::Open;
    return is_one_of(mark, "]})") ? Kind::Close : Kind::Mark;
}

std::optional<Token::Gap> gap_of(char c) {
    if (is_quote(c)) return Token::Gap::Quote;
    if (is_one_of(c, "\t|")) return Token::Gap::Bar;
    if (is_one_of(c, ";/")) return Token::Gap::Semicolon;
    if (c == ',') return Token::Gap::Comma;
    return is_one_of(c, " \f\v\\") ? std::optional(Token::Gap::Space) : std::nullopt;
}

}  // namespace

std::string with_plain_punctuation(std::string_view text) {
    static const std::array<Lookalikes, 11> table = {{
        {'\n', {"\r\n", "\r", "\u2028", "\u2029"}},
        {' ',
         {"\uFEFF", "\u00A0", "\u2002", "\u2003", "\u2007", "\u2009", "\u200B", "\u202F",
          "\u3000"}},
        {'"', {"“", "”", "„", "‘", "’", "«", "»", "「", "」"}},
        {',', {"，", "、", "；"}},
        {'>', {"〉", "→", "："}},
        {'[', {"［", "【"}},
        {']', {"］", "】"}},
        {'(', {"（"}},
        {')', {"）"}},
        {'-', {"–", "—", "−", "•"}},
        {'.', {"…"}},
    }};
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        std::pair<char, std::size_t> next = {text[0], 1};
        if (text.starts_with("\033[")) {  // a colour code, from a terminal's log
            const std::size_t end = text.find_first_not_of("0123456789;", 2);
            if (at(text, end) == 'm') next = {' ', end + 1};
        }
        if (is_foreign(text[0]) || text[0] == '\r')
            for (const auto& [replacement, forms] : table)
                for (const std::string_view form : forms)
                    if (text.starts_with(form))
                        next = {replacement, std::max(next.second, form.size())};
        plain += next.first;
        text.remove_prefix(next.second);
    }
    return plain;
}

Line tokenize(std::string_view text) {
    Line line;
    line.tokens.reserve(text.size());  // growing would hold those of a huge line twice
    bool in_list = false;              // where # is a mistaken key, not a comment
    bool after_hand = false;
    Token::Gap gap{};
    for (std::size_t i = 0; i < text.size();) {
        const std::string_view rest = text.substr(i);
        if (const std::size_t end = end_of_word(text, i); end > i) {
            const std::string_view word = text.substr(i, end - i);
            const bool quoted = i > 0 && is_quote(text[i - 1]) && is_quote(at(text, end));
            line.tokens.push_back(
                {word, kind_of_word(word, text.substr(end)), std::exchange(gap, {}), quoted});
            after_hand = after_hand || line.tokens.back().kind == Kind::Hand;
            i = end;
            continue;
        }
        if ((rest[0] == '#' && !in_list) || (rest.starts_with("//") && after_hand)) {
            line.comment = rest.substr(std::min(rest.find_first_not_of("#/ \t"), rest.size()));
            break;
        }
        if (const auto separator = gap_of(rest[0])) {
            gap = std::max(gap, *separator);
        } else {
            const Kind kind = kind_of_mark(rest[0]);
            line.tokens.push_back({rest.substr(0, 1), kind, std::exchange(gap, {})});
            if (kind != Kind::Mark) in_list = kind == Kind::Open && !after_hand;
        }
        ++i;
    }
    return line;
}

std::string upper_case(std::string_view text) {
    std::string upper(text);
    for (char& c : upper)
        if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
    return upper;
}

}  // namespace keypad
