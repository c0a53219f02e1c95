// All that keypad says is a Sentence, whole and in both languages.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "problem/rules.hpp"

namespace keypad {

enum class Language : std::uint8_t { English, Korean };

std::string count(std::size_t number);  // 1,180

// A sentence with its values filled in, or one such value.
struct Phrase {
    std::string english;
    std::string korean;

    Phrase(std::string in_english, std::string in_korean)
        : english(std::move(in_english)), korean(std::move(in_korean)) {}
    Phrase(const std::string& in_both = "") : Phrase(in_both, in_both) {}
    Phrase(const char* in_both) : Phrase(std::string(in_both)) {}
    Phrase(std::size_t number) : Phrase(count(number)) {}
    Phrase(Key key) : Phrase(name(key)) {}
    Phrase(Hand hand) : Phrase(name(hand)) {}
    Phrase(Thumb thumb) : Phrase(name(thumb)) {}

    const std::string& in(Language language) const {
        return language == Language::Korean ? korean : english;
    }
    bool operator==(const Phrase&) const = default;
};

Phrase nth(std::size_t press);  // 1 in English, as in "press 1", and 첫 번째 in Korean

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

    template <class... Values>
    Phrase operator()(const Values&... values) const {
        return with({Phrase(values)...});
    }

    Phrase with(const std::vector<Phrase>& values) const;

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

// Why keypad cannot do what it was asked.
struct Refusal : std::runtime_error {
    explicit Refusal(Phrase why, std::string where = {})
        : std::runtime_error(where.empty() ? why.english : where + ": " + why.english),
          cause(std::move(why)),
          place(std::move(where)) {}

    Phrase cause;
    std::string place;  // "file:line", "file", or empty where no file is at fault
};

}  // namespace keypad
