#include "source/source.hpp"

#include "problem/files.hpp"
#include "source/code.hpp"
#include "words/refusals.hpp"

namespace keypad {

Source read_source(const std::string& path) {
    const std::string extension = extension_of(path);
    if (among(extension, "csv json tsv")) throw Refusal(say::cases_for_code(), path);
    if (among(extension,
              "cs dart go ipynb java js jsx kt kts lua mjs php pl py r rb rs scala sql swift ts"))
        throw Refusal(say::not_cpp(), path);
    return {path, read_text(path)};
}

bool write_new_file(const std::string& path, const std::string& text) {
    std::FILE* file = std::fopen(path.c_str(), "wbx");
    if (!file) return false;
    const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size();
    if (std::fclose(file) == 0 && written) return true;
    const int cause = errno;
    std::remove(path.c_str());  // or a second try would find the name taken
    errno = cause;
    return false;
}

std::string extension_of(const std::string& path) {
    const std::size_t dot = path.rfind('.');
    std::string extension = dot == std::string::npos ? "" : path.substr(dot + 1);
    for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    const bool plain =
        extension.find_first_not_of("abcdefghijklmnopqrstuvwxyz+") == std::string::npos;
    return plain ? extension : "";
}

std::string with_plain_spaces(std::string_view saved) {
    std::string text;
    while (!saved.empty()) {
        const std::size_t odd = odd_space_length(saved);
        text += odd > 0 ? ' ' : saved[0];
        saved.remove_prefix(odd > 0 ? odd : 1);
    }
    return text;
}

std::optional<CompileError> find_paste_damage(const Source& source) {
    for (const CodeToken& token : Code(source.text).tokens) {
        const std::string line = std::to_string(token.line);
        if (among(token.text, "\u200B \u200C \u200D \u2060 \uFEFF"))
            return CompileError{say::zero_width(line), token.line};
        if (among(token.text, "``` ~~~")) return CompileError{say::fence(line), token.line};
        if (among(token.text, "“ ” ‘ ’")) return CompileError{say::curly_quote(line), token.line};
    }
    return std::nullopt;
}

std::optional<CompileError> find_word_in_single_quotes(const Source& source, std::size_t line) {
    for (const CodeToken& token : Code(source.text).tokens) {
        const std::string_view text = token.text;
        if (token.line != line || !text.starts_with('\'') || !text.ends_with('\'')) continue;
        const std::string word(text.substr(1, text.size() - 2));
        if (word.size() > 1 && !word.starts_with('\\'))
            return CompileError{say::single_quotes(word), line};
    }
    return std::nullopt;
}

std::optional<CompileError> find_void_solution(const Source& source) {
    const Code code(source.text);
    const std::size_t name = code.find(code.all(), "solution");
    if (!code.follows(name, "void")) return std::nullopt;
    return CompileError{say::returns_nothing(), code.tokens[name].line};
}

std::optional<CompileError> find_hidden_solution(const Source& source) {
    const Code code(source.text);
    const auto defines = [&](std::size_t i) {
        return code[i] == "solution" && code.precedes(i, "(") && !code.follows(i, "::");
    };
    for (std::size_t i = 0; i < code.tokens.size(); i = code.after(i))
        if (defines(i)) return std::nullopt;

    for (std::size_t i = 0; i < code.tokens.size(); ++i) {
        if (!code.is(i, "namespace class struct") || !code.is(i + 1, Code::Kind::Name)) continue;
        const std::size_t brace = code.find({i, code.tokens.size()}, "{ ; (");
        if (code[brace] != "{") continue;
        const TokenSpan body = code.inside(brace);
        const std::size_t at = code.find(body, "solution");
        if (!defines(at)) continue;
        const Sentence& inside = code[i] == "namespace" ? say::in_a_namespace : say::in_a_class;
        const std::size_t line = code.tokens[at].line;
        return CompileError{inside(std::to_string(line), std::string(code[i + 1])), line};
    }

    const std::size_t at = source.text.find(" solution(");
    if (at == std::string::npos || code.plain[at + 1] != ' ' ||
        code.mentions(code.all(), "solution"))
        return std::nullopt;
    const std::size_t line = 1 + std::ranges::count(code.saved.substr(0, at), '\n');
    return CompileError{say::in_a_comment(std::to_string(line)), line};
}

}  // namespace keypad
