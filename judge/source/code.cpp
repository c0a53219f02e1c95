#include "source/code.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace keypad {
namespace {

constexpr std::string_view templates =
    "array deque function greater initializer_list less list make_pair map multimap numeric_limits "
    "optional pair priority_queue queue set span stack static_cast template tuple unordered_map "
    "unordered_set "
    "vector";

bool is_in_a_name(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

std::size_t length_up_to(std::string_view text, std::string_view end, std::size_t from) {
    return std::min(text.find(end, from), text.size() - end.size()) + end.size();
}

// A backslash carries a line on to the next.
std::size_t line_length(std::string_view text) {
    std::size_t end = text.find_first_of("\r\n");
    while (end != std::string_view::npos && text[end - 1] == '\\')
        end = text.find_first_of("\r\n", end + 2);
    return std::min(end, text.size());
}

std::size_t blank_length(std::string_view text) {
    if (text.starts_with("//")) return line_length(text);
    if (text.starts_with("/*")) return length_up_to(text, "*/", 2);
    return std::isspace(static_cast<unsigned char>(text[0])) != 0 ? 1 : odd_space_length(text);
}

std::size_t literal_length(std::string_view text) {
    if (text.starts_with("R\"(")) return length_up_to(text, ")\"", 3);
    if (text[0] != '"' && text[0] != '\'') return 0;
    std::size_t end = 1;
    while (end < text.size() && text[end] != text[0] && text[end] != '\n')
        end += text[end] == '\\' ? 2 : 1;
    return std::min(end + 1, text.size());
}

// A name may be in Hangul, whose letters start with these bytes.
std::size_t word_length(std::string_view text, bool number) {
    std::size_t end = 0;
    while (end < text.size()) {
        const bool hangul = text[end] >= '\xEA' && text[end] <= '\xED';
        const bool in_number = number && (text[end] == '.' || text[end] == '\'');
        if (!hangul && !in_number && !is_in_a_name(text[end])) break;
        end += hangul ? 3 : 1;
    }
    return std::min(end, text.size());
}

std::pair<Code::Kind, std::size_t> first_token(std::string_view text, bool in_angles) {
    using Kind = Code::Kind;
    const bool number = text[0] >= '0' && text[0] <= '9';
    if (const std::size_t size = literal_length(text); size > 0) return {Kind::Literal, size};
    if (const std::size_t size = word_length(text, number); size > 0)
        return {number ? Kind::Number : Kind::Name, size};
    if (in_angles && text[0] == '>') return {Kind::Mark, 1};
    if ((text[0] & 0xF0) == 0xE0 || among(text.substr(0, 3), "``` ~~~ <<= >>= <=>"))
        return {Kind::Mark, 3};
    const bool two =
        among(text.substr(0, 2), ":: -> ++ -- << >> <= >= == != && || += -= *= /= %= &= |= ^=");
    return {Kind::Mark, two ? 2 : 1};
}

// C++ also spells some operators as words. The edits need to know only one spelling.
CodeToken with_usual_spelling(CodeToken token) {
    for (const auto& [word, mark] :
         {std::pair{"or", "||"}, {"and", "&&"}, {"not", "!"}, {"not_eq", "!="}})
        if (token.text == word) return {Code::Kind::Mark, mark, token.bytes, token.line};
    return token;
}

// Pairs the last token with an earlier one, if it closes a bracket. One left unpaired is a mark.
void match_last(std::vector<CodeToken>& tokens, std::vector<std::size_t>& open) {
    const std::size_t last = tokens.size() - 1;
    const std::string_view text = tokens[last].text;
    if (among(text, "( [ {") ||
        (text == "<" && last > 0 && among(tokens[last - 1].text, templates)))
        return open.push_back(last);
    while (among(text, "; ) ] } &&") && !open.empty() && tokens[open.back()].text == "<")
        open.pop_back();
    if (open.empty() || !among(std::string(tokens[open.back()].text).append(text), "() [] {} <>"))
        return;
    tokens[open.back()].kind = Code::Kind::Open;
    tokens[open.back()].partner = last;
    tokens[last].kind = Code::Kind::Close;
    tokens[last].partner = open.back();
    open.pop_back();
}

}  // namespace

bool among(std::string_view word, std::string_view list) {
    if (word.empty()) return false;
    for (auto at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' '))
            return true;
    }
    return false;
}

std::size_t odd_space_length(std::string_view text) {
    if (text.starts_with("\u00A0")) return 2;
    const bool wide = (text[0] & 0xF0) == 0xE0 &&
                      among(text.substr(0, 3), "\u2002 \u2003 \u2007 \u2009 \u200A \u202F \u3000");
    return wide ? 3 : 0;
}

Code::Code(std::string_view text) : saved(text), plain(text) {
    std::vector<std::size_t> open;
    std::size_t line = 1;
    for (std::size_t at = 0; at < saved.size();) {
        const std::string_view rest = saved.substr(at);
        std::size_t size = at == 0 && rest.starts_with("\uFEFF") ? 3 : blank_length(rest);
        if (size > 0) {
            for (char& byte : std::span(plain).subspan(at, size)) byte = byte == '\n' ? '\n' : ' ';
        } else if (rest[0] == '#') {
            size = std::min(line_length(rest), rest.substr(0, line_length(rest)).find("/*"));
            directives.push_back({rest.substr(1, size - 1), line});
        } else {
            const auto [kind, length] =
                first_token(rest, !open.empty() && (*this)[open.back()] == "<");
            size = std::min(length, rest.size());
            tokens.push_back(
                with_usual_spelling({kind, rest.substr(0, size), {at, at + size}, line}));
            match_last(tokens, open);
        }
        line += std::ranges::count(rest.substr(0, size), '\n');
        at += size;
    }
}

bool Code::ends_an_operand(std::size_t i) const {
    if (is(i, Kind::Name)) return !is(i, "return case else");
    if (is(i, Kind::Close)) return !follows(tokens[i].partner, "if while for");
    return is(i, Kind::Number) || is(i, Kind::Literal);
}

bool Code::is_written(std::size_t i) const {
    const TokenSpan whole = operand_at(i);
    const bool grows = mentions(whole, "push push_back append insert emplace emplace_back");
    return grows || precedes(whole, "= += -= ++ --") || follows(i, "++ --");
}

std::size_t Code::after(std::size_t i) const {
    return is(i, Kind::Open) ? tokens[i].partner + 1 : i + 1;
}

TokenSpan Code::operand_at(std::size_t begin) const {
    std::size_t end = begin;
    while (is(end, "- ! * &")) ++end;
    end = after(end);
    while (is(end, Kind::Open) || is(end, ". -> ::"))
        end = is(end, Kind::Open) ? after(end) : end + 2;
    return {begin, std::min(end, tokens.size())};
}

TokenSpan Code::operand_before(std::size_t end) const {
    std::size_t begin = end;
    while (follows_an_operand(begin)) {
        const bool brackets = is(begin - 1, Kind::Close);
        begin = brackets ? tokens[begin - 1].partner : begin - 1;
        if (brackets) continue;
        if (!follows(begin, ". -> ::")) break;
        --begin;
    }
    return {begin, end};
}

std::size_t Code::find(TokenSpan span, std::string_view list) const {
    std::size_t i = span.begin;
    while (i < span.end && !is(i, list)) i = after(i);
    return std::min(i, span.end);
}

std::vector<TokenSpan> Code::split(TokenSpan span, std::string_view operators) const {
    std::vector<TokenSpan> parts = {span};
    for (std::size_t i = span.begin; i < span.end; i = after(i)) {
        if (!is(i, operators) || is(i, Kind::Open) || (is(i, "+ - *") && !is_binary(i))) continue;
        parts.back().end = i;
        parts.push_back({i + 1, span.end});
    }
    return parts;
}

std::vector<TokenSpan> Code::levels(TokenSpan span) const {
    std::vector<TokenSpan> all = {span};
    for (std::size_t i = span.begin; i < span.end; ++i)
        if (is(i, Kind::Open) && !is(i, "<")) all.push_back(inside(i));
    return all;
}

std::vector<TokenSpan> Code::stretches(TokenSpan span, std::string_view operators) const {
    std::vector<TokenSpan> all;
    for (const TokenSpan level : levels(span))
        for (const TokenSpan part : split(level, operators))
            if (!part.empty()) all.push_back(part);
    return all;
}

bool Code::mentions(TokenSpan span, std::string_view list) const {
    for (std::size_t i = span.begin; i < span.end; ++i)
        if (is(i, list)) return true;
    return false;
}

bool Code::prints(TokenSpan span) const {
    return mentions(span,
                    "cout cerr clog cin printf fprintf puts fputs putchar scanf throw assert");
}

ByteSpan Code::bytes(TokenSpan span) const {
    return {tokens[span.begin].bytes.begin, tokens[span.end - 1].bytes.end};
}

std::size_t Code::line_of(std::size_t byte) const {
    const auto next = std::ranges::upper_bound(tokens, byte, {},
                                               [](const CodeToken& it) { return it.bytes.begin; });
    return next == tokens.begin() ? 1 : std::prev(next)->line;
}

bool Code::touch(ByteSpan one, ByteSpan another) const {
    const std::size_t next_code = plain.find_first_not_of(" \n", std::min(one.end, another.end));
    return next_code >= std::max(one.begin, another.begin);
}

std::string_view Code::gap_before(std::size_t i) const {
    if (i == 0 || i >= tokens.size()) return "";
    const std::size_t begin = tokens[i - 1].bytes.end;
    return saved.substr(begin, tokens[i].bytes.begin - begin);
}

std::string Code::text(TokenSpan span) const {
    return span.empty() ? "" : std::string(saved.substr(bytes(span).begin, bytes(span).size()));
}

}  // namespace keypad
