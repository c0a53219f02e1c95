#include "source/source.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

#include "files/files.hpp"

namespace keypad {
namespace {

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
    if (is_one_of(extension, {"csv", "json", "tsv"})) throw Refusal(say::cases_for_code(), path);
    if (is_one_of(extension, {"cs", "dart", "go",  "ipynb", "java", "js",    "jsx",
                              "kt", "kts",  "lua", "mjs",   "php",  "pl",    "py",
                              "r",  "rb",   "rs",  "scala", "sql",  "swift", "ts"}))
        throw Refusal(say::not_cpp(), path);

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
            return CompileError{say::zero_width(std::to_string(line)), line};
        if (is_one_of(word, {"```", "~~~"}))
            return CompileError{say::fence(std::to_string(line)), line};
        if (is_one_of(word, {"“", "”", "‘", "’"}))
            return CompileError{say::curly_quote(std::to_string(line)), line};
    }
    return std::nullopt;
}

std::optional<CompileError> find_enclosure(const Source& source) {
    const std::vector<Word> words = words_of(source.text);
    struct Scope {
        const Sentence* kind = nullptr;  // none for a function's braces
        std::string name;
    };
    std::vector<Scope> scopes;
    Scope opening;
    std::optional<CompileError> found;
    for (std::size_t i = 1; i + 1 < words.size(); ++i) {
        const std::string_view before = words[i - 1].text;
        const auto [word, line] = words[i];
        if (is_one_of(before, {"namespace", "class", "struct"}) && is_in_a_name(word[0]))
            opening = {before == "namespace" ? &say::in_a_namespace : &say::in_a_class,
                       std::string(word)};
        if (word == "{") scopes.push_back(opening);
        if (word == "}" && !scopes.empty()) scopes.pop_back();
        if (is_one_of(word, {"{", ";", "("})) opening = {};

        if (word != "solution" || words[i + 1].text != "(" || before == ":") continue;
        if (scopes.empty()) return std::nullopt;
        const auto& [kind, name] = scopes.back();
        if (!found && kind) found = {(*kind)(std::to_string(line), name), line};
    }
    return found;
}

}  // namespace keypad
