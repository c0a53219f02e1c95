// Finds the case among the tokens of one line.
#pragma once

#include <span>
#include <stdexcept>

#include "cases/tokens.hpp"
#include "rules/rules.hpp"

namespace keypad {

struct BadLine : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct WrittenCase {
    Input input;
    std::optional<std::string> result;
};

// Nothing for a title, a header or an empty row. Throws BadLine for a part of a case, and
// wherever it would have to guess.
std::optional<WrittenCase> find_case(std::span<const Token> tokens);

// Throws BadLine unless the rules give this result.
void check_result(const Input& input, std::string_view result);

}  // namespace keypad
