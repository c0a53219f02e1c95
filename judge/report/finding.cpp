// What is wrong with the answers: the mistakes that fit them, or else what they prove without one.
#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <functional>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "examine/attempt.hpp"
#include "examine/examine.hpp"
#include "mistakes/mistakes.hpp"
#include "problem/excerpt.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "report/page.hpp"
#include "words/mistakes.hpp"
#include "words/reports.hpp"

namespace keypad {
namespace {

using Named = std::vector<const Mistake*>;

constexpr const char* bare_choice = "[choice]";

std::string id_of(std::string_view id) { return '[' + std::string(id) + ']'; }

// The mistakes that every explanation has, and what is left of each beside those.
struct Diagnosis {
    Named certain;
    std::vector<Named> equals;

    explicit Diagnosis(const std::vector<Explanation>& all) {
        for (const Explanation& each : all) {
            Named rest;
            for (const Mistake* mistake : each.mistakes) {
                const auto has_it = [&](const Explanation& other) {
                    return std::ranges::count(other.mistakes, mistake->does(), &Mistake::does) > 0;
                };
                if (!std::ranges::all_of(all, has_it)) {
                    rest.push_back(mistake);
                } else if (&each == &all.front()) {
                    certain.push_back(mistake);
                }
            }
            if (!rest.empty()) equals.push_back(rest);
        }
    }

    // The equals then stand for the second mistake of a pair.
    bool knows_one_of_two() const { return !certain.empty() && !equals.empty(); }

    // What the equals have in common, if anything.
    template <class Trait>
    auto shared(Trait trait) const -> std::optional<std::invoke_result_t<Trait, const Mistake*>> {
        if (equals.empty()) return std::nullopt;
        const auto first = std::invoke(trait, equals[0][0]);
        for (const Named& each : equals)
            for (const Mistake* mistake : each)
                if (std::invoke(trait, mistake) != first) return std::nullopt;
        return first;
    }
};

// Whether the first wrong letter gives a middle key to the wrong thumb.
bool is_a_wrong_choice(const Trial& failure) {
    const std::string& answer = failure.answer()->text;
    if (answer.size() != failure.input.keys.size()) return false;
    const std::size_t press = press_of_interest(failure);
    return (answer[press] == 'L' || answer[press] == 'R') &&
           is_in_the_middle(failure.input.keys[press]);
}

Phrase rows_plus_columns(Key thumb, Key key) {
    const int rows = std::abs(cell_of(thumb).row - cell_of(key).row);
    const int columns = std::abs(cell_of(thumb).column - cell_of(key).column);
    return say::rows_plus_columns(std::to_string(rows), std::to_string(columns),
                                  std::to_string(rows + columns));
}

// The rule for a middle key, worked out at the first wrong press.
std::string the_rule(const Page& page, const Trial& failure) {
    const std::size_t press = press_of_interest(failure);
    const auto [state, key] = play(failure.input).at(press).situation;
    return page.word(say::wrong_choice_fix, nth(press + 1), key, state.left,
                     rows_plus_columns(state.left, key), state.right,
                     rows_plus_columns(state.right, key));
}

// One thing that is said of the answers. With a fix, only its headline is.
struct Claim {
    std::string id;
    std::string headline;
    std::string advice;
    std::vector<std::string> details = {};

    // The rule for a middle key then says all that its advice could.
    bool is_about_the_rule() const {
        return id.starts_with("[choice") || id.starts_with("[distance");
    }
};

struct BareClaim {
    const Page& page;
    const Trial& failure;

    Claim operator()(const Erratic& found) const {
        const std::size_t press = first_difference(found.one, found.another).value_or(0);
        const Window window = window_around(press, found.input.keys.size());
        return {
            "[random]",
            page.word(say::erratic, page.brief(found.input, press),
                      literal(excerpt(found.one, window)), literal(excerpt(found.another, window))),
            page.word(say::erratic_fix)};
    }

    Claim operator()(const Malformed& found) const {
        const auto& [input, answer] = found.answered;
        return {"[answer]",
                page.word(say::malformed, page.brief(input),
                          result_of(page, {input, {Answer{answer}}})),
                page.word(say::malformed_fix)};
    }

    Claim operator()(const WrongSide& found) const {
        const auto& [answered, press, situation, thumb] = found.seen;
        return {"[side]",
                page.word(say::wrong_side, page.brief(answered.input, press), situation.key, thumb,
                          nth(press + 1)),
                page.word(say::wrong_side_fix)};
    }

    Claim operator()(const Contradiction& found) const {
        Claim claim = {"[move]", page.word(say::contradiction), page.word(say::contradiction_fix)};
        for (const auto& [answered, press, situation, thumb] : {found.left, found.right}) {
            const Window window = window_around(press, answered.input.keys.size());
            claim.details.push_back(page.word(say::sighting, page.brief(answered.input, press),
                                              literal(excerpt(answered.answer, window)),
                                              nth(press + 1), thumb));
        }
        const auto [state, key] = found.left.situation;
        claim.details.push_back(page.word(say::same_situation, state.left, state.right, key));
        return claim;
    }

    Claim operator()(const WrongChoice& /*found*/) const {
        return {bare_choice, page.word(say::wrong_choice), the_rule(page, failure)};
    }
};

std::string ids_in(const std::vector<Named>& equals, std::size_t most) {
    std::vector<std::string> distinct;
    for (const Named& each : equals) {
        const std::string ids =
            id_of(each[0]->id) + (each.size() > 1 ? " + " + id_of(each[1]->id) : "");
        if (std::ranges::count(distinct, ids) == 0) distinct.push_back(ids);
    }
    std::string list;
    for (std::size_t i = 0; i < std::min(most, distinct.size()); ++i)
        list += (i == 0 ? "" : ", ") + distinct[i];
    return distinct.size() > most ? list + ", ..." : list;
}

std::vector<Claim> claims_of(const Page& page, const Examination& examination) {
    const Diagnosis diagnosis(examination.explanations);
    std::vector<Claim> claims;
    const bool are_two = diagnosis.certain.size() > 1 || diagnosis.knows_one_of_two();
    const Sentence& first = are_two ? say::first_of_two : say::as_if;
    const auto add = [&](std::string_view id, const Phrase& does, const Phrase& fix) {
        claims.push_back({id_of(id), page.word(claims.empty() ? first : say::second_of_two, does),
                          page.word(fix)});
    };
    for (const Mistake* each : diagnosis.certain) add(each->id, each->does(), each->fix());

    const auto kind = std::ranges::find(say::kinds, diagnosis.shared(&Mistake::kind).value_or(""),
                                        &say::MistakeWords::id);
    if (kind != say::kinds.end())
        add(kind->id, kind->does(), diagnosis.shared(&Mistake::fix).value_or(kind->fix()));
    if (claims.empty())
        claims.push_back(std::visit(BareClaim{page, *examination.failure}, *examination.finding));
    return claims;
}

}  // namespace

std::vector<std::string> ids_of(const Examination& examination) {
    std::ostringstream unused;
    std::vector<std::string> ids;
    for (const Claim& each : claims_of({unused}, examination)) ids.push_back(each.id);
    return ids;
}

void print_finding(const Page& page, const Examination& examination, Shown shown) {
    const bool as_the_reason = shown == Shown::Fix;
    const std::vector<Claim> claims = claims_of(page, examination);
    const Trial& failure = *examination.failure;
    // Code that compares distances has the rule in it, and its own lines say more.
    const bool gives_the_rule = shown == Shown::LinesWithNoDistances && is_a_wrong_choice(failure);
    if (gives_the_rule)
        page.out << page.word(say::saw_no_distances) << ' ' << the_rule(page, failure) << '\n';

    for (const Claim& each : claims) {
        const bool why = as_the_reason && &each == &claims.front();
        page.out << (why ? page.word(say::why, each.headline) : page.bad(each.headline)) << "  "
                 << each.id << '\n';
        const bool adds_nothing = (gives_the_rule && each.is_about_the_rule()) ||
                                  (shown == Shown::Lines && each.id == bare_choice);
        if (as_the_reason || adds_nothing) continue;
        const bool next_says_it = &each != &claims.back() && each.advice == claims.back().advice;
        if (!next_says_it) page.out << each.advice << '\n';
        for (const std::string& detail : each.details) page.indented(detail);
    }
    constexpr std::size_t most_examples = 4;
    const Diagnosis diagnosis(examination.explanations);
    const std::vector<Named>& equals = diagnosis.equals;
    if (diagnosis.knows_one_of_two()) {
        page.line(say::second_is_one_of, ids_in(equals, equals.size()));
    } else if (!as_the_reason && !equals.empty()) {
        page.line(say::equals, ids_in(equals, most_examples));
    }
}

}  // namespace keypad
