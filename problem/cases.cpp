#include "problem/cases.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/case_line.hpp"
#include "problem/case_words.hpp"
#include "problem/files.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"

namespace keypad {
namespace {

// Whether a header has a column before its "numbers" and "hand", as id,numbers,hand does.
std::optional<bool> has_numbered_rows(std::string_view header) {
    const std::string upper = upper_case(header);
    const std::size_t list = upper.find("NUMBERS");
    if (list == std::string::npos) return std::nullopt;
    const std::vector<Token> rest = tokenize(std::string_view(upper).substr(list)).tokens;
    if (rest.size() < 2 || rest[1].text != "HAND") return std::nullopt;
    return upper.find_first_of(",;|\t", upper.find_first_not_of(" |")) < list;
}

bool looks_like_code(std::string_view text) {
    return text.find("solution") != std::string::npos && text.find("return") != std::string::npos;
}

}  // namespace

CaseFile read_cases(const std::string& path) {
    return parse_cases(file_name(path), read_text(path));
}

CaseFile parse_cases(const std::string& name, std::string_view text) {
    CaseFile file{name, {}};
    const std::string plain = with_plain_punctuation(text);
    const auto refused = [&](const Phrase& cause, const std::string& place) {
        const bool is_code = file.cases.empty() && looks_like_code(text);
        return is_code ? Refusal(say::code_for_cases(), name) : Refusal(cause, place);
    };
    bool result_may_follow = false;
    bool numbered = false;
    for (std::size_t begin = 0, number = 1; begin < plain.size(); ++number) {
        const std::size_t end = std::min(plain.find('\n', begin), plain.size());
        const std::string_view row = std::string_view(plain).substr(begin, end - begin);
        begin = end + 1;
        const Line line = tokenize(row);
        try {
            const std::optional<WrittenCase> written = find_case(line.tokens, numbered);
            if (!written) numbered = has_numbered_rows(row).value_or(numbered);
            if (line.tokens.empty()) continue;
            if (written) file.cases.push_back({written->input, number, std::string(line.comment)});
            std::optional<std::string> result = written ? written->result : std::nullopt;
            if (!written && result_may_follow) result = find_lone_result(line.tokens);
            if (result) check_result(file.cases.back().input, *result);
            result_may_follow = written && !result;
        } catch (const Refusal& refusal) {
            throw refused(refusal.cause, name + ':' + std::to_string(number));
        }
    }
    if (file.cases.empty()) throw refused(say::no_cases(), name);
    return file;
}

const std::vector<CaseFile>& project_cases() {
    static const auto all = [] {
        std::vector<CaseFile> files;
        for (const auto& [name, text] : embedded_cases()) {
            require_text(name, text);
            files.push_back(parse_cases(name, text));
        }
        return files;
    }();
    return all;
}

const CaseFile& official_examples() {
    static const CaseFile examples = [] {
        CaseFile file = project_cases().front();
        file.cases.resize(3);  // a line added after the site's three is not official
        return file;
    }();
    return examples;
}

std::string notation(const Input& input) {
    return '[' + list_of(input.keys) + "], \"" + name(input.hand) + '"';
}

}  // namespace keypad
