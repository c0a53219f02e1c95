// The hand anchors the search: the list is what stands before it, and the result what follows.
#include "cases/case_line.hpp"

#include <algorithm>

#include "cases/notation.hpp"

namespace keypad {
namespace {

using Kind = Token::Kind;
using Tokens = std::span<const Token>;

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
    const std::string text = printable(token.text.substr(0, longest));
    return '"' + text + (token.text.size() > longest ? "...\"" : "\"");
}

std::string not_a_key(const Token& token) { return shown(token) + " is not a key (0-9)"; }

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
        throw BadLine("the list is not closed; a case must be on one line");
    for (std::size_t i = 1; i < tokens.size(); ++i)
        if (is(tokens, i, Kind::Word) && is(tokens, i - 1, Kind::Key, Kind::Close))
            throw BadLine(shown(tokens[i]) +
                          R"( is not a hand: write "left" or "right", or start a remark with #)");
    throw BadLine(R"(a list with no hand: write "left" or "right" after it, on the same line)");
}

Window bracketed_list(Tokens tokens, std::size_t close) {
    while (is(tokens, close - 1, Kind::Close)) --close;
    std::size_t begin = close;
    while (begin > 0 && !is(tokens, begin - 1, Kind::Open)) --begin;
    if (begin == 0) throw BadLine(shown(tokens[close]) + " closes a list that was not opened");
    if (!closes(tokens[begin - 1], tokens[close]))
        throw BadLine("the list is not closed: " + shown(tokens[close]) + " does not match " +
                      shown(tokens[begin - 1]));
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

// Without brackets of its own, a list starts the line or a call, or follows a label.
Window bare_list(Tokens tokens, std::size_t last, std::size_t hand) {
    for (std::size_t i = last + 1; i < hand; ++i)
        if (!leads_to_hand(tokens[i])) throw BadLine(not_a_key(tokens[i]));

    std::size_t begin = last;
    while (is(tokens, begin - 1, Kind::Key, Kind::Number)) --begin;
    if (is(tokens, begin - 1, Kind::Open)) {
        const auto matches = [&](const Token& token) { return closes(tokens[begin - 1], token); };
        if (std::ranges::none_of(tokens.subspan(hand), matches))
            throw BadLine("the list is not closed");
    } else if (begin > 0 && !is_label(tokens.first(begin))) {
        throw BadLine(not_a_key(tokens[begin - 1]) +
                      "; if it is a label, put the keys in brackets");
    }
    return {begin, last + 1};
}

std::optional<Window> find_list(Tokens tokens, std::size_t hand) {
    for (std::size_t i = hand; i-- > 0;) {
        if (is(tokens, i, Kind::Close)) return bracketed_list(tokens, i);
        if (is_number(tokens[i])) return bare_list(tokens, i, hand);
    }
    for (std::size_t i = hand; i < tokens.size(); ++i)  // the hand came first
        if (is(tokens, i, Kind::Close) && is_number(tokens[i - 1]))
            return bracketed_list(tokens, i);
    return std::nullopt;
}

std::vector<Key> keys_of(Tokens list) {
    if (list.empty()) throw BadLine("the list is empty; a case has at least 1 press");
    std::vector<Key> keys;
    for (const Token& token : list) {
        if (token.kind != Kind::Key) throw BadLine(not_a_key(token));
        keys.push_back(digits[token.text[0] - '0']);
    }
    if (keys.size() > max_presses)
        throw BadLine(presses(keys.size()) + "; a case has at most " + presses(max_presses));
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

std::optional<std::string> find_result(Tokens tokens, bool after_hand) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (after_hand && is_mistyped_result(tokens[i], i == 0))
            throw BadLine(shown(tokens[i]) + " is not a result, which has only L and R");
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

std::optional<WrittenCase> find_case(Tokens tokens) {
    const std::vector<std::size_t> named = find_hands(tokens);
    // A header may name both hands: "hand (left/right)".
    const bool header = std::ranges::count(tokens, Kind::Hand, &Token::kind) > 1 &&
                        std::ranges::none_of(tokens, is_number);
    if (named.empty() || header) {
        refuse_list_without_hand(tokens);
        return std::nullopt;
    }
    if (named.size() > 1) throw BadLine("more than one hand; write one case a line");

    const std::size_t hand = named.front();
    const std::optional<Window> list = find_list(tokens, hand);
    if (!list) throw BadLine("a hand with no list of keys before it (start a remark with #)");
    Input input{keys_of(tokens.subspan(list->begin, list->end - list->begin)),
                hand_of(tokens[hand])};

    const Tokens before = tokens.first(list->begin);
    if (shows_a_list(before) || shows_a_list(tokens.subspan(list->end)))
        throw BadLine("more than one list; write one case a line");

    std::optional<std::string> result = find_result(tokens.subspan(hand + 1), true);
    if (!result) result = find_result(tokens.first(hand), false);
    return WrittenCase{std::move(input), std::move(result)};
}

void check_result(const Input& input, std::string_view result) {
    const std::string expected = right_answer(input);
    const std::optional<std::size_t> wrong = first_difference(expected, upper_case(result));
    if (!wrong) return;
    const std::string cause =
        result.size() == expected.size()
            ? "the case's result breaks the rules at press " + count(*wrong + 1)
            : "the case's result has length " + count(result.size()) + " for " +
                  presses(expected.size());
    throw BadLine(cause + "; the right result is " + literal(expected));
}

}  // namespace keypad
