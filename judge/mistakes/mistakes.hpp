// The mistakes that the judge can name, and naming one from an attempt's answers alone.
#pragma once

#include <functional>

#include "mistakes/model.hpp"
#include "words/sentence.hpp"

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
