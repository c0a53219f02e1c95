#include "problem/excerpt.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "problem/submission_words.hpp"

namespace keypad {

Window window_around(std::size_t press, std::size_t presses) {
    constexpr std::size_t longest_whole = 12;
    constexpr std::size_t shown = 8;
    if (presses <= longest_whole) return {0, presses};
    const std::size_t end = std::clamp(press + 3, shown, presses);
    return {end - shown, end};
}

Window with_room_for_extra_letters(Window window, std::size_t presses) {
    constexpr std::size_t room = 24;
    if (window.end == presses) window.end += room;
    return window;
}

Window window_on_answers(std::size_t press, std::size_t presses) {
    return with_room_for_extra_letters(window_around(press, presses), presses);
}

std::string excerpt(const Input& input, Window window) {
    const std::string keys = list_of(std::span(input.keys).subspan(window.begin, window.size()));
    return (window.begin > 0 ? "[..., " : "[") + keys +
           (window.end < input.keys.size() ? ", ...], \"" : "], \"") + name(input.hand) + '"';
}

std::string excerpt(std::string_view letters, Window window) {
    std::string text = window.begin > 0 ? "..." : "";
    text += letters.substr(std::min(window.begin, letters.size()), window.size());
    return window.end < letters.size() ? text + "..." : text;
}

Phrase brief(const Input& input, std::size_t press) {
    const std::size_t size = input.keys.size();
    const Window window = window_around(press, size);
    if (window.size() == size) return excerpt(input, window);
    return say::part_of_an_input(excerpt(input, window), size);
}

}  // namespace keypad
