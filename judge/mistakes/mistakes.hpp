// The mistakes that the judge can name, and naming one from an attempt's answers alone.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "mistakes/model.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "words/mistakes.hpp"

namespace keypad {

// The common mistakes are the rows of docs/mistakes.md. A rare one is never half of a pair.
enum class Rank : std::uint8_t { Common, Usual, Rare };

struct Mistake {
    Rank rank;
    std::string_view id;          // kind/name; stable, since people search and script by it
    std::vector<Phrase> details;  // what tells it from others with its id
    std::function<void(Model&)> edit;
    std::optional<Thumb> side = {};  // set if its words name the side keys of just this thumb

    std::string_view kind() const { return id.substr(0, id.find('/')); }
    Phrase does() const;
    Phrase fix() const;

    Model model(Model style = {}) const {
        edit(style);
        return style;
    }
};

// Likeliest first.
const std::vector<Mistake>& catalogue();

// Right ways to write an attempt, which differ once a mistake is made in them.
const std::vector<Model>& styles();

// What an edit could mend: the mistakes whose ids start in one way.
class Subject {
public:
    // Every Subject is constexpr, so one that the catalogue does not know fails the build.
    constexpr explicit Subject(std::string_view start_of_id) : start_(start_of_id) {
        const auto is_covered = [&](const say::MistakeWords& it) { return covers(it.id); };
        if (std::ranges::none_of(say::mistakes, is_covered)) throw std::logic_error("no such id");
    }

    std::string_view start_of_id() const { return start_; }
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
    tie("tie/"), choice("choice/"), farther("choice/farther"), neighbour_check("choice/neighbour-check");
}
// clang-format on

struct Answered {
    Input input;
    std::string answer;
};

// One mistake or two, and a model with them that gives every one of the answers.
struct Explanation {
    std::vector<const Mistake*> mistakes;
    Model model;
};

// Every mistake, or else every pair, that gives exactly these answers: likeliest first, and each in
// other words. None if only the `unanswered` inputs could have told them apart.
std::vector<Explanation> explain(const std::vector<Answered>& answers,
                                 const std::vector<Input>& unanswered = {});

}  // namespace keypad
