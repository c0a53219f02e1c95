// C++ text as tokens, with its brackets paired. This is not a full parser. If it misreads a line,
// the compiler later refuses the edits that were made on that line.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace keypad {

// The operators that can stand on either side of a whole number.
inline constexpr std::string_view around_a_number =
    "= += -= *= /= %= return ? : , && || == != < > <= >=";

inline constexpr std::string_view jumps = "return break continue";

// Whether `word` is one of the words of `list`, which spaces separate.
bool among(std::string_view word, std::string_view list);

// The length of the no-break or wide space that the text starts with, or 0.
std::size_t odd_space_length(std::string_view text);

// A stretch from `begin` up to `end`, which is not part of it. `Unit` says what the two count.
template <class Unit>
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - begin; }
    std::size_t last() const { return end - 1; }
    bool empty() const { return begin >= end; }
    bool contains(std::size_t at) const { return begin <= at && at < end; }
    bool contains(Span part) const { return begin <= part.begin && part.end <= end; }
    bool overlaps(Span other) const { return begin < other.end && other.begin < end; }
    bool operator==(const Span&) const = default;
};

using ByteSpan = Span<char>;
using TokenSpan = Span<struct CodeToken>;

struct CodeToken {
    enum class Kind : std::uint8_t { Name, Number, Literal, Open, Close, Mark };

    Kind kind;
    std::string_view text;
    ByteSpan bytes;
    std::size_t line;
    std::size_t partner = 0;  // of a bracket
};

// A line that starts with #. It gives no tokens.
struct Directive {
    std::string_view text;  // after the #
    std::size_t line;
};

// A `list` is some tokens with spaces between them, such as "+ -". A position beyond either end of
// the code is an empty token, so it is always safe to ask about a neighbour.
class Code {
public:
    using Kind = CodeToken::Kind;

    explicit Code(std::string_view text);

    std::string_view saved;
    std::string plain;  // the same bytes, with comments and odd spaces blanked
    std::vector<CodeToken> tokens;
    std::vector<Directive> directives;

    std::string_view operator[](std::size_t i) const {
        return i < tokens.size() ? tokens[i].text : "";
    }
    bool is(std::size_t i, Kind kind) const { return i < tokens.size() && tokens[i].kind == kind; }
    bool is(std::size_t i, std::string_view list) const { return among((*this)[i], list); }
    bool follows(std::size_t i, std::string_view list) const { return is(i - 1, list); }
    bool precedes(std::size_t i, std::string_view list) const { return is(i + 1, list); }
    bool follows(TokenSpan span, std::string_view list) const { return follows(span.begin, list); }
    bool precedes(TokenSpan span, std::string_view list) const { return is(span.end, list); }

    bool ends_an_operand(std::size_t i) const;
    bool follows_an_operand(std::size_t i) const { return ends_an_operand(i - 1); }
    bool is_binary(std::size_t i) const { return is(i, Kind::Mark) && follows_an_operand(i); }
    bool is_a_member(std::size_t i) const { return follows(i, ". ->"); }
    bool is_a_single_value(TokenSpan span) const {
        return span.size() == (is(span.begin, "-") ? 2 : 1);
    }
    bool is_written(std::size_t i) const;  // whether the name at `i` is given a value there

    TokenSpan all() const { return {0, tokens.size()}; }
    TokenSpan inside(std::size_t open) const { return {open + 1, tokens[open].partner}; }
    std::size_t after(std::size_t i) const;  // the next token, or past a pair of brackets

    // An operand is a name or a value with its subscripts, calls and members, as in pad[y].size().
    TokenSpan operand_at(std::size_t begin) const;
    TokenSpan operand_before(std::size_t end) const;

    // These two pass over what is in brackets. `find` gives span.end for none.
    std::size_t find(TokenSpan span, std::string_view list) const;
    std::vector<TokenSpan> split(TokenSpan span, std::string_view operators) const;

    // The span, and the inside of each pair of brackets in it.
    std::vector<TokenSpan> levels(TokenSpan span) const;
    // What lies between `operators`, at each of those levels.
    std::vector<TokenSpan> stretches(TokenSpan span, std::string_view operators) const;

    bool mentions(TokenSpan span, std::string_view list) const;
    bool prints(TokenSpan span) const;  // such code is never edited, moved, copied or shown
    ByteSpan bytes(TokenSpan span) const;
    std::string text(TokenSpan span) const;
    std::size_t line_of(std::size_t byte) const;  // of the last token that starts there or before
    bool touch(ByteSpan one, ByteSpan another) const;  // no code lies between them
    std::string_view gap_before(std::size_t i) const;  // the spaces and comments there
};

}  // namespace keypad
