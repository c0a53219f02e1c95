#include "problem/rules.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <queue>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace keypad {
namespace {

using Distances = std::array<int, all_keys.size()>;

// Walks the grid a step at a time, so as to share no formula with the solutions.
Distances walk_from(Key start) {
    Distances steps;
    steps.fill(-1);
    steps[index(start)] = 0;
    for (std::queue<Key> open({start}); !open.empty(); open.pop()) {
        const auto [row, column] = cell_of(open.front());
        for (const Cell next : {Cell{row - 1, column}, Cell{row + 1, column}, Cell{row, column - 1},
                                Cell{row, column + 1}}) {
            const std::optional<Key> key = key_at(next);
            if (!key || steps[index(*key)] >= 0) continue;
            steps[index(*key)] = steps[index(open.front())] + 1;
            open.push(*key);
        }
    }
    return steps;
}

}  // namespace

Input Input::then(Key key) const {
    Input longer = *this;
    longer.keys.push_back(key);
    return longer;
}

Input Input::first(std::size_t presses) const {
    return {{keys.begin(), keys.begin() + static_cast<std::ptrdiff_t>(presses)}, hand};
}

bool Input::operator<(const Input& other) const {
    if (keys.size() != other.keys.size()) return keys.size() < other.keys.size();
    return std::tie(keys, hand) < std::tie(other.keys, other.hand);
}

State State::after(Thumb thumb, Key key) const {
    return thumb == Thumb::Left ? State{hand, key, right} : State{hand, left, key};
}

std::string name(Key key) { return {std::string_view("0123456789*#").at(index(key))}; }

std::string name(Hand hand) { return hand == Hand::Left ? "left" : "right"; }

std::string name(Thumb thumb) { return {static_cast<char>(thumb)}; }

std::string list_of(std::span<const Key> keys, std::string_view separator) {
    std::string text;
    for (const Key key : keys) text.append(text.empty() ? "" : separator).append(name(key));
    return text;
}

Cell cell_of(Key key) {
    static constexpr auto cells = [] {
        std::array<Cell, all_keys.size()> found{};
        for (int row = 0; row < 4; ++row)
            for (int column = 0; column < 3; ++column)
                found[index(layout[row][column])] = {row, column};
        return found;
    }();
    return cells.at(index(key));
}

std::optional<Key> key_at(Cell cell) {
    if (cell.row < 0 || cell.row > 3 || cell.column < 0 || cell.column > 2) return std::nullopt;
    return layout[cell.row][cell.column];
}

bool is_in_the_middle(Key key) { return std::ranges::count(middle_keys, key) > 0; }

int distance(Key from, Key to) {
    static const auto walks = [] {
        std::array<Distances, all_keys.size()> all{};
        for (const Key key : all_keys) all[index(key)] = walk_from(key);
        return all;
    }();
    return walks.at(index(from)).at(index(to));
}

Press press(Situation situation) {
    const auto [state, key] = situation;
    const int column = cell_of(key).column;
    if (column != 1)
        return {situation, column == 0 ? Thumb::Left : Thumb::Right, Reason::SideColumn};

    const int left = distance(state.left, key);
    const int right = distance(state.right, key);
    if (left == right) return {situation, thumb_of(state.hand), Reason::Tie};
    return {situation, left < right ? Thumb::Left : Thumb::Right,
            std::min(left, right) == 0 ? Reason::AlreadyOnTheKey : Reason::Nearer};
}

std::vector<Press> play(const Input& input) {
    std::vector<Press> presses;
    presses.reserve(input.keys.size());
    State state{input.hand};
    for (const Key key : input.keys) state = presses.emplace_back(press({state, key})).after();
    return presses;
}

std::string right_answer(const Input& input) {
    std::string answer;
    for (const Press& each : play(input)) answer += static_cast<char>(each.thumb);
    return answer;
}

std::optional<std::size_t> first_difference(std::string_view expected, std::string_view answer) {
    if (expected == answer) return std::nullopt;
    return std::ranges::mismatch(expected, answer).in1 - expected.begin();
}

}  // namespace keypad
