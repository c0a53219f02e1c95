// Small helpers that only the judge's tests use.
#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "problem/files.hpp"
#include "problem/rules.hpp"
#include "support.hpp"

namespace keypad {

inline std::vector<std::filesystem::path> files_in(const std::string& folder) {
    const std::filesystem::directory_iterator listing(path_of(project_path(folder)));
    std::vector<std::filesystem::path> files(begin(listing), end(listing));
    std::ranges::sort(files);
    return files;
}

// input_of("00", Hand::Right) is [0, 0], "right".
inline Input input_of(std::string_view keys, Hand hand) {
    Input input{{}, hand};
    for (const char key : keys) input.keys.push_back(digits.at(key - '0'));
    return input;
}

inline std::string with_crlf(std::string_view text) {
    std::string saved;
    for (const char c : text) saved += c == '\n' ? "\r\n" : std::string(1, c);
    return saved;
}

inline std::string replaced(std::string text, const std::string& part, const std::string& by) {
    return text.replace(text.find(part), part.size(), by);
}

inline std::string packed(std::string text) {
    std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
    return text;
}

}  // namespace keypad
