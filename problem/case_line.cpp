// The hand anchors the search: the list is what stands before it, and the result what follows.
#include "problem/case_line.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "problem/case_words.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"

namespace keypad {
namespace {

using Kind = Token::Kind;
using Tokens = std::span<const Token>;

// Some of a line's tokens, without `end`.
struct Stretch {
    std::size_t begin;
    std::size_t end;
    bool is_a_cell = false;
};

// False beyond either end of the line, so callers may look at i - 1 and i + 1 freely.
template <class... Kinds>
bool is(Tokens tokens, std::size_t i, Kinds... kinds) {
    return i < tokens.size() && ((tokens[i].kind == kinds) || ...);
}

bool is_number(const Token& token) { return token.kind == Kind::Key || token.kind == Kind::Number; }

bool is_any(const Token& token, std::string_view marks) {
    return token.text.size() == 1 && marks.find(token.text) != std::string_view::npos;
}

std::string shown(const Token& token) {
    constexpr std::size_t longest = 24;
    return std::string(token.text.substr(0, longest)) + (token.text.size() > longest ? "..." : "");
}

bool closes(const Token& open, const Token& close) {
    return std::string_view("[{(").find(open.text) == std::string_view("]})").find(close.text);
}

// Two keys in a row, or a short number after [ or {. Titles have neither: "[level 1] - 67256".
bool shows_a_list(Tokens tokens) {
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        if (is(tokens, i - 1, Kind::Key) && is(tokens, i, Kind::Key)) return true;
        if (is_any(tokens[i - 1], "[{") && is_number(tokens[i]) && tokens[i].text.size() <= 2)
            return true;
    }
    return false;
}

// "Cases for the left hand" and "left-handed" name no hand; "0 0 left because" does.
std::vector<std::size_t> find_hands(Tokens tokens) {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (!is(tokens, i, Kind::Hand)) continue;
        const bool hyphen = i + 1 < tokens.size() && tokens[i + 1].text == "-";
        const bool prose = is(tokens, hyphen ? i + 2 : i + 1, Kind::Word, Kind::Label);
        const bool follows_list = is(tokens, i - 1, Kind::Key, Kind::Number, Kind::Close);
        const bool labelled = is(tokens, i - 2, Kind::Label) && found.empty() &&
                              upper_case(tokens[i - 2].text) == "HAND";
        if (tokens[i].quoted || follows_list || labelled || !prose) found.push_back(i);
    }
    return found;
}

void refuse_list_without_hand(Tokens tokens) {
    const auto words = std::ranges::count(tokens, Kind::Word, &Token::kind);
    const bool one_key = is(tokens, 0, Kind::Key) && !is(tokens, 1, Kind::Mark, Kind::Close);
    const bool no_keys = is(tokens, 0, Kind::Open) && is(tokens, 1, Kind::Close);
    const bool in_round = is(tokens, 0, Kind::Open) && is(tokens, 1, Kind::Key);
    if (!shows_a_list(tokens) && !((one_key || no_keys || in_round) && words <= 1)) return;

    if (std::ranges::count(tokens, Kind::Open, &Token::kind) >
        std::ranges::count(tokens, Kind::Close, &Token::kind))
        throw Refusal(say::not_closed_on_its_line());
    for (std::size_t i = 1; i < tokens.size(); ++i)
        if (is(tokens, i, Kind::Word) && is(tokens, i - 1, Kind::Key, Kind::Close))
            throw Refusal(say::not_a_hand(shown(tokens[i])));
    throw Refusal(say::no_hand());
}

Stretch bracketed_list(Tokens tokens, std::size_t close) {
    while (is(tokens, close - 1, Kind::Close)) --close;
    std::size_t begin = close;
    while (begin > 0 && !is(tokens, begin - 1, Kind::Open)) --begin;
    if (begin == 0) throw Refusal(say::not_opened(shown(tokens[close])));
    if (!closes(tokens[begin - 1], tokens[close]))
        throw Refusal(say::mismatched(shown(tokens[close]), shown(tokens[begin - 1])));
    return {begin, close};
}

// What may stand between a bare list and its hand: "0 0 -> right", "0 0 hand = right".
bool leads_to_hand(const Token& token) {
    return token.kind == Kind::Label || token.kind == Kind::Open || is_any(token, "->:=");
}

// "input:", "test 2:", "2." or a bullet. A second number might be a key, so that is no label.
bool is_label(Tokens tokens) {
    const auto numbers = std::ranges::count_if(tokens, is_number);
    if (is_any(tokens.back(), "-")) return numbers == 0;
    if (is_any(tokens.back(), ".")) return numbers == 1 && is_number(tokens[tokens.size() - 2]);
    return is_any(tokens.back(), ":=>)") && numbers <= 1;
}

// In 1,"0,0",left the keys have a cell to themselves, after a row number. The strongest separator
// among the numbers from `begin` to `last` is the wall of that cell, if there is one.
std::optional<std::size_t> start_of_cell(Tokens tokens, std::size_t begin, std::size_t last,
                                         bool numbered) {
    using Gap = Token::Gap;
    if (begin == last) return std::nullopt;
    const Gap wall = std::ranges::max(tokens.subspan(begin + 1, last - begin), {}, &Token::gap).gap;
    const bool also_ends_the_cell = tokens[last + 1].gap >= wall;
    if (wall == Gap::Space || !also_ends_the_cell) return std::nullopt;

    std::size_t start = last;
    while (tokens[start].gap < wall) --start;
    const bool several_keys = start < last;

    if (start == begin + 1) {  // one number before the wall: 1,5,left may still be two keys
        const bool quoted_alone = tokens[last].quoted && !tokens[begin].quoted;
        return several_keys || numbered || quoted_alone ? std::optional(start) : std::nullopt;
    }
    // As in 1, 3, 4 5, left and in 1 2 | 3 4 | left, where every number is a key.
    const bool typed_in_groups =
        wall == Gap::Comma || (wall != Gap::Quote && tokens[start - 1].gap == Gap::Space);
    return several_keys && !typed_in_groups ? std::optional(start) : std::nullopt;
}

// Without brackets of its own, a list has a cell, starts the line or a call, or follows a label.
Stretch bare_list(Tokens tokens, std::size_t last, std::size_t hand, bool numbered) {
    for (std::size_t i = last + 1; i < hand; ++i)
        if (!leads_to_hand(tokens[i])) throw Refusal(say::not_a_key(shown(tokens[i])));

    std::size_t begin = last;
    while (is(tokens, begin - 1, Kind::Key, Kind::Number)) --begin;
    if (const auto cell = start_of_cell(tokens, begin, last, numbered))
        return {*cell, last + 1, true};
    if (is(tokens, begin - 1, Kind::Open)) {
        const auto matches = [&](const Token& token) { return closes(tokens[begin - 1], token); };
        if (std::ranges::none_of(tokens.subspan(hand), matches)) throw Refusal(say::not_closed());
    } else if (begin > 0 && !is_label(tokens.first(begin))) {
        throw Refusal(say::not_a_key_or_label(shown(tokens[begin - 1])));
    }
    return {begin, last + 1};
}

std::optional<Stretch> find_list(Tokens tokens, std::size_t hand, bool numbered) {
    for (std::size_t i = hand; i-- > 0;) {
        if (is(tokens, i, Kind::Close)) return bracketed_list(tokens, i);
        if (is_number(tokens[i])) return bare_list(tokens, i, hand, numbered);
    }
    for (std::size_t i = hand; i < tokens.size(); ++i)  // the hand came first
        if (is(tokens, i, Kind::Close) && is_number(tokens[i - 1]))
            return bracketed_list(tokens, i);
    return std::nullopt;
}

std::vector<Key> keys_of(Tokens list) {
    if (list.empty()) throw Refusal(say::empty_list());
    std::vector<Key> keys;
    for (const Token& token : list) {
        if (token.kind != Kind::Key) throw Refusal(say::not_a_key(shown(token)));
        keys.push_back(digits[token.text[0] - '0']);
    }
    if (keys.size() > max_presses) throw Refusal(say::too_long(keys.size(), max_presses));
    return keys;
}

// A slip such as LRX must be refused, not skipped as a remark.
bool is_mistyped_result(const Token& token, bool follows_hand) {
    if (token.kind != Kind::Word && token.kind != Kind::Number) return false;
    if (follows_hand && token.quoted) return true;
    const std::string upper = upper_case(token.text);
    const std::size_t letters = std::ranges::count(upper, 'L') + std::ranges::count(upper, 'R');
    const bool marked = token.quoted || token.text == upper;
    return marked ? 2 * letters >= upper.size() : follows_hand && 3 * letters > 2 * upper.size();
}

bool labels_a_result(const Token& token) {
    const std::string label = upper_case(token.text);
    return label == "기댓값" || label == "EXPECTED" || label == "RESULT";
}

// "expected: x" and 기댓값 "x" promise a result. "Expected results" and a sentence do not.
void refuse_broken_promise(Tokens tokens, std::size_t label) {
    std::size_t value = label + 1;
    bool promised = false;
    for (; is(tokens, value, Kind::Mark, Kind::Open); ++value)
        promised = promised || is_any(tokens[value], ":=>");
    if (value == tokens.size() || is(tokens, value, Kind::Letters)) return;
    const bool alone = value + 1 == tokens.size() && tokens[value].text.size() <= 4;
    if (tokens[value].quoted || alone || (promised && !is(tokens, value + 1, Kind::Word)))
        throw Refusal(say::not_a_result(shown(tokens[value])));
}

std::optional<std::string> find_result(Tokens tokens, bool after_hand) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (after_hand && labels_a_result(tokens[i])) refuse_broken_promise(tokens, i);
        if (after_hand && is_mistyped_result(tokens[i], i == 0))
            throw Refusal(say::not_a_result(shown(tokens[i])));
        if (!is(tokens, i, Kind::Letters)) continue;
        std::string result(tokens[i].text);
        if (result.size() == 1)  // spelt out: L R L
            while (is(tokens, ++i, Kind::Letters)) result += tokens[i].text;
        return result;
    }
    return std::nullopt;
}

Hand hand_of(const Token& token) {
    return upper_case(token.text) == "LEFT" ? Hand::Left : Hand::Right;
}

}  // namespace

std::optional<WrittenCase> find_case(Tokens tokens, bool numbered) {
    const std::vector<std::size_t> named = find_hands(tokens);
    // A header may name both hands: "hand (left/right)".
    const bool header = std::ranges::count(tokens, Kind::Hand, &Token::kind) > 1 &&
                        std::ranges::none_of(tokens, is_number);
    if (named.empty() || header) {
        refuse_list_without_hand(tokens);
        return std::nullopt;
    }
    if (named.size() > 1) throw Refusal(say::two_hands());

    const std::size_t hand = named.front();
    const std::optional<Stretch> list = find_list(tokens, hand, numbered);
    if (!list) throw Refusal(say::no_list());
    Input input{keys_of(tokens.subspan(list->begin, list->end - list->begin)),
                hand_of(tokens[hand])};

    const Tokens before = tokens.first(list->begin);
    if ((!list->is_a_cell && shows_a_list(before)) || shows_a_list(tokens.subspan(list->end)))
        throw Refusal(say::two_lists());

    std::optional<std::string> result = find_result(tokens.subspan(hand + 1), true);
    if (!result) result = find_result(tokens.first(hand), false);
    return WrittenCase{std::move(input), std::move(result)};
}

std::optional<std::string> find_lone_result(Tokens tokens) {
    if (tokens.size() == 1 && is(tokens, 0, Kind::Letters)) return std::string(tokens[0].text);
    return labels_a_result(tokens.front()) ? find_result(tokens, true) : std::nullopt;
}

void check_result(const Input& input, std::string_view result) {
    const std::string expected = right_answer(input);
    const std::optional<std::size_t> wrong = first_difference(expected, upper_case(result));
    if (!wrong) return;
    if (result.size() != expected.size())
        throw Refusal(say::result_length(result.size(), expected.size(), expected));
    throw Refusal(say::result_breaks_the_rules(nth(*wrong + 1), expected));
}

}  // namespace keypad
