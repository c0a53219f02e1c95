// Small helpers that several suites share.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>

#include "problem/cases.hpp"

namespace keypad {

// Without these, GoogleTest shows a value as its bytes.
inline void PrintTo(const Input& input, std::ostream* out) { *out << notation(input); }
inline void PrintTo(Key key, std::ostream* out) { *out << name(key); }

inline std::string project_path(const std::string& path) { return KEYPAD_SOURCE_DIR "/" + path; }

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

inline std::vector<Input> inputs_of(const CaseFile& file) {
    std::vector<Input> inputs;
    file.add_inputs_to(inputs);
    return inputs;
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

// A page of the manual as one line, however it is wrapped.
inline std::string unwrapped(const std::string& page) {
    std::string text = read_text(project_path(page));
    std::erase(text, '\r');
    std::ranges::replace(text, '\n', ' ');
    return text;
}

// The C++ and the diffs that a page of the manual quotes, each as one line.
inline std::vector<std::string> code_blocks_in(const std::string& page) {
    const std::string text = unwrapped(page);
    std::vector<std::string> found;
    for (const std::string fence : {"```diff ", "```cpp "})
        for (auto at = text.find(fence); at != std::string::npos; at = text.find(fence, at)) {
            at += fence.size();
            found.push_back(text.substr(at, text.find("```", at) - at));
        }
    return found;
}

inline testing::AssertionResult contains(const std::string& text, const std::string& part) {
    if (text.find(part) != std::string::npos) return testing::AssertionSuccess() << text;
    return testing::AssertionFailure() << "missing: " << part << "\nfrom:\n" << text;
}

// Names each instance of a parameterised test after its parameter.
inline constexpr auto by_name = [](const auto& info) { return std::string(info.param.name); };

}  // namespace keypad
