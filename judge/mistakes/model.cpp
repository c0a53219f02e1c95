#include "mistakes/model.hpp"

#include <algorithm>
#include <cstdlib>

namespace keypad {
namespace {

double grid_distance(Cell thumb, Cell key) {
    return std::abs(thumb.row - key.row) + std::abs(thumb.column - key.column);
}

ThumbModel by_the_rules(Thumb thumb) {
    ThumbModel model{};
    model.start = cell_of(thumb == Thumb::Left ? Key::Star : Key::Hash);
    model.measure = grid_distance;
    for (const Key key : digits) {
        model.aims[index(key)] = cell_of(key);
        for (auto& branch : model.actions)
            branch[index(key)] = {thumb == Thumb::Left ? "L" : "R", cell_of(key),
                                  Thumbs::only(thumb), Thumbs::only(thumb)};
    }
    return model;
}

double measured(const ThumbModel& thumb, Cell own, Cell others, Key key) {
    const Cell from = {(thumb.borrows_row ? others : own).row,
                       (thumb.borrows_column ? others : own).column};
    for (const TableEntry& entry : thumb.table)
        if (entry.from == from && entry.to == key) return entry.distance;
    return thumb.measure(from, thumb.aims[index(key)]);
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

}  // namespace

std::optional<Thumb> owner_of(int column) {
    if (column != 0 && column != 2) return std::nullopt;
    return column == 0 ? Thumb::Left : Thumb::Right;
}

Model::Model() : left(by_the_rules(Thumb::Left)), right(by_the_rules(Thumb::Right)) {
    for (const Key key : digits) owners[index(key)] = owner_of(cell_of(key).column);
}

std::string Model::answer(const Input& input, std::vector<std::optional<Step>>* steps) const {
    std::string text(before);
    for (std::size_t i = 0; i < input.keys.size() && !padding.empty(); ++i) text += padding;
    if (steps) steps->assign(input.keys.size(), std::nullopt);

    Step now = {left.start, right.start, std::nullopt};
    for (std::size_t i = 0; i < input.keys.size(); ++i) {
        if (!visits(loop, i, input.keys.size())) continue;
        const Key key = input.keys[i];
        const std::optional<Thumb> owner = owners[index(key)];
        now.distances.reset();
        if (!owner)
            now.distances = {measured(left, now.left, now.right, key),
                             measured(right, now.right, now.left, key)};
        if (steps) (*steps)[i] = now;

        const auto [thumb, branch] =
            owner ? std::pair{*owner, Branch::Side}
                  : choose(*this, (*now.distances)[0], (*now.distances)[1], input.hand);
        const Action& action = of(thumb).actions[static_cast<std::size_t>(branch)][index(key)];
        if (action.overwrites) text.clear();
        text.append(action.letters).append(separator);
        move(now.left, Thumb::Left, action);
        move(now.right, Thumb::Right, action);
    }
    if (reversed) std::reverse(text.begin(), text.end());
    return text.append(after);
}

}  // namespace keypad
