// What an edit could mend, or what a rule is about: the mistakes whose ids start in one way.
#pragma once

#include "words/mistakes.hpp"

namespace keypad {

class Subject {
public:
    // Every Subject is constexpr, so one that the catalogue does not know fails the build.
    constexpr explicit Subject(std::string_view start_of_id) : start_(start_of_id) {
        const auto is_covered = [&](const say::MistakeWords& it) { return covers(it.id); };
        if (std::ranges::none_of(say::mistakes, is_covered)) throw std::logic_error("no such id");
    }

    constexpr bool covers(std::string_view id) const { return id.starts_with(start_); }
    bool operator==(const Subject&) const = default;

private:
    std::string_view start_;
};

// clang-format off
namespace about {
inline constexpr Subject anything(""),
    answer("answer/"), two_letters("answer/two-letters"),
    side("side/"), wrong_thumb("side/wrong-thumb"), wrong_letter("side/wrong-letter"),
    zero_to_right("side/zero-to-right"),
    move("move/"), start("start/"), place("place/"), place_of_zero("place/zero"),
    distance("distance/"), straight_line("distance/straight-line"), diagonal("distance/diagonal"),
    missing_abs("distance/missing-abs"), digits("distance/digits"), rows_only("distance/rows-only"),
    tie("tie/"), choice("choice/"), neighbour_check("choice/neighbour-check");
}
// clang-format on

}  // namespace keypad
