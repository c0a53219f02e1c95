// The cases of testcases/, each with a name for its test.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <locale>
#include <ostream>
#include <string>
#include <vector>

#include "declared_answers.hpp"
#include "problem/cases.hpp"
#include "problem/files.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "support.hpp"

namespace keypad {

struct NamedCase {
    std::string name;
    Input input;
    std::string origin;  // its file, line and comment
};

// This goes into the list of tests, which CMake parses. So it must hold none of a user's text.
inline void PrintTo(const NamedCase& each, std::ostream* out) { *out << each.name; }

// A test's name can have only ASCII letters, digits and _. Any other file is named by its number.
inline std::string short_name(std::string file, std::size_t number) {
    constexpr std::size_t longest = 24;
    const auto is_allowed = [](char c) {
        return std::isalnum(c, std::locale::classic()) || c == '_';
    };
    const bool is_plain = std::ranges::count_if(file, std::not_fn(is_allowed)) == 1;  // the dot
    if (!is_plain || file.size() > longest) return "file" + std::to_string(number);
    std::ranges::replace(file, '.', '_');
    return file;
}

inline std::string short_name(const Input& input) {
    constexpr std::size_t most_keys = 12;
    const std::size_t size = input.keys.size();
    return (size <= most_keys ? list_of(input.keys, "_") : std::to_string(size) + "_presses") +
           '_' + name(input.hand);
}

// All the cases in testcases/, and why any file there cannot be read.
struct Testcases {
    std::vector<NamedCase> all;
    std::vector<NamedCase> agreeing;  // where the study says that the naive attempt is right
    std::vector<NamedCase> diverging;
    std::string faults;

    Testcases() {
        std::size_t number = 0;
        for (const EmbeddedFile& file : embedded_cases()) {
            try {
                add(read_cases(project_path("testcases/" + file.name)),
                    short_name(file.name, ++number));
            } catch (const Refusal& refusal) {
                faults.append(refusal.what()).push_back('\n');
            }
        }
    }

    void add(const CaseFile& file, const std::string& title) {
        for (const auto& [input, line, comment] : file.cases) {
            all.push_back({title + "_line" + std::to_string(line) + '_' + short_name(input), input,
                           file.name + ':' + std::to_string(line) + "  " + comment});
            const bool agrees = naive_answer(input) == right_answer(input);
            (agrees ? agreeing : diverging).push_back(all.back());
        }
    }
};

}  // namespace keypad
