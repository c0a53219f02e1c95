// A learner's file as text: reading it, saving a copy, and the compile errors that only the text
// can explain.
#pragma once

#include "words/causes.hpp"

namespace keypad {

struct CompileError {
    Phrase cause;
    std::size_t line = 0;      // where the cause is, if we know
    std::string message = {};  // the compiler's own
};

struct Source {
    std::string path;
    std::string text;  // byte for byte
};

// Refuses other programming languages.
Source read_source(const std::string& path);

// False if it cannot, as when the name is taken. It then leaves no file, and errno says why.
bool write_new_file(const std::string& path, const std::string& text);

// In lower case and without its dot. Empty unless the name ends as "my.cpp" or "my.c++" does.
std::string extension_of(const std::string& path);

// Spaces from a web page become plain, as clang takes them.
std::string with_plain_spaces(std::string_view saved);

// What came along with code pasted from a page. Comments and literals may hold anything.
std::optional<CompileError> find_paste_damage(const Source& source);

// A word such as 'left' on that line.
std::optional<CompileError> find_word_in_single_quotes(const Source& source, std::size_t line);

std::optional<CompileError> find_void_solution(const Source& source);

// The namespace, class or comment that keeps solution() from the top level.
std::optional<CompileError> find_hidden_solution(const Source& source);

}  // namespace keypad
