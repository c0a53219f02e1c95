// Why a file does not compile, and the causes that only its text can show.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "problem/sentence.hpp"
#include "source/source.hpp"
#include "words/causes.hpp"

namespace keypad {

struct CompileError {
    Phrase cause;
    std::size_t line = 0;      // where the cause is, if we know
    std::string message = {};  // the compiler's own
};

// What came along with code pasted from a page. Comments and literals may hold anything.
std::optional<CompileError> find_paste_damage(const Source& source);

// A word such as 'left' on that line.
std::optional<CompileError> find_word_in_single_quotes(const Source& source, std::size_t line);

std::optional<CompileError> find_void_solution(const Source& source);

// Where it is defined at the top level, or 0.
std::size_t line_of_solution(const Source& source);

// A function that has the parameters of solution(), in a file that has no function of that name.
std::optional<CompileError> find_misnamed_solution(const Source& source);

// The namespace, class or comment that keeps solution() from the top level.
std::optional<CompileError> find_hidden_solution(const Source& source);

}  // namespace keypad
