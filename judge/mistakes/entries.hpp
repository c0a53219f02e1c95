// What the catalogue's entries are written with.
#pragma once

#include "mistakes/mistakes.hpp"

namespace keypad {

template <class Edit>
void for_actions(Model& model, Scope scope, Edit edit) {
    using enum Scope::Branches;
    const Scope::Branches in = scope.branches;
    for (const Thumb thumb : thumbs) {
        for (const Key key : digits) {
            if (!scope.thumbs.has(thumb) || scope.key.value_or(key) != key) continue;
            const auto apply = [&](Branch at) { edit(model.of(thumb).action(at, key), thumb); };
            if (in == All || in == Side) apply(Branch::Side);
            if (in == All || in == Middle || in == Nearer) apply(Branch::Nearer);
            if (in == All || in == Middle || in == Tie) apply(Branch::Tie);
        }
    }
}

template <class Edit>
void for_thumbs(Model& model, Thumbs which, Edit edit) {
    for (const Thumb thumb : thumbs)
        if (which.has(thumb)) edit(model.of(thumb));
}

// A key's cell is used to measure to it, to store a thumb on it, and perhaps to find its side.
struct Uses {
    Thumbs aim = both_thumbs;
    Thumbs store = both_thumbs;
    bool side = false;
};

void put(Model& model, Key key, Cell cell, Uses uses = {});

struct Entries {
    std::vector<Mistake> all;

    void add(Rank rank, std::string_view id, std::vector<Detail> details,
             std::function<void(Model&)> edit) {
        all.push_back({rank, id, std::move(details), std::move(edit)});
    }

    // `edit` takes each action in the scope, with its thumb.
    template <class Edit>
    void add_in(Scope scope, Rank rank, std::string_view id, Edit edit) {
        add(rank, id, {scope}, [=](Model& model) { for_actions(model, scope, edit); });
    }
};

inline constexpr std::array thumb_sets = {both_thumbs, Thumbs::only(Thumb::Left),
                                          Thumbs::only(Thumb::Right)};

// Each branch and each usual group of them; then, if asked, each key.
std::vector<Scope> scopes(bool with_keys = true);

void add_branch_mistakes(Entries& entries);
void add_distance_mistakes(Entries& entries);
void add_place_mistakes(Entries& entries);
void add_search_mistakes(Entries& entries);

}  // namespace keypad
