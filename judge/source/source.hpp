// A learner's file as text: reading it, and saving a copy.
#pragma once

#include <string>
#include <string_view>

namespace keypad {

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

}  // namespace keypad
