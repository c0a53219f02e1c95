// The reader's inside: splits one line into words and marks, and finds the case among them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "problem/rules.hpp"

namespace keypad {

struct Token {
    // A Number is any word that starts like one, such as 10, -3 or 1.5, and is not a Key.
    // Letters is a word of L and R alone. A Label is a word before : or =.
    enum class Kind : std::uint8_t { Key, Number, Hand, Letters, Word, Label, Open, Close, Mark };

    // Weakest first. The keys in one cell of a table are held together by a weaker separator than
    // the one between cells.
    enum class Gap : std::uint8_t { Space, Comma, Semicolon, Bar, Quote };

    std::string_view text;
    Kind kind;
    Gap gap = Gap::Space;  // the strongest separator before it
    bool quoted = false;
};

struct Line {
    std::vector<Token> tokens;
    std::string_view comment;
};

// Turns the spaces, quotes and brackets of editors and web pages into ASCII, and line ends into \n.
std::string with_plain_punctuation(std::string_view text);

// The result points into `text`.
Line tokenize(std::string_view text);

std::string upper_case(std::string_view text);

struct WrittenCase {
    Input input;
    std::optional<std::string> result;
};

// Nothing for a title, a header or an empty row. Throws a Refusal for a part of a case, and
// wherever it would have to guess. `numbered` is whether the table has a column before its lists.
std::optional<WrittenCase> find_case(std::span<const Token> tokens, bool numbered);

// The result on a line of its own, as in the site's run panel.
std::optional<std::string> find_lone_result(std::span<const Token> tokens);

// Throws a Refusal unless the rules give this result.
void check_result(const Input& input, std::string_view result);

}  // namespace keypad
