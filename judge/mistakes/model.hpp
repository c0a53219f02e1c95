// One model of an attempt. As built it follows the rules, and a mistake is a small edit of it.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "problem/rules.hpp"

namespace keypad {

// None, either or both.
struct Thumbs {
    bool left = false;
    bool right = false;

    static constexpr Thumbs only(Thumb one) { return {one == Thumb::Left, one == Thumb::Right}; }
    constexpr bool has(Thumb thumb) const { return thumb == Thumb::Left ? left : right; }
    constexpr bool both() const { return left && right; }
    // NOLINTNEXTLINE(modernize-use-nullptr, readability-implicit-bool-conversion): generated code
    auto operator<=>(const Thumbs&) const = default;
};

inline constexpr Thumbs both_thumbs = {true, true};

// Many attempts number the keys in reading order, so that *, 0 and # are 10, 11 and 12.
constexpr int number_of(Cell cell) { return 3 * cell.row + cell.column + 1; }
constexpr Cell cell_numbered(int number) { return {(number - 1) / 3, (number - 1) % 3}; }

// Why a thumb presses. With the two thumbs, these are the six branches of a typical attempt.
enum class Branch : std::uint8_t { Side, Nearer, Tie };

// What a branch does for one key.
struct Action {
    std::string_view letters;
    Cell stored;
    Thumbs take_row;
    Thumbs take_column;
};

using ActionEdit = std::function<void(Action& action, Thumb own)>;

// The presses that a mistake touches.
struct Scope {
    enum class Branches : std::uint8_t { All, Side, Middle, Nearer, Tie };

    Branches branches = Branches::All;
    Thumbs thumbs = both_thumbs;
    std::optional<Key> key = std::nullopt;

    auto operator<=>(const Scope&) const = default;  // NOLINT(modernize-use-nullptr)
};

using Measure = double (*)(Cell thumb, Cell key);

// An exception to the measure.
struct TableEntry {
    Cell from;
    Key to;
    int distance;
};

struct ThumbModel {
    Cell start;
    Measure measure;
    bool borrows_row = false;  // measures from the other thumb's
    bool borrows_column = false;
    std::array<std::array<Action, 10>, 3> actions;  // by branch and key
};

struct Model {
    enum class Pick : std::uint8_t { Left, Right, Hand, OtherHand };
    enum class Shortcut : std::uint8_t { None, Neighbour, BothCloseIsATie, OnTheKeyIsATie };
    enum class Loop : std::uint8_t { All, SkipsFirst, SkipsLast, OnlyFirst, EveryOther };

    Model();

    std::array<std::optional<Thumb>, 10> owners;  // of the side keys
    std::array<Cell, 10> aims;  // where each key is taken to be, when measuring to it
    std::optional<TableEntry> typo;
    ThumbModel left;
    ThumbModel right;

    Shortcut shortcut = Shortcut::None;
    Pick if_left_nearer = Pick::Left;
    Pick if_right_nearer = Pick::Right;
    Pick if_tied = Pick::Hand;
    Loop loop = Loop::All;

    ThumbModel& of(Thumb thumb) { return thumb == Thumb::Left ? left : right; }
    const ThumbModel& of(Thumb thumb) const { return thumb == Thumb::Left ? left : right; }

    void edit_actions(Scope scope, const ActionEdit& edit);
    void put(Key key, Cell cell);  // both to measure to it and to store a thumb on it

    std::string answer(const Input& input) const;
    bool gives(const Input& input, std::string_view answer) const;  // stops at a difference
};

// Whose side a column is. Nothing for the middle one, or off the keypad.
std::optional<Thumb> owner_of(int column);

}  // namespace keypad
