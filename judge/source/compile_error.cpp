#include "source/compile_error.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/sentence.hpp"
#include "source/code.hpp"
#include "source/source.hpp"
#include "words/causes.hpp"

namespace keypad {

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
        // Anything but one word is more likely code after a quote that was not closed.
        const Code inside(word);
        if (word.size() > 1 && inside.is(0, Code::Kind::Name) && inside[0] == word)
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

std::size_t line_of_solution(const Source& source) {
    const Code code(source.text);
    for (std::size_t i = 0; i < code.tokens.size(); i = code.after(i))
        if (code[i] == "solution" && code.precedes(i, "(") && code[code.after(i + 1)] != ";")
            return code.tokens[i].line;
    return 0;
}

std::optional<CompileError> find_misnamed_solution(const Source& source) {
    if (line_of_solution(source) > 0) return std::nullopt;
    const Code code(source.text);
    std::optional<CompileError> last;  // a helper comes before the function that calls it
    for (std::size_t i = 0; i < code.tokens.size(); i = code.after(i)) {
        if (!code.is(i, Code::Kind::Name) || !code.precedes(i, "(") ||
            code[code.after(i + 1)] != "{" || code.follows(i, "::"))
            continue;
        const std::vector<TokenSpan> parameters = code.split(code.inside(i + 1), ",");
        if (parameters.size() == 2 && code.mentions(parameters[0], "vector") &&
            code.mentions(parameters[1], "string"))
            last = CompileError{say::misnamed(std::string(code[i])), code.tokens[i].line};
    }
    return last;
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
