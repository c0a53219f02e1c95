// All that keypad says is in this folder, each sentence whole and in both languages.
#pragma once

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

namespace keypad {

enum class Language : std::uint8_t { English, Korean };

// {0} stands for the first value. {0|press|presses} picks a word by whether that value is 1.
// A Korean particle must never depend on a value, so a value is followed by a noun such as 키.
class Sentence {
public:
    // Every Sentence is constexpr, so a version that is missing or drops a value fails the build.
    constexpr Sentence(std::string_view english, std::string_view korean)
        : english_(english), korean_(korean) {
        const auto is_hangul = [](char byte) { return (byte & 0xF8) == 0xE8; };
        if (english.empty() || std::none_of(korean.begin(), korean.end(), is_hangul) ||
            slots(english) != slots(korean))
            throw std::logic_error("the two versions of a sentence do not match");
    }

    std::string in(Language language, const std::vector<std::string>& values = {}) const {
        std::string_view rest = language == Language::Korean ? korean_ : english_;
        std::string text;
        for (std::size_t open = 0; (open = rest.find('{')) != std::string_view::npos;) {
            const std::string_view slot = rest.substr(open + 1, rest.find('}', open) - open - 1);
            const std::string& value = values.at(slot[0] - '0');
            const std::size_t bar = slot.rfind('|');
            text += rest.substr(0, open);
            if (slot.size() == 1) text += value;
            if (slot.size() > 1)
                text += value == "1" ? slot.substr(2, bar - 2) : slot.substr(bar + 1);
            rest.remove_prefix(open + slot.size() + 2);
        }
        return text.append(rest);
    }

private:
    static constexpr unsigned slots(std::string_view text) {
        unsigned used = 0;
        for (std::size_t i = 0; i + 1 < text.size(); ++i)
            if (text[i] == '{') used |= 1U << (text[i + 1] - '0');
        return used;
    }

    std::string_view english_;
    std::string_view korean_;
};

}  // namespace keypad
