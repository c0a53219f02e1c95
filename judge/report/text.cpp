#include <algorithm>
#include <cstddef>
#include <cwchar>
#include <locale>
#include <string>
#include <string_view>

#include "problem/excerpt.hpp"
#include "report/page.hpp"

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

struct Character {
    char32_t code;
    std::size_t size;  // 0 if it is malformed
};

Character first_character(std::string_view text) {
    using Utf8 = std::codecvt<char32_t, char8_t, std::mbstate_t>;
    const auto* bytes = reinterpret_cast<const char8_t*>(text.data());
    const char8_t* next = bytes;
    char32_t code = 0;
    char32_t* written = nullptr;
    std::mbstate_t state{};
    std::use_facet<Utf8>(std::locale::classic())
        .in(state, bytes, bytes + text.size(), next, &code, &code + 1, written);
    return {code, static_cast<std::size_t>(next - bytes)};
}

std::size_t columns(char32_t code) {
    const auto in = [=](char32_t first, char32_t last) { return code >= first && code <= last; };
    if (in(0x1160, 0x11FF)) return 0;  // the rest of a syllable, in a file name from macOS
    return in(0x1100, 0x115F) || in(0x2E80, 0xD7A3) || in(0xFF01, 0xFF60) ? 2 : 1;
}

}  // namespace

std::string printable(std::string_view text, std::string_view kept) {
    std::string shown;
    while (!text.empty()) {
        const std::size_t size = first_character(text).size;
        if (size > 1 || kept.find(text[0]) != std::string_view::npos) {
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

std::string shell_word(const std::string& text) {
    if (text.find_first_of(" \t\n!\"#$&'()*;<>?[\\]^`{|}~") == std::string::npos) return text;
    std::string word = "'";
    for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return word + '\'';
}

std::size_t width(std::string_view text) {
    std::size_t total = 0;
    while (!text.empty()) {
        auto [code, size] = first_character(text);
        if (code == '\033') size = text.find('m') + 1;
        if (code != '\033') total += columns(code);
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return total;
}

std::string line_numbers(std::size_t first, std::size_t last) {
    return std::to_string(first) + (last > first ? '-' + std::to_string(last) : "");
}

std::string code_excerpt(std::string_view code) {
    constexpr std::size_t most_bytes_shown = 100;
    return printable(excerpt(code, {0, most_bytes_shown}));
}

}  // namespace keypad
