// The rules of the problem: the oracle that every attempt is measured against.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace keypad {

// A digit key has its digit as its value, so Key{7} is the 7 key.
enum class Key : std::uint8_t { Star = 10, Hash = 11 };
enum class Hand : std::uint8_t { Left, Right };
enum class Thumb : char { Left = 'L', Right = 'R' };

inline constexpr std::size_t max_presses = 1000;
inline constexpr std::array hands = {Hand::Left, Hand::Right};
inline constexpr std::array thumbs = {Thumb::Left, Thumb::Right};
inline constexpr std::array digits = {Key{0}, Key{1}, Key{2}, Key{3}, Key{4},
                                      Key{5}, Key{6}, Key{7}, Key{8}, Key{9}};
inline constexpr std::array all_keys = {Key{0}, Key{1}, Key{2}, Key{3}, Key{4},    Key{5},
                                        Key{6}, Key{7}, Key{8}, Key{9}, Key::Star, Key::Hash};
inline constexpr std::array middle_keys = {Key{0}, Key{2}, Key{5}, Key{8}};
inline constexpr std::array<std::array<Key, 3>, 4> layout = {{{Key{1}, Key{2}, Key{3}},
                                                              {Key{4}, Key{5}, Key{6}},
                                                              {Key{7}, Key{8}, Key{9}},
                                                              {Key::Star, Key{0}, Key::Hash}}};

struct Input {
    std::vector<Key> keys;
    Hand hand;

    Input then(Key key) const;
    Input first(std::size_t presses) const;
    bool operator==(const Input&) const = default;
    bool operator<(const Input& other) const;  // shortest first
};

struct State {
    Hand hand;
    Key left = Key::Star;
    Key right = Key::Hash;

    State after(Thumb thumb, Key key) const;
    auto operator<=>(const State&) const = default;  // NOLINT(modernize-use-nullptr)
};

// All that decides one press.
struct Situation {
    State state;
    Key key;

    auto operator<=>(const Situation&) const = default;  // NOLINT(modernize-use-nullptr)
};

enum class Reason : std::uint8_t { SideColumn, AlreadyOnTheKey, Nearer, Tie };

struct Press {
    Situation situation;
    Thumb thumb;
    Reason reason;

    State after() const { return situation.state.after(thumb, situation.key); }
};

struct Cell {
    int row;
    int column;

    bool operator==(const Cell&) const = default;
};

constexpr std::size_t index(Key key) { return static_cast<std::size_t>(key); }
constexpr Thumb other(Thumb thumb) { return thumb == Thumb::Left ? Thumb::Right : Thumb::Left; }
constexpr Thumb thumb_of(Hand hand) { return hand == Hand::Left ? Thumb::Left : Thumb::Right; }

std::string name(Key key);
std::string name(Hand hand);
std::string name(Thumb thumb);
std::string list_of(std::span<const Key> keys, std::string_view separator = ", ");

Cell cell_of(Key key);
std::optional<Key> key_at(Cell cell);  // nothing off the keypad
bool is_in_the_middle(Key key);
int distance(Key from, Key to);
Press press(Situation situation);
std::vector<Press> play(const Input& input);
std::string right_answer(const Input& input);

// Counted from 0. A surplus or missing letter is a difference too.
std::optional<std::size_t> first_difference(std::string_view expected, std::string_view answer);

}  // namespace keypad
