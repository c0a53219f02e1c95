// Mistakes in how far a thumb is from a key.
#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "mistakes/entries.hpp"

namespace keypad {
namespace {

using enum Rank;
using Keys = std::vector<Key>;
using std::abs;

// The thumb is at r1, c1 and the key at r2, c2. Or else a and b are their numbers.
struct Formula {
    std::string text;
    Measure measure;
};
#define BY_CELLS(code)                            \
    Formula {                                     \
#code, [](Cell thumb, Cell key) {               \
                [[maybe_unused]] const auto [r1, c1] = thumb; \
                [[maybe_unused]] const auto [r2, c2] = key;   \
                return static_cast<double>(code);           \
            } \
    }
#define BY_NUMBERS(code)                  \
    Formula {                             \
#code, [](Cell thumb, Cell key) {       \
                const int a = number_of(thumb);     \
                const int b = number_of(key);       \
                const int steps = code; \
                return static_cast<double>(steps); \
            } \
    }

void add_measure(Entries& to, Rank rank, std::string_view id,
                 std::initializer_list<Formula> formulas) {
    for (const Formula& formula : formulas) {
        for (const Thumbs which : thumb_sets) {
            to.add(rank, id, {which, formula.text}, [=, wrong = formula.measure](Model& model) {
                for_thumbs(model, which, [&](ThumbModel& it) { it.measure = wrong; });
            });
            rank = std::max(rank, Usual);
        }
    }
}

void add_distance(Entries& to) {
    using std::hypot;
    using std::max;
    add_measure(to, Common, "distance/straight-line", {BY_CELLS(hypot(r1 - r2, c1 - c2))});
    add_measure(to, Common, "distance/straight-line-cut", {BY_CELLS(int(hypot(r1 - r2, c1 - c2)))});
    add_measure(to, Usual, "distance/diagonal", {BY_CELLS(max(abs(r1 - r2), abs(c1 - c2)))});
    add_measure(to, Common, "distance/rows-only", {BY_CELLS(abs(r1 - r2))});
    add_measure(to, Usual, "distance/columns-only", {BY_CELLS(abs(c1 - c2))});
    add_measure(to, Common, "distance/missing-abs",
                {BY_CELLS((r1 - r2) + (c1 - c2)), BY_CELLS((r2 - r1) + (c2 - c1)),
                 BY_CELLS((r1 - r2) + abs(c1 - c2)), BY_CELLS((r2 - r1) + abs(c2 - c1)),
                 BY_CELLS(abs(r1 - r2) + (c1 - c2)), BY_CELLS(abs(r2 - r1) + (c2 - c1))});
    add_measure(to, Common, "distance/misplaced-abs",
                {BY_CELLS(abs(r1 - r2 + c1 - c2)), BY_CELLS(abs(r1 - r2 - (c1 - c2))),
                 BY_CELLS(abs(r1 - r2 + abs(c1 - c2))), BY_CELLS(abs(r2 - r1 + abs(c2 - c1)))});
    add_measure(to, Usual, "distance/wrong-sign",
                {BY_CELLS(abs(r1 - r2) - abs(c1 - c2)), BY_CELLS(abs(c1 - c2) - abs(r1 - r2)),
                 BY_CELLS(abs(r1 + r2) + abs(c1 - c2)), BY_CELLS(abs(r1 - r2) + abs(c1 + c2)),
                 BY_CELLS(abs(r1 + r2) + abs(c1 + c2))});
    add_measure(to, Rare, "distance/formula",
                {BY_CELLS(abs(r1 - r2) * abs(c1 - c2)), BY_CELLS(abs(r1 - r2) + abs(c1 - c2) + 1),
                 BY_CELLS(abs(r1 - r2) + abs(c1 - c2) - 1), BY_CELLS(abs(r1 - r2) + abs(r1 - r2)),
                 BY_CELLS(abs(c1 - c2) + abs(c1 - c2)), BY_CELLS(abs(r1 - c2) + abs(c1 - c2)),
                 BY_CELLS(abs(c1 - r2) + abs(c1 - c2)), BY_CELLS(abs(r1 - r2) + abs(r1 - c2)),
                 BY_CELLS(abs(r1 - r2) + abs(c1 - r2)), BY_CELLS(abs(r1 - c1) + abs(r2 - c2)),
                 BY_CELLS((r1 - r2) * (r1 - r2) + (c1 - c2) * (c1 - c2))});
    add_measure(to, Common, "distance/digits", {BY_NUMBERS(abs(a - b))});
    add_measure(
        to, Rare, "distance/number-formula",
        {BY_NUMBERS(abs(a - b) / 3), BY_NUMBERS(abs(a - b) % 3),
         BY_NUMBERS((a - b) / 3 + (a - b) % 3), BY_NUMBERS((b - a) / 3 + (b - a) % 3),
         BY_NUMBERS(abs(a - b) / 3 - abs(a - b) % 3), BY_NUMBERS((a + b) / 3 + (a + b) % 3),
         BY_NUMBERS(abs(a - b) / 2 + abs(a - b) % 3), BY_NUMBERS(abs(a - b) / 4 + abs(a - b) % 3),
         BY_NUMBERS(abs(a - b) / 3 + abs(a - b) % 2), BY_NUMBERS(abs(a - b) / 3 + abs(a - b) % 4),
         BY_NUMBERS((b - a) / 3 + abs(b - a) % 3), BY_NUMBERS(abs(b - a) / 3 + (b - a) % 3),
         BY_NUMBERS((a - b) / 3 + abs(a - b) % 3), BY_NUMBERS(abs(a - b) / 3 + (a - b) % 3),
         BY_NUMBERS(abs(a - b) / 3 + abs(a - b) / 3), BY_NUMBERS(abs(a - b) % 3 + abs(a - b) % 3)});

    // Whoever subtracts digits may number 0, * and # in any way.
    for (const int zero : {0, 10, 11})
        for (const auto& [star, hash] : {std::pair{10, 12},
                                         {10, 11},
                                         {11, 12},
                                         {0, 0},
                                         {10, 10},
                                         {-1, -1},
                                         {-1, -2},
                                         {'*', '#'}})
            to.add(Rare, "distance/digits", {both_thumbs, std::string("abs(a - b)")},
                   [=, left = star, right = hash](Model& model) {
                       put(model, Key{0}, cell_numbered(zero));
                       model.left.start = cell_numbered(left);
                       model.right.start = cell_numbered(right);
                       model.left.measure = model.right.measure = BY_NUMBERS(abs(a - b)).measure;
                   });

    for (const Thumb thumb : thumbs) {
        const std::vector<Detail> whose = {Thumbs::only(thumb)};
        to.add(Usual, "distance/other-row", whose,
               [=](Model& model) { model.of(thumb).borrows_row = true; });
        to.add(Usual, "distance/other-column", whose,
               [=](Model& model) { model.of(thumb).borrows_column = true; });
    }
}

void add_table_entry(Entries& to, Key from, Key key, int wrong) {
    const auto add = [&](std::string_view id, Thumbs which, const std::vector<TableEntry>& table) {
        to.add(Rare, id, {which, Keys{from}, Keys{key}, wrong, distance(from, key)},
               [=](Model& model) {
                   for_thumbs(model, which, [&](ThumbModel& it) { it.table = table; });
               });
    };
    const TableEntry entry = {cell_of(from), key, wrong};
    add("distance/table-entry", both_thumbs, {entry});
    if (cell_of(from).column != 1) return;  // only one thumb is ever there
    for (const Thumb thumb : thumbs) add("distance/table-entry", Thumbs::only(thumb), {entry});
    if (from < key) add("distance/table-pair", both_thumbs, {entry, {cell_of(key), from, wrong}});
}

void add_table(Entries& to) {
    for (const int error : {-1, 1, -2, 2, -3, 3, -4, 4})
        for (const Key from : all_keys)
            for (const Key key : middle_keys)
                if (const int wrong = distance(from, key) + error; wrong >= 0)
                    add_table_entry(to, from, key, wrong);
}

using Steps = std::array<Cell, 4>;

// What a breadth-first search finds, with these steps and never entering a closed key.
std::vector<TableEntry> searched(const Steps& steps, const Keys& closed, int if_not_found) {
    std::vector<TableEntry> table;
    for (const Key from : all_keys) {
        std::vector<std::pair<Key, int>> found = {{from, 0}};
        const auto entry = [&](Key key) {
            return std::ranges::find(found, key, &std::pair<Key, int>::first);
        };
        for (std::size_t i = 0; i < found.size(); ++i) {
            const Cell at = cell_of(found[i].first);
            for (const Cell step : steps) {
                const auto next = key_at({at.row + step.row, at.column + step.column});
                if (next && entry(*next) == found.end() && std::ranges::count(closed, *next) == 0)
                    found.emplace_back(*next, found[i].second + 1);
            }
        }
        for (const Key key : middle_keys)
            table.push_back({cell_of(from), key,
                             entry(key) == found.end() ? if_not_found : entry(key)->second});
    }
    return table;
}

void add_search(Entries& to, int if_not_found) {
    const auto add = [&](std::string_view id, std::vector<Detail> details,
                         const std::vector<TableEntry>& table) {
        to.add(Rare, id, std::move(details),
               [=](Model& it) { it.left.table = it.right.table = table; });
    };
    constexpr Steps steps = {{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const auto [row, column] = steps[i];
        for (const Cell wrong :
             {Cell{0, 0}, Cell{2 * row, 2 * column}, Cell{row + abs(column), column + abs(row)},
              Cell{row - abs(column), column - abs(row)}}) {
            Steps mistyped = steps;
            mistyped[i] = wrong;
            add("distance/search-step", {row, column}, searched(mistyped, {}, if_not_found));
        }
    }

    // A bound that is off by one cuts off a row or a column; a slip in the grid loses a key.
    std::vector<Keys> lost_keys = {{Key{1}, Key{2}, Key{3}},
                                   {Key::Star, Key{0}, Key::Hash},
                                   {Key{1}, Key{4}, Key{7}, Key::Star},
                                   {Key{3}, Key{6}, Key{9}, Key::Hash}};
    for (const Key key : all_keys) lost_keys.push_back({key});
    for (const Keys& lost : lost_keys) {
        std::vector<TableEntry> from_lost;
        for (const Key from : lost)
            for (const Key key : middle_keys)
                from_lost.push_back({cell_of(from), key, if_not_found});
        add("distance/search-start", {lost}, from_lost);
        add("distance/search-bounds", {lost}, searched(steps, lost, if_not_found));
    }
}

}  // namespace

void add_distance_mistakes(Entries& entries) {
    add_distance(entries);
    add_table(entries);
}

void add_search_mistakes(Entries& entries) {
    for (const int if_not_found : {-1, 0, 99}) add_search(entries, if_not_found);
}

}  // namespace keypad
