// Small helpers for the tests here. The judge's tests use them too.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <ostream>
#include <string>
#include <vector>

#include "problem/cases.hpp"
#include "problem/files.hpp"
#include "problem/rules.hpp"

namespace keypad {

// Without these, GoogleTest shows a value as its bytes.
inline void PrintTo(const Input& input, std::ostream* out) { *out << notation(input); }
inline void PrintTo(Key key, std::ostream* out) { *out << name(key); }

inline std::string project_path(const std::string& path) { return KEYPAD_SOURCE_DIR "/" + path; }

inline std::vector<Input> inputs_of(const CaseFile& file) {
    std::vector<Input> inputs;
    file.add_inputs_to(inputs);
    return inputs;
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
