// Each mistake as an edit of the model. words/mistakes.hpp has its words.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "mistakes/mistakes.hpp"
#include "mistakes/model.hpp"
#include "problem/inputs.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "words/mistakes.hpp"

namespace keypad {
namespace {

using enum Rank;
using Keys = std::vector<Key>;
using Mistakes = std::vector<Mistake>;

constexpr std::array thumb_sets = {both_thumbs, Thumbs::only(Thumb::Left),
                                   Thumbs::only(Thumb::Right)};

Phrase words_for(Thumbs which, const say::ByThumbs& words = say::thumb_words) {
    return words[which.both() ? 0 : 1 + static_cast<int>(which.right)]();
}

Phrase words_for(Scope scope) {
    if (scope.key) return say::for_one_key(*scope.key);
    return words_for(scope.thumbs, say::scope_words[static_cast<std::size_t>(scope.branches)]);
}

// Each branch, and each usual group of them.
std::vector<Scope> scopes() {
    using enum Scope::Branches;
    std::vector<Scope> all;
    for (const Thumbs which : thumb_sets)
        for (const Scope::Branches branches : {All, Side, Middle, Tie, Nearer})
            all.push_back({branches, which});
    return all;
}

Mistake mistake_in(Scope scope, Rank rank, std::string_view id, const ActionEdit& edit) {
    Mistake made = {rank, id, {words_for(scope)}, [=](Model& it) { it.edit_actions(scope, edit); }};
    if (scope.branches == Scope::Branches::Side && !scope.thumbs.both())
        made.side = scope.thumbs.left ? Thumb::Left : Thumb::Right;
    return made;
}

ActionEdit writes(std::string_view left, std::string_view right) {
    return [=](Action& action, Thumb own) { action.letters = own == Thumb::Left ? left : right; };
}

void stay(Action& action, Thumb /*own*/) { action.take_row = action.take_column = {}; }

void do_nothing(Action& action, Thumb own) {
    action.letters = "";
    stay(action, own);
}

void add_answer(Mistakes& all) {
    all.push_back(mistake_in({}, Common, "answer/empty", writes("", "")));
    const auto add_no_letter = [&](Scope scope, Rank rank) {
        all.push_back(mistake_in(scope, rank, "answer/no-letter", do_nothing));
        all.push_back(mistake_in(scope, Usual, "answer/no-letter", writes("", "")));
    };
    for (const Key key : digits) add_no_letter({.key = key}, key == Key{0} ? Common : Usual);
    for (const Scope scope : scopes()) {
        const bool everywhere = scope == Scope{};
        if (!everywhere) add_no_letter(scope, Usual);
        all.push_back(
            mistake_in(scope, everywhere ? Common : Usual, "answer/lower-case", writes("l", "r")));
        all.push_back(mistake_in(scope, Usual, "answer/words", writes("left", "right")));
        all.push_back(mistake_in(scope, Usual, "answer/two-letters", writes("LL", "RR")));
    }
    for (const auto& [id, loop] : {std::pair{"answer/first-missing", Model::Loop::SkipsFirst},
                                   {"answer/last-missing", Model::Loop::SkipsLast},
                                   {"answer/first-only", Model::Loop::OnlyFirst},
                                   {"answer/every-other", Model::Loop::EveryOther}})
        all.push_back({Usual, id, {}, [which = loop](Model& model) { model.loop = which; }});
}

Mistake given_to(std::optional<Thumb> owner, const Keys& keys) {
    const auto edit = [=](Model& model) {
        for (const Key key : keys) model.owners[index(key)] = owner;
    };
    if (!owner) return {Usual, "side/taken-for-middle", {list_of(keys)}, edit};
    if (keys == Keys{Key{0}} && owner == Thumb::Right)
        return {Common, "side/zero-to-right", {}, edit};
    return {Usual, "side/wrong-thumb", {list_of(keys), words_for(Thumbs::only(*owner))}, edit};
}

void add_side(Mistakes& all) {
    for (int taken = 0; taken < 3; ++taken) {
        std::map<int, Keys> columns;
        Keys others;
        for (const Key key : digits) {
            if (cell_of(key).column == taken) continue;
            all.push_back(given_to(owner_of(taken), {key}));
            columns[cell_of(key).column].push_back(key);
            others.push_back(key);
        }
        for (const auto& [column, keys] : columns) all.push_back(given_to(owner_of(taken), keys));
        all.push_back(given_to(owner_of(taken), others));  // as n == 1 || 4 || 7 does
    }
    all.push_back({Usual, "side/columns-swapped", {}, [](Model& model) {
                       for (std::optional<Thumb>& owner : model.owners)
                           if (owner) owner = other(*owner);
                   }});
    for (const Scope scope : scopes())
        all.push_back(mistake_in(scope, Usual, "side/wrong-letter", writes("R", "L")));
}

void add_move(Mistakes& all) {
    using enum Scope::Branches;
    const std::map<Scope, std::string_view> common = {{{Side}, "move/side-keys"},
                                                      {{Middle}, "move/middle-keys"},
                                                      {{Tie}, "move/tie"},
                                                      {{All}, "move/never"}};
    const auto move_the_other = [](Action& action, Thumb own) {
        action.take_row = action.take_column = Thumbs::only(other(own));
    };
    const auto keep_the_column = [](Action& action, Thumb) { action.take_column = {}; };
    const auto keep_the_row = [](Action& action, Thumb) { action.take_row = {}; };
    for (const Scope scope : scopes()) {
        all.push_back(common.contains(scope) ? mistake_in(scope, Common, common.at(scope), stay)
                                             : mistake_in(scope, Usual, "move/stays", stay));
        all.push_back(mistake_in(scope, Usual, "move/other-thumb", move_the_other));
        all.push_back(mistake_in(scope, Usual, "move/row-only", keep_the_column));
        all.push_back(mistake_in(scope, Usual, "move/column-only", keep_the_row));
    }
}

void add_choice(Mistakes& all) {
    using Pick = Model::Pick;
    const auto tie = [](Pick pick) { return [=](Model& model) { model.if_tied = pick; }; };
    all.push_back({Common, "tie/always-left", {}, tie(Pick::Left)});
    all.push_back({Common, "tie/always-right", {}, tie(Pick::Right)});
    all.push_back({Common, "tie/opposite-hand", {}, tie(Pick::OtherHand)});

    using Shortcut = Model::Shortcut;
    const auto via = [](Shortcut cut) { return [=](Model& model) { model.shortcut = cut; }; };
    all.push_back({Common, "choice/neighbour-check", {}, via(Shortcut::Neighbour)});
    all.push_back({Common, "choice/close-is-a-tie", {}, via(Shortcut::BothCloseIsATie)});
    all.push_back({Usual, "choice/on-the-key-is-a-tie", {}, via(Shortcut::OnTheKeyIsATie)});

    for (const Thumbs nearer : thumb_sets) {
        const auto picks = [=](Pick for_left, Pick for_right) {
            return [=](Model& model) {
                if (nearer.left) model.if_left_nearer = for_left;
                if (nearer.right) model.if_right_nearer = for_right;
            };
        };
        const Phrase when = words_for(nearer, say::lead_words);
        all.push_back({nearer.both() ? Common : Usual,
                       "choice/farther",
                       {when},
                       picks(Pick::Right, Pick::Left)});
        all.push_back({Usual, "choice/hand-decides", {when}, picks(Pick::Hand, Pick::Hand)});
    }
    for (const Thumb thumb : thumbs) {
        const Pick pick = thumb == Thumb::Left ? Pick::Left : Pick::Right;
        all.push_back({Usual, "choice/one-thumb", {words_for(Thumbs::only(thumb))}, [=](Model& it) {
                           it.if_left_nearer = it.if_right_nearer = it.if_tied = pick;
                       }});
    }
}

// The thumb is at r1, c1 and the key at r2, c2. The text and the code are one and the same, so that
// a report cannot misquote a formula.
struct Formula {
    const char* text;
    Measure measure;
};
// clang-format off
#define FORMULA(code) Formula{#code, [](Cell thumb, Cell key) { \
    [[maybe_unused]] const auto [r1, c1] = thumb;               \
    [[maybe_unused]] const auto [r2, c2] = key;                 \
    return static_cast<double>(code); }}
// clang-format on

void add_distance(Mistakes& all) {
    using std::abs, std::hypot, std::max;
    const auto add = [&](Rank rank, std::string_view id, const std::vector<Formula>& formulas) {
        for (const Formula& formula : formulas) {
            for (const Thumbs which : thumb_sets) {
                all.push_back({rank, id, {words_for(which), formula.text}, [=](Model& model) {
                                   if (which.left) model.left.measure = formula.measure;
                                   if (which.right) model.right.measure = formula.measure;
                               }});
                rank = Usual;  // only the first can be common
            }
        }
    };
    add(Common, "distance/straight-line", {FORMULA(hypot(r1 - r2, c1 - c2))});
    add(Common, "distance/straight-line-cut", {FORMULA(int(hypot(r1 - r2, c1 - c2)))});
    add(Usual, "distance/diagonal", {FORMULA(max(abs(r1 - r2), abs(c1 - c2)))});
    add(Common, "distance/rows-only", {FORMULA(abs(r1 - r2))});
    add(Usual, "distance/columns-only", {FORMULA(abs(c1 - c2))});
    add(Common, "distance/missing-abs",
        {FORMULA((r1 - r2) + (c1 - c2)), FORMULA((r2 - r1) + (c2 - c1)),
         FORMULA((r1 - r2) + abs(c1 - c2)), FORMULA((r2 - r1) + abs(c2 - c1)),
         FORMULA(abs(r1 - r2) + (c1 - c2)), FORMULA(abs(r2 - r1) + (c2 - c1))});
    add(Common, "distance/misplaced-abs",
        {FORMULA(abs(r1 - r2 + c1 - c2)), FORMULA(abs(r1 - r2 - (c1 - c2))),
         FORMULA(abs(r1 - r2 + abs(c1 - c2))), FORMULA(abs(r2 - r1 + abs(c2 - c1)))});
    add(Usual, "distance/wrong-sign",
        {FORMULA(abs(r1 - r2) - abs(c1 - c2)), FORMULA(abs(c1 - c2) - abs(r1 - r2)),
         FORMULA(abs(r1 + r2) + abs(c1 - c2)), FORMULA(abs(r1 - r2) + abs(c1 + c2)),
         FORMULA(abs(r1 + r2) + abs(c1 + c2))});
    add(Common, "distance/digits", {FORMULA(abs(number_of(thumb) - number_of(key)))});

    for (const Thumb thumb : thumbs) {
        const Phrase whose = words_for(Thumbs::only(thumb));
        all.push_back({Usual, "distance/other-row", {whose}, [=](Model& it) {
                           it.of(thumb).borrows_row = true;
                       }});
        all.push_back({Usual, "distance/other-column", {whose}, [=](Model& it) {
                           it.of(thumb).borrows_column = true;
                       }});
    }
}

// No true distance to a middle key is more than 4, so 5 stands for all that are larger.
void add_table_entries(Mistakes& all, Key from, Key to) {
    const int right = distance(from, to);
    for (int wrong = 0; wrong <= 5; ++wrong)
        all.push_back(
            {Rare,
             "distance/table-entry",
             {from, to, wrong < right ? say::fewer() : say::more(), std::to_string(right)},
             [=](Model& model) {
                 model.typo = {cell_of(from), to, wrong};
             }});
}

void add_zero(Mistakes& all, int number, std::string_view id, Thumb owner_by_remainder) {
    const Cell cell = cell_numbered(number);
    const Phrase shown = std::to_string(number);
    all.push_back({Common, id, {}, [=](Model& model) { model.put(Key{0}, cell); }});
    all.push_back({Usual, id, {}, [=](Model& model) {
                       model.put(Key{0}, cell);
                       model.owners[0] = owner_by_remainder;
                   }});
    all.push_back(
        {Usual, "place/zero-as-key", {shown}, [=](Model& model) { model.aims[0] = cell; }});
    for (const Scope scope : scopes()) {
        if (!scope.thumbs.both()) continue;
        all.push_back({Usual, "place/zero-stored", {shown, words_for(scope)}, [=](Model& model) {
                           model.edit_actions({scope.branches, both_thumbs, Key{0}},
                                              [&](Action& action, Thumb) { action.stored = cell; });
                       }});
    }
}

void add_places(Mistakes& all) {
    add_zero(all, 0, "place/zero-as-zero", Thumb::Right);
    add_zero(all, 10, "place/zero-as-ten", Thumb::Left);

    const auto start_on = [](Cell left, Cell right) {
        return [=](Model& model) {
            model.left.start = left;
            model.right.start = right;
        };
    };
    all.push_back({Common, "start/both-on-zero", {}, start_on(cell_of(Key{0}), cell_of(Key{0}))});
    all.push_back({Usual, "start/row-and-column", {}, start_on({0, 3}, {2, 3})});
    all.push_back(
        {Usual, "start/characters", {}, start_on(cell_numbered('*'), cell_numbered('#'))});
    for (const Thumb thumb : thumbs) {
        for (const Key key : digits) {
            // 10, 11 for *, # is a common numbering, and puts the right thumb on 0.
            all.push_back({key == Key{0} && thumb == Thumb::Right ? Common : Usual,
                           "start/one-thumb",
                           {words_for(Thumbs::only(thumb)), key},
                           [=](Model& model) { model.of(thumb).start = cell_of(key); }});
        }
    }

    all.push_back({Common, "place/formula", {"n / 3", "n % 3"}, [=](Model& model) {
                       const auto unshifted = [](int n) { return Cell{n / 3, n % 3}; };
                       for (const Key key : digits)
                           model.put(key, unshifted(number_of(cell_of(key))));
                       start_on(unshifted(10), unshifted(12))(model);
                   }});
}

bool is_harmless(const Mistake& mistake) {
    return std::ranges::all_of(styles(), [&](const Model& style) {
        const Model model = mistake.model(style);
        return std::ranges::all_of(routes(), [&](const Route& route) {
            return model.gives(route.input, right_answer(route.input));
        });
    });
}

const say::MistakeWords& words_for(const Mistake& mistake) {
    const auto& all = say::mistakes;
    return all.at(std::ranges::find(all, mistake.id, &say::MistakeWords::id) - all.begin());
}

}  // namespace

Phrase Mistake::does() const { return words_for(*this).does.with(details); }
Phrase Mistake::fix() const { return words_for(*this).fix.with(details); }

const std::vector<Mistake>& catalogue() {
    static const auto entries = [] {
        Mistakes all;
        for (const auto add :
             {add_answer, add_side, add_move, add_choice, add_distance, add_places})
            add(all);
        for (const Key from : all_keys)
            for (const Key to : middle_keys) add_table_entries(all, from, to);
        std::erase_if(all, is_harmless);
        std::ranges::stable_sort(all, std::less{}, &Mistake::rank);
        return all;
    }();
    return entries;
}

const std::vector<Model>& styles() {
    static const auto all = [] {
        Model by_numbers;  // right for the middle column, which is all that it is asked about
        by_numbers.left.measure = by_numbers.right.measure = [](Cell thumb, Cell key) -> double {
            const std::div_t gap = std::div(std::abs(number_of(thumb) - number_of(key)), 3);
            return gap.quot + gap.rem;
        };
        return std::vector{Model{}, by_numbers};
    }();
    return all;
}

}  // namespace keypad
