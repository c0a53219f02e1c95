// Splits a line into words and marks, and drops what never matters: separators and quotes.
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

    std::string_view text;
    Kind kind;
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
