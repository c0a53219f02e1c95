// Mistakes in where the thumbs start, and in where the keys are.
#include <algorithm>
#include <cstdlib>

#include "mistakes/entries.hpp"

namespace keypad {
namespace {

using enum Rank;
using Keys = std::vector<Key>;
using std::abs;

// The keypad and a margin, nearest to `home` first: a slip is likelier to be small.
std::vector<Cell> cells_around(Cell home) {
    std::vector<Cell> cells;
    for (int row = -1; row <= 4; ++row)
        for (int column = -2; column <= 3; ++column)
            if (Cell{row, column} != home) cells.push_back({row, column});
    std::ranges::stable_sort(cells, std::less{}, [&](Cell cell) {
        return std::pair{!key_at(cell), abs(cell.row - home.row) + abs(cell.column - home.column)};
    });
    return cells;
}

void add_start(Entries& to) {
    const auto both = [&](Rank rank, std::string_view id, Cell left, Cell right) {
        to.add(rank, id, {left, right}, [=](Model& model) {
            model.left.start = left;
            model.right.start = right;
        });
    };
    const Cell zero = cell_of(Key{0});
    both(Usual, "start/row-and-column", {0, 3}, {2, 3});
    both(Usual, "start/characters", cell_numbered('*'), cell_numbered('#'));
    for (const Thumb thumb : thumbs) {
        const Cell home = Model{}.of(thumb).start;
        for (const Cell cell : cells_around(home)) {
            // 10, 11 for *, # is a common numbering, and puts the right thumb on 0.
            const Rank rank = cell == zero && thumb == Thumb::Right ? Common : Usual;
            to.add(key_at(cell) ? rank : Rare, "start/one-thumb", {Thumbs::only(thumb), cell},
                   [=](Model& model) { model.of(thumb).start = cell; });
        }
    }
    for (const Cell left : cells_around(cell_of(Key::Star)))
        for (const Cell right : cells_around(cell_of(Key::Hash)))
            if (left.row == right.row || (key_at(left) && key_at(right)))
                both(Rare, "start/both-thumbs", left, right);
    both(Rare, "start/both-thumbs", cell_numbered(11), cell_numbered(13));
}

constexpr Uses everywhere = {};
constexpr Uses with_its_side = {.side = true};
constexpr Uses as_the_key = {.store = {}};
constexpr Uses once_stored = {.aim = {}};

void add_zero(Entries& to) {
    for (const int number : {0, 10}) {
        const Cell cell = cell_numbered(number);
        const auto add = [&](Rank rank, std::string_view id, Uses uses) {
            to.add(rank, id, {number}, [=](Model& model) { put(model, Key{0}, cell, uses); });
        };
        add(Common, number == 0 ? "place/zero-as-zero" : "place/zero-as-ten", everywhere);
        to.add(Usual, number == 0 ? "place/zero-as-zero" : "place/zero-as-ten", {number},
               [=](Model& model) {  // and n % 3 finds the side
                   put(model, Key{0}, cell, everywhere);
                   model.owners[0] = number == 0 ? Thumb::Right : Thumb::Left;
               });
        add(Usual, "place/zero-as-key", as_the_key);
        for (const Scope scope : scopes(false))
            to.add(scope.thumbs.both() ? Usual : Rare, "place/zero-stored", {number, scope},
                   [=](Model& model) {
                       for_actions(model, {scope.branches, scope.thumbs, Key{0}},
                                   [&](Action& action, Thumb) { action.stored = cell; });
                   });
    }
}

void add_one_key(Entries& to) {
    for (const auto& [id, uses] : {std::pair{"place/one-key", everywhere},
                                   {"place/one-key", with_its_side},
                                   {"place/one-key-measured", as_the_key},
                                   {"place/one-key-stored", once_stored}})
        for (const Key key : digits)
            for (const Cell cell : cells_around(cell_of(key)))
                to.add(Rare, id, {Keys{key}, cell},
                       [=, how = uses](Model& model) { put(model, key, cell, how); });
}

// The text and the code are one and the same, so that a report cannot misquote a formula.
struct Placing {
    std::string row;
    std::string column;
    Cell (*cell)(int n);
};
#define PLACING(row, column)                                   \
    Placing {                                                  \
#row, #column, [](int n) { return Cell{row, column}; } \
    }

// 0 and the starting keys may go through the formula too, or be put in place by other code.
struct Reach {
    std::optional<int> zero;
    bool starts;
};

void add_placing(Entries& to, Rank rank, const Placing& placing, Reach reach, Uses uses) {
    std::vector<Detail> details = {placing.row, placing.column};
    std::string_view id = "place/formula";
    if (!uses.aim.both() || !uses.store.both()) {
        const bool stored = uses.store.left || uses.store.right;
        id = stored ? "place/formula-for-thumb" : "place/formula-for-key";
        details.emplace_back(stored ? uses.store : uses.aim);
    }
    to.add(rank, id, details, [=, cell = placing.cell](Model& model) {
        for (int n = 1; n <= 9; ++n) put(model, digits[n], cell(n), uses);
        if (reach.zero) put(model, Key{0}, cell(*reach.zero), uses);
        if (reach.starts && uses.store.left) model.left.start = cell(10);
        if (reach.starts && uses.store.right) model.right.start = cell(12);
    });
}

void add_formulas(Entries& to) {
    const Placing unshifted = PLACING(n / 3, n % 3);
    add_placing(to, Common, unshifted, {11, true}, everywhere);
    std::vector<Uses> all_uses = {everywhere, with_its_side};
    for (const Thumbs which : thumb_sets)
        all_uses.insert(all_uses.end(), {{which, {}}, {{}, which}});

    for (const Placing& placing :
         {unshifted, PLACING(n / 3, (n - 1) % 3), PLACING((n - 1) / 3, n % 3),
          PLACING((n - 1) % 3, (n - 1) / 3), PLACING((n + 1) / 3, (n + 1) % 3),
          PLACING((n - 2) / 3, (n - 2) % 3), PLACING((n - 1) / 4, (n - 1) % 4),
          PLACING((n + 1) / 3, (n - 1) % 3), PLACING((n - 2) / 3, (n - 1) % 3),
          PLACING((n - 1) / 2, (n - 1) % 3), PLACING((n - 1) / 4, (n - 1) % 3),
          PLACING((n - 1) % 3, (n - 1) % 3), PLACING((n - 1) / 3, (n + 1) % 3),
          PLACING((n - 1) / 3, (n - 2) % 3), PLACING((n - 1) / 3, (n - 1) % 2),
          PLACING((n - 1) / 3, (n - 1) % 4), PLACING((n - 1) / 3, (n - 1) / 3)})
        for (const Uses uses : all_uses)
            for (const Reach reach : {Reach{11, true}, Reach{{}, false}, Reach{11, false},
                                      Reach{{}, true}, Reach{0, false}, Reach{0, true}})
                add_placing(to, Rare, placing, reach, uses);
}

void add_stored(Entries& to) {
    for (const Scope scope : scopes(false)) {
        to.add_in(scope, Rare, "place/stored-swapped", [](Action& action, Thumb) {
            std::swap(action.stored.row, action.stored.column);
        });
        for (const auto& [id, part] :
             {std::pair{"place/stored-row", &Cell::row}, {"place/stored-column", &Cell::column}})
            for (const int error : {1, -1, 2, -2})
                to.add(Rare, id, {scope, error}, [=, at = part](Model& model) {
                    for_actions(model, scope, [&](Action& it, Thumb) { it.stored.*at += error; });
                });
    }
}

}  // namespace

void add_place_mistakes(Entries& entries) {
    add_zero(entries);
    add_start(entries);
    add_one_key(entries);
    add_formulas(entries);
    add_stored(entries);
}

}  // namespace keypad
