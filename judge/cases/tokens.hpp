// Splits a line into words and marks, and notes what separates them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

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

}  // namespace keypad
