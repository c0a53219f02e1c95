#include "execute/source.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

#include "files/files.hpp"

namespace keypad {
namespace {

using Cause = CompileError::Cause;

struct Word {
    std::string_view text;
    std::size_t line;
};

bool is_in_a_name(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

// The length of the comment or literal that the text starts with, or 0.
std::size_t ignored_length(std::string_view text) {
    if (text.starts_with("//")) return std::min(text.find('\n'), text.size());
    if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
    if (text[0] != '"' && text[0] != '\'') return 0;
    std::size_t end = 1;
    while (end < text.size() && text[end] != text[0] && text[end] != '\n')
        end += text[end] == '\\' ? 2 : 1;
    return std::min(end + 1, text.size());
}

// Names, fences and other characters, outside comments and literals.
std::vector<Word> words_of(std::string_view text) {
    std::vector<Word> words;
    for (std::size_t line = 1; !text.empty();) {
        std::size_t size = ignored_length(text);
        if (size == 0) {
            size = std::ranges::find_if_not(text, is_in_a_name) - text.begin();
            const bool three_bytes =
                (text[0] & 0xF0) == 0xE0 || text.starts_with("```") || text.starts_with("~~~");
            size = std::clamp<std::size_t>(three_bytes ? 3 : size, 1, text.size());
            if (std::isspace(static_cast<unsigned char>(text[0])) == 0)
                words.push_back({text.substr(0, size), line});
        }
        line += std::ranges::count(text.substr(0, size), '\n');
        text.remove_prefix(size);
    }
    return words;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> set) {
    return std::ranges::find(set, word) != set.end();
}

}  // namespace

Source read_source(const std::string& path) {
    const std::string extension = extension_of(path);
    if (is_one_of(extension, {"csv", "json", "tsv"}))
        throw Refusal(Refusal::Cause::CasesForCode, {}, path);
    if (is_one_of(extension, {"cs", "dart", "go",  "ipynb", "java", "js",    "jsx",
                              "kt", "kts",  "lua", "mjs",   "php",  "pl",    "py",
                              "r",  "rb",   "rs",  "scala", "sql",  "swift", "ts"}))
        throw Refusal(Refusal::Cause::NotCpp, {}, path);

    const std::string saved = read_text(path);
    std::string text;
    for (std::string_view rest = saved; !rest.empty();) {
        const bool wide = is_one_of(rest.substr(0, 3), {"\u2002", "\u2003", "\u2007", "\u2009",
                                                        "\u200A", "\u202F", "\u3000"});
        const bool no_break = rest.starts_with("\u00A0");
        text += wide || no_break ? ' ' : rest[0];
        rest.remove_prefix(wide ? 3 : 1 + static_cast<int>(no_break));
    }
    return {path, text};
}

std::optional<CompileError> find_paste_damage(const Source& source) {
    for (const auto& [word, line] : words_of(source.text)) {
        const bool byte_order_mark = word.data() == source.text.data();
        if (is_one_of(word, {"\u200B", "\u200C", "\u200D", "\u2060"}) ||
            (word == "\uFEFF" && !byte_order_mark))
            return CompileError{Cause::ZeroWidth, "", line};
        if (is_one_of(word, {"```", "~~~"})) return CompileError{Cause::Fence, "", line};
        if (is_one_of(word, {"“", "”", "‘", "’"})) return CompileError{Cause::CurlyQuote, "", line};
    }
    return std::nullopt;
}

std::optional<CompileError> find_enclosure(const Source& source) {
    const std::vector<Word> words = words_of(source.text);
    std::vector<std::optional<CompileError>> scopes;  // nothing for a function's braces
    std::optional<CompileError> opening;
    std::optional<CompileError> found;
    for (std::size_t i = 1; i + 1 < words.size(); ++i) {
        const std::string_view before = words[i - 1].text;
        const auto [word, line] = words[i];
        if (is_one_of(before, {"namespace", "class", "struct"}) && is_in_a_name(word[0]))
            opening = {before == "namespace" ? Cause::InANamespace : Cause::InAClass, "", 0,
                       std::string(word)};
        if (word == "{") scopes.push_back(opening);
        if (word == "}" && !scopes.empty()) scopes.pop_back();
        if (is_one_of(word, {"{", ";", "("})) opening.reset();

        if (word != "solution" || words[i + 1].text != "(" || before == ":") continue;
        if (scopes.empty()) return std::nullopt;
        if (found || !scopes.back()) continue;
        found = scopes.back();
        found->line = line;
    }
    return found;
}

}  // namespace keypad
