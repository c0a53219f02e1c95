#include "mistakes/model.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "problem/rules.hpp"

namespace keypad {
namespace {

double grid_distance(Cell thumb, Cell key) {
    return std::abs(thumb.row - key.row) + std::abs(thumb.column - key.column);
}

ThumbModel by_the_rules(Thumb thumb) {
    ThumbModel model{};
    model.start = cell_of(thumb == Thumb::Left ? Key::Star : Key::Hash);
    model.measure = grid_distance;
    for (const Key key : digits)
        for (auto& branch : model.actions)
            branch[index(key)] = {thumb == Thumb::Left ? "L" : "R", cell_of(key),
                                  Thumbs::only(thumb), Thumbs::only(thumb)};
    return model;
}

double measured(const Model& model, const ThumbModel& thumb, Cell own, Cell others, Key key) {
    const Cell from = {(thumb.borrows_row ? others : own).row,
                       (thumb.borrows_column ? others : own).column};
    if (model.typo && model.typo->from == from && model.typo->to == key)
        return model.typo->distance;
    return thumb.measure(from, model.aims[index(key)]);
}

Thumb picked(Model::Pick pick, Hand hand) {
    if (pick == Model::Pick::Hand) return thumb_of(hand);
    if (pick == Model::Pick::OtherHand) return other(thumb_of(hand));
    return pick == Model::Pick::Left ? Thumb::Left : Thumb::Right;
}

std::pair<Thumb, Branch> choose(const Model& model, double left, double right, Hand hand) {
    using Shortcut = Model::Shortcut;
    if (model.shortcut == Shortcut::Neighbour && (left == 1) != (right == 1))
        return {left == 1 ? Thumb::Left : Thumb::Right, Branch::Nearer};
    if (left == right ||
        (model.shortcut == Shortcut::BothCloseIsATie && std::max(left, right) <= 1) ||
        (model.shortcut == Shortcut::OnTheKeyIsATie && std::min(left, right) == 0))
        return {picked(model.if_tied, hand), Branch::Tie};
    return {picked(left < right ? model.if_left_nearer : model.if_right_nearer, hand),
            Branch::Nearer};
}

bool visits(Model::Loop loop, std::size_t press, std::size_t presses) {
    switch (loop) {
        case Model::Loop::SkipsFirst: return press > 0;
        case Model::Loop::SkipsLast: return press + 1 < presses;
        case Model::Loop::OnlyFirst: return press == 0;
        case Model::Loop::EveryOther: return press % 2 == 0;
        default: return true;
    }
}

void move(Cell& place, Thumb thumb, const Action& action) {
    if (action.take_row.has(thumb)) place.row = action.stored.row;
    if (action.take_column.has(thumb)) place.column = action.stored.column;
}

// Tells `go_on` the letters of each press, for as long as that returns true.
template <class Listener>
bool run(const Model& model, const Input& input, Listener go_on) {
    Cell left = model.left.start;
    Cell right = model.right.start;
    for (std::size_t i = 0; i < input.keys.size(); ++i) {
        if (!visits(model.loop, i, input.keys.size())) continue;
        const Key key = input.keys[i];
        const std::optional<Thumb> owner = model.owners[index(key)];
        const auto [thumb, branch] =
            owner ? std::pair{*owner, Branch::Side}
                  : choose(model, measured(model, model.left, left, right, key),
                           measured(model, model.right, right, left, key), input.hand);
        const Action& action =
            model.of(thumb).actions[static_cast<std::size_t>(branch)][index(key)];
        if (!go_on(action.letters)) return false;
        move(left, Thumb::Left, action);
        move(right, Thumb::Right, action);
    }
    return true;
}

}  // namespace

std::optional<Thumb> owner_of(int column) {
    if (column != 0 && column != 2) return std::nullopt;
    return column == 0 ? Thumb::Left : Thumb::Right;
}

Model::Model() : left(by_the_rules(Thumb::Left)), right(by_the_rules(Thumb::Right)) {
    for (const Key key : digits) {
        owners[index(key)] = owner_of(cell_of(key).column);
        aims[index(key)] = cell_of(key);
    }
}

void Model::edit_actions(Scope scope, const ActionEdit& edit) {
    using enum Scope::Branches;
    const Scope::Branches in = scope.branches;
    for (const Thumb thumb : thumbs) {
        for (const Key key : digits) {
            if (!scope.thumbs.has(thumb) || scope.key.value_or(key) != key) continue;
            const auto apply = [&](Branch branch) {
                edit(of(thumb).actions[static_cast<std::size_t>(branch)][index(key)], thumb);
            };
            if (in == All || in == Side) apply(Branch::Side);
            if (in == All || in == Middle || in == Nearer) apply(Branch::Nearer);
            if (in == All || in == Middle || in == Tie) apply(Branch::Tie);
        }
    }
}

void Model::put(Key key, Cell cell) {
    aims[index(key)] = cell;
    edit_actions({.key = key}, [&](Action& action, Thumb) { action.stored = cell; });
}

std::string Model::answer(const Input& input) const {
    std::string text;
    run(*this, input, [&](std::string_view letters) {
        text += letters;
        return true;
    });
    return text;
}

bool Model::gives(const Input& input, std::string_view answer) const {
    const bool alike = run(*this, input, [&](std::string_view letters) {
        if (!answer.starts_with(letters)) return false;
        answer.remove_prefix(letters.size());
        return true;
    });
    return alike && answer.empty();
}

}  // namespace keypad
