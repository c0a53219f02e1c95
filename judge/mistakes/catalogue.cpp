#include "mistakes/mistakes.hpp"

#include <algorithm>
#include <cstdlib>

#include "mistakes/entries.hpp"

namespace keypad {

void put(Model& model, Key key, Cell cell, Uses uses) {
    for_thumbs(model, uses.aim, [&](ThumbModel& it) { it.aims[index(key)] = cell; });
    for_actions(model, {.thumbs = uses.store, .key = key},
                [&](Action& action, Thumb) { action.stored = cell; });
    if (uses.side) model.owners[index(key)] = owner_of(cell.column);
}

std::vector<Scope> scopes(bool with_keys) {
    using enum Scope::Branches;
    std::vector<Scope> all;
    for (const Thumbs which : thumb_sets)
        for (const Scope::Branches branches : {All, Side, Middle, Tie, Nearer})
            all.push_back({branches, which});
    if (with_keys)
        for (const Key key : digits) all.push_back({All, both_thumbs, key});
    return all;
}

const std::vector<Mistake>& catalogue() {
    static const auto all = [] {
        Entries entries;
        add_branch_mistakes(entries);
        add_distance_mistakes(entries);
        add_place_mistakes(entries);
        add_search_mistakes(entries);
        std::ranges::stable_sort(entries.all, std::less{}, &Mistake::rank);
        return std::move(entries.all);
    }();
    return all;
}

const std::vector<Model>& styles() {
    static const auto all = [] {
        Model by_numbers;  // right for the middle column, which is all that it is asked about
        by_numbers.left.measure = by_numbers.right.measure = [](Cell thumb, Cell key) -> double {
            const std::div_t gap = std::div(std::abs(number_of(thumb) - number_of(key)), 3);
            return gap.quot + gap.rem;
        };
        Model by_rows;  // each branch knows its own column, and works out only the row
        for (int n = 1; n <= 9; ++n) {
            put(by_rows, digits[n], {n / 3, 1});
            by_rows.left.action(Branch::Side, digits[n]).stored = {n / 3, 0};
            by_rows.right.action(Branch::Side, digits[n]).stored = {n / 3 - 1, 2};
        }
        return std::vector{Model{}, by_numbers, by_rows};
    }();
    return all;
}

}  // namespace keypad
