#include "cases/notation.hpp"

#include <algorithm>
#include <locale>

namespace keypad {
namespace {

std::string escaped(char byte) {
    if (byte == '\n') return "\\n";
    if (byte == '\r') return "\\r";
    if (byte == '\t') return "\\t";
    if (byte == '\0') return "\\0";
    if (byte >= ' ' && byte <= '~') return {byte};
    constexpr std::string_view hex = "0123456789ABCDEF";
    const auto value = static_cast<unsigned char>(byte);
    return {'\\', 'x', hex[value / 16], hex[value % 16]};
}

// Bytes in the UTF-8 character that the text starts with, or 0 if it is malformed.
std::size_t character_size(std::string_view text) {
    using Utf8 = std::codecvt<char32_t, char8_t, std::mbstate_t>;
    const auto* bytes = reinterpret_cast<const char8_t*>(text.data());
    std::mbstate_t state{};
    return std::use_facet<Utf8>(std::locale::classic())
        .length(state, bytes, bytes + text.size(), 1);
}

}  // namespace

std::string name(Key key) { return {std::string_view("0123456789*#").at(static_cast<int>(key))}; }

std::string name(Hand hand) { return hand == Hand::Left ? "left" : "right"; }

std::string notation(const Input& input, Window window) {
    std::string text = window.begin > 0 ? "[..., " : "[";
    for (std::size_t i = window.begin; i < std::min(window.end, input.keys.size()); ++i) {
        if (i > window.begin) text += ", ";
        text += name(input.keys[i]);
    }
    if (window.end < input.keys.size()) text += ", ...";
    return text + "], " + literal(name(input.hand));
}

std::string count(std::size_t number) {
    std::string text = std::to_string(number);
    for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
    return text;
}

std::string presses(std::size_t number) {
    return count(number) + (number == 1 ? " press" : " presses");
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const std::size_t size = character_size(text);
        if (size > 1 || text[0] == '\t') {
            shown += text.substr(0, size);
        } else {
            shown += escaped(text[0]);
        }
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return shown;
}

std::string literal(std::string_view text) {
    std::string shown = "\"";
    for (const char byte : text) {
        if (byte == '"' || byte == '\\') shown += '\\';
        shown += escaped(byte);
    }
    return shown + '"';
}

}  // namespace keypad
