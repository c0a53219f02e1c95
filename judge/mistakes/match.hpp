// Names a mistake from an attempt's answers alone.
#pragma once

#include "mistakes/catalogue.hpp"

namespace keypad {

struct Answered {
    Input input;
    std::string answer;
};

struct Match {
    std::vector<Mistake> mistakes;    // one or two
    Model model;                      // gives every one of the answers
    std::vector<Mistake> lookalikes;  // less likely, and give them too
};

// The likeliest mistake, or else pair, that gives exactly these answers. Nothing if only the
// `unanswered` inputs could have told it from another.
std::optional<Match> match(const std::vector<Answered>& answers,
                           const std::vector<Input>& unanswered = {});

}  // namespace keypad
