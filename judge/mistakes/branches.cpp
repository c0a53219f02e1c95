// Mistakes in which branch is taken, and in what it does.
#include <algorithm>
#include <map>

#include "mistakes/entries.hpp"

namespace keypad {
namespace {

using enum Rank;
using Branches = Scope::Branches;
using Pick = Model::Pick;
using Keys = std::vector<Key>;

Rank rank_of(Scope scope) { return scope.key ? Rare : Usual; }

auto writes(std::string_view left, std::string_view right) {
    return [=](Action& action, Thumb own) { action.letters = own == Thumb::Left ? left : right; };
}

void stay(Action& action, Thumb /*own*/) { action.take_row = action.take_column = {}; }

void do_nothing(Action& action, Thumb own) {
    action.letters = "";
    stay(action, own);
}

void add_answer(Entries& to) {
    to.add_in({}, Common, "answer/empty", writes("", ""));
    for (const Scope scope : scopes()) {
        const bool everywhere = scope == Scope{};
        if (!everywhere) {
            to.add_in(scope, scope.key == Key{0} ? Common : Usual, "answer/no-letter", do_nothing);
            to.add_in(scope, rank_of(scope), "answer/no-letter", writes("", ""));
        }
        to.add_in(scope, everywhere ? Common : rank_of(scope), "answer/lower-case",
                  writes("l", "r"));
        to.add_in(scope, rank_of(scope), "answer/words", writes("left", "right"));
        to.add_in(scope, Rare, "answer/words", writes("Left", "Right"));
        to.add_in(scope, Rare, "answer/words", writes("LEFT", "RIGHT"));
        to.add_in(scope, rank_of(scope), "answer/two-letters", writes("LL", "RR"));
        to.add_in(scope, Rare, "answer/two-letters", writes("LR", "RL"));
        to.add_in(scope, Rare, "answer/two-letters", [](Action& action, Thumb own) {
            writes("LR", "RL")(action, own);
            action.take_row = action.take_column = both_thumbs;
        });
        to.add_in(scope, Rare, "answer/overwritten",
                  [](Action& action, Thumb) { action.overwrites = true; });
    }
    for (const auto& [id, loop] : {std::pair{"answer/first-missing", Model::Loop::SkipsFirst},
                                   {"answer/last-missing", Model::Loop::SkipsLast},
                                   {"answer/first-only", Model::Loop::OnlyFirst},
                                   {"answer/every-other", Model::Loop::EveryOther}})
        to.add(Usual, id, {}, [which = loop](Model& model) { model.loop = which; });
    to.add(Rare, "answer/reversed", {}, [](Model& model) { model.reversed = true; });

    for (const auto& [id, part] : {std::pair{"answer/extra-at-start", &Model::before},
                                   {"answer/extra-at-end", &Model::after},
                                   {"answer/prefilled", &Model::padding},
                                   {"answer/separator", &Model::separator}})
        for (const char& extra : std::string_view(" ,\nLR0\0", 7))
            to.add(Rare, id, {std::string(1, extra)},
                   [at = part, text = std::string_view(&extra, 1)](Model& model) {
                       model.*at = text;
                   });
}

void give(Entries& to, Rank rank, const Keys& keys, std::optional<Thumb> owner) {
    const auto edit = [=](Model& model) {
        for (const Key key : keys) model.owners[index(key)] = owner;
    };
    if (!owner) return to.add(rank, "side/taken-for-middle", {keys}, edit);
    if (keys == Keys{Key{0}} && owner == Thumb::Right)
        return to.add(Common, "side/zero-to-right", {}, edit);
    to.add(rank, "side/wrong-thumb", {keys, Thumbs::only(*owner)}, edit);
}

std::vector<Keys> subsets_of(const Keys& whole) {
    std::vector<Keys> subsets;
    for (unsigned bits = (1U << whole.size()) - 1; bits > 0; --bits) {
        Keys& keys = subsets.emplace_back();
        for (std::size_t i = 0; i < whole.size(); ++i)
            if ((bits >> i) % 2 == 1) keys.push_back(whole[i]);
    }
    return subsets;
}

void add_side(Entries& to) {
    const std::array<Keys, 3> columns = {
        {{Key{1}, Key{4}, Key{7}}, {Key{2}, Key{5}, Key{8}, Key{0}}, {Key{3}, Key{6}, Key{9}}}};
    for (int column = 0; column < 3; ++column) {
        const Keys& whole = columns[column];
        for (const Keys& keys : subsets_of(whole)) {
            const Rank rank = keys.size() == 1 || keys == whole ? Usual : Rare;
            for (int taken = 0; taken < 3; ++taken)
                if (taken != column) give(to, rank, keys, owner_of(taken));
        }
    }
    to.add(Usual, "side/columns-swapped", {}, [](Model& model) {
        for (std::optional<Thumb>& owner : model.owners)
            if (owner) owner = other(*owner);
    });
    for (const Scope scope : scopes())
        to.add_in(scope, rank_of(scope), "side/wrong-letter", writes("R", "L"));
}

// Conditions that are nearly always true, such as n == 1 || 4 || 7, or one with != for ==.
void add_greedy_side(Entries& to) {
    for (const Thumb thumb : thumbs) {
        Keys others(digits.begin(), digits.end());
        std::erase_if(others, [&](Key key) { return owner_of(cell_of(key).column) == thumb; });
        give(to, Usual, others, thumb);
    }
}

void add_move(Entries& to) {
    const std::map<Scope, std::string_view> common = {{{Branches::Side}, "move/side-keys"},
                                                      {{Branches::Middle}, "move/middle-keys"},
                                                      {{Branches::Tie}, "move/tie"},
                                                      {{Branches::All}, "move/never"}};
    for (const Scope scope : scopes()) {
        const Rank rank = rank_of(scope);
        if (common.contains(scope)) {
            to.add_in(scope, Common, common.at(scope), stay);
        } else {
            to.add_in(scope, rank, "move/stays", stay);
        }
        to.add_in(scope, rank, "move/other-thumb", [](Action& action, Thumb own) {
            action.take_row = action.take_column = Thumbs::only(other(own));
        });
        to.add_in(scope, Rare, "move/both-thumbs", [](Action& action, Thumb) {
            action.take_row = action.take_column = both_thumbs;
        });
        to.add_in(scope, rank, "move/row-only", [](Action& it, Thumb) { it.take_column = {}; });
        to.add_in(scope, rank, "move/column-only", [](Action& it, Thumb) { it.take_row = {}; });
        for (Thumbs Action::*part : {&Action::take_row, &Action::take_column})
            to.add_in(scope, Rare, "move/split",
                      [=](Action& action, Thumb own) { action.*part = Thumbs::only(other(own)); });
    }
}

void add_choice(Entries& to) {
    const auto tie = [](Pick pick) { return [=](Model& model) { model.if_tied = pick; }; };
    to.add(Common, "tie/always-left", {}, tie(Pick::Left));
    to.add(Common, "tie/always-right", {}, tie(Pick::Right));
    to.add(Common, "tie/opposite-hand", {}, tie(Pick::OtherHand));

    using Shortcut = Model::Shortcut;
    const auto via = [](Shortcut cut) { return [=](Model& model) { model.shortcut = cut; }; };
    to.add(Common, "choice/neighbour-check", {}, via(Shortcut::Neighbour));
    to.add(Common, "choice/close-is-a-tie", {}, via(Shortcut::BothCloseIsATie));
    to.add(Usual, "choice/on-the-key-is-a-tie", {}, via(Shortcut::OnTheKeyIsATie));

    for (const Thumbs nearer : thumb_sets) {
        const auto picks = [=](Pick for_left, Pick for_right) {
            return [=](Model& model) {
                if (nearer.left) model.if_left_nearer = for_left;
                if (nearer.right) model.if_right_nearer = for_right;
            };
        };
        to.add(nearer.both() ? Common : Usual, "choice/farther", {Lead{nearer}},
               picks(Pick::Right, Pick::Left));
        to.add(Usual, "choice/hand-decides", {Lead{nearer}}, picks(Pick::Hand, Pick::Hand));
    }
    for (const Pick pick : {Pick::Left, Pick::Right})
        to.add(Usual, "choice/one-thumb", {Thumbs{pick == Pick::Left, pick == Pick::Right}},
               [=](Model& it) { it.if_left_nearer = it.if_right_nearer = it.if_tied = pick; });
}

// One && for || or != for == can upset the tie and a nearer thumb at once.
void add_conditions(Entries& to) {
    for (const auto& [left, right] : {std::pair{Pick::Left, Pick::Hand},
                                      {Pick::Hand, Pick::Right},
                                      {Pick::Hand, Pick::Hand},
                                      {Pick::Hand, Pick::Left},
                                      {Pick::Right, Pick::Hand}})
        for (const Pick tied : {Pick::Hand, Pick::Left, Pick::Right})
            to.add(Rare, "choice/condition", {left, right, tied},
                   [=, l = left, r = right](Model& model) {
                       model.if_left_nearer = l;
                       model.if_right_nearer = r;
                       model.if_tied = tied;
                   });
}

}  // namespace

void add_branch_mistakes(Entries& entries) {
    add_answer(entries);
    add_side(entries);
    add_greedy_side(entries);
    add_move(entries);
    add_choice(entries);
    add_conditions(entries);
}

Mistake sides_taken_as(const Keys& left, const Keys& right) {
    return {Rare, "side/conditions", {left, right}, [=](Model& model) {
                model.owners = {};
                for (const Key key : left) model.owners[index(key)] = Thumb::Left;
                for (const Key key : right) model.owners[index(key)] = Thumb::Right;
            }};
}

}  // namespace keypad
