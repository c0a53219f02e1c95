#include "problem/sentence.hpp"

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace keypad {
namespace {

std::string filled(std::string_view rest, const std::vector<Phrase>& values, Language language) {
    std::string text;
    for (std::size_t open = 0; (open = rest.find('{')) != std::string_view::npos;) {
        const std::string_view slot = rest.substr(open + 1, rest.find('}', open) - open - 1);
        const std::string& value = values.at(slot[0] - '0').in(language);
        const std::size_t bar = slot.rfind('|');
        text += rest.substr(0, open);
        if (slot.size() == 1) text += value;
        if (slot.size() > 1) text += value == "1" ? slot.substr(2, bar - 2) : slot.substr(bar + 1);
        rest.remove_prefix(open + slot.size() + 2);
    }
    return text.append(rest);
}

}  // namespace

std::string count(std::size_t number) {
    std::string text = std::to_string(number);
    for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
    return text;
}

Phrase nth(std::size_t press) {
    constexpr std::array in_words = {"첫",   "두",   "세",   "네",   "다섯",
                                     "여섯", "일곱", "여덟", "아홉", "열"};
    const bool is_small = press <= in_words.size();
    return {count(press),
            (is_small ? in_words.at(press - 1) + std::string(" ") : count(press)) + "번째"};
}

Phrase Sentence::with(const std::vector<Phrase>& values) const {
    return {filled(english_, values, Language::English), filled(korean_, values, Language::Korean)};
}

}  // namespace keypad
