// What is wrong with the answers: the mistakes that fit them, or else what they prove without one.
#include <algorithm>
#include <cstddef>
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

// One thing that is said of the answers. With a fix, only its headline is.
struct Claim {
    std::string id;
    std::string headline;
    std::string advice;
    std::vector<std::string> details = {};
    bool only_repeats_the_rule = false;  // its advice does
};

struct BareClaim {
    const Page& page;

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
        return {.id = "[choice]",
                .headline = page.word(say::wrong_choice),
                .advice = page.word(say::wrong_choice_fix),
                .only_repeats_the_rule = true};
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
    if (claims.empty()) claims.push_back(std::visit(BareClaim{page}, *examination.finding));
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
    for (const Claim& each : claims) {
        const bool why = as_the_reason && &each == &claims.front();
        page.out << (why ? page.word(say::why, each.headline) : page.bad(each.headline)) << "  "
                 << each.id << '\n';
        // Their own lines say more than general advice about choosing a thumb.
        if (as_the_reason || (shown == Shown::Lines && each.only_repeats_the_rule)) continue;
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
