// Finds the case among the tokens of one line.
#pragma once

#include <span>

#include "cases/tokens.hpp"
#include "rules/rules.hpp"

namespace keypad {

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
