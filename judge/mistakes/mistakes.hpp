// The mistakes that the judge can name, and naming one from an attempt's answers alone.
#pragma once

#include <functional>
#include <variant>

#include "mistakes/model.hpp"
#include "words/sentence.hpp"

namespace keypad {

// The presses that a mistake touches.
struct Scope {
    enum class Branches : std::uint8_t { All, Side, Middle, Nearer, Tie };

    Branches branches = Branches::All;
    Thumbs thumbs = both_thumbs;
    std::optional<Key> key = std::nullopt;

    auto operator<=>(const Scope&) const = default;  // NOLINT(modernize-use-nullptr)
};

// The presses at which this thumb is the nearer, whichever is then picked.
struct Lead {
    Thumbs nearer;

    bool operator==(const Lead&) const = default;
};

// What tells a mistake from others with its id. Text is C++, and so needs no translation.
using Detail =
    std::variant<Thumbs, Scope, Lead, std::vector<Key>, Cell, Model::Pick, int, std::string>;

// The common mistakes are the rows of docs/mistakes.md.
enum class Rank : std::uint8_t { Common, Usual, Rare };

struct Mistake {
    Rank rank;
    std::string_view id;  // kind/name; stable, since people search and script by it
    std::vector<Detail> details;
    std::function<void(Model&)> edit;

    std::string_view kind() const { return id.substr(0, id.find('/')); }

    Model model() const {
        Model edited;
        edit(edited);
        return edited;
    }
};

// Likeliest first.
const std::vector<Mistake>& catalogue();

// The one entry that is fitted to the answers: the keys that always go to each thumb.
Mistake sides_taken_as(const std::vector<Key>& left, const std::vector<Key>& right);

// Right ways to write an attempt, which differ once a mistake is made in them.
const std::vector<Model>& styles();

// A clause, to follow "as if" or to come before 코드.
std::string what_it_does(const Mistake& mistake, Language language);

std::string how_to_fix(const Mistake& mistake, Language language);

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
