#include "cases/cases.hpp"

namespace keypad {

std::string name(Key key) { return {std::string_view("0123456789*#").at(index(key))}; }

std::string name(Hand hand) { return hand == Hand::Left ? "left" : "right"; }

std::string list_of(std::span<const Key> keys, std::string_view separator) {
    std::string text;
    for (const Key key : keys) text.append(text.empty() ? "" : separator).append(name(key));
    return text;
}

std::string notation(const Input& input) {
    return '[' + list_of(input.keys) + "], \"" + name(input.hand) + '"';
}

}  // namespace keypad
