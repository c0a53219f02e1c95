// The mistakes that the judge can name.
#pragma once

#include <functional>
#include <variant>

#include "mistakes/model.hpp"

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

}  // namespace keypad
