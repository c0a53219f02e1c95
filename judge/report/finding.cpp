// What is wrong with the answers: the mistakes that fit them, or else what they prove without one.
#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "evidence/judged_file.hpp"
#include "examine/attempt.hpp"
#include "examine/examine.hpp"
#include "mistakes/diagnosis.hpp"
#include "mistakes/mistakes.hpp"
#include "problem/excerpt.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "report/page.hpp"
#include "words/mistakes.hpp"
#include "words/reports.hpp"

namespace keypad {
namespace {

std::string id_of(std::string_view id) { return '[' + std::string(id) + ']'; }

// One thing that is said of the answers. With a fix, only its headline is.
struct Claim {
    std::string id;
    Phrase brief;  // for a row of a table
    std::string headline;
    std::string advice = {};
    std::vector<std::string> details = {};
    bool rule_has_its_advice = false;  // the rule for a middle key says all that it does
};

struct BareClaim {
    const Page& page;

    Claim operator()(const Erratic& found) const {
        const std::size_t press = first_difference(found.one, found.another).value_or(0);
        const Window window = window_around(press, found.input.keys.size());
        return {
            "[random]", say::erratic_in_brief(),
            page.word(say::erratic, page.brief(found.input, press),
                      literal(excerpt(found.one, window)), literal(excerpt(found.another, window))),
            page.word(say::erratic_fix)};
    }

    Claim operator()(const Malformed& found) const {
        const auto& [input, answer] = found.answered;
        return {"[answer]", say::malformed_in_brief(),
                page.word(say::malformed, page.brief(input),
                          result_of(page, {input, {Answer{answer}}})),
                page.word(say::malformed_fix)};
    }

    Claim operator()(const WrongSide& found) const {
        const auto& [answered, press, situation, thumb] = found.seen;
        return {"[side]", say::wrong_side_in_brief(),
                page.word(say::wrong_side, page.brief(answered.input, press), situation.key, thumb,
                          nth(press + 1)),
                page.word(say::wrong_side_fix)};
    }

    Claim operator()(const Contradiction& found) const {
        Claim claim = {"[move]", say::contradiction_in_brief(), page.word(say::contradiction),
                       page.word(say::contradiction_fix)};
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
        return {"[choice]", say::wrong_choice_in_brief(), page.word(say::wrong_choice)};
    }
};

// An id is for searching, and says nothing to a learner. So it never stands alone.
std::string in_brief(const Page& page, const std::string& id, const Phrase& words) {
    return id + " (" + page.word(words) + ')';
}

// A line for each. One of each id comes first, since the list may be cut.
void print_equals(const Page& page, const Diagnosis& diagnosis) {
    if (diagnosis.equals.empty()) return;
    page.line(diagnosis.knows_one_of_two() ? say::second_is_one_of : say::equals);

    constexpr std::size_t most_lines = 4;
    std::set<std::string> ids_seen;
    std::vector<std::string> lines;
    std::vector<std::string> later_lines;
    for (const Named& each : diagnosis.equals) {
        std::string ids;
        std::string line;
        for (const Mistake* mistake : each) {
            ids += mistake->id;
            if (!line.empty()) line += " + ";
            line += in_brief(page, id_of(mistake->id), say::as_if_in_brief(mistake->does()));
        }
        (ids_seen.insert(ids).second ? lines : later_lines).push_back(line);
    }
    lines.insert(lines.end(), later_lines.begin(), later_lines.end());
    for (std::size_t i = 0; i < std::min(most_lines, lines.size()); ++i) page.indented(lines[i]);
    if (lines.size() > most_lines) page.indented("...");
}

std::vector<Claim> claims_of(const Page& page, const Examination& examination) {
    const Diagnosis diagnosis(examination.explanations);
    std::vector<Claim> claims;
    const bool are_two = diagnosis.certain.size() > 1 || diagnosis.knows_one_of_two();
    const Sentence& first = are_two ? say::first_of_two : say::as_if;
    const auto add = [&](std::string_view id, std::string_view kind, const Phrase& does,
                         const Phrase& fix) {
        claims.push_back({.id = id_of(id),
                          .brief = say::as_if_in_brief(does),
                          .headline = page.word(claims.empty() ? first : say::second_of_two, does),
                          .advice = page.word(fix),
                          .rule_has_its_advice = kind == "choice" || kind == "distance" ||
                                                 fix == say::cell_formula()});
    };
    for (const Mistake* each : diagnosis.certain)
        add(each->id, each->kind(), each->does(), each->fix());
    if (const say::MistakeWords* kind = diagnosis.shared_kind())
        add(kind->id, kind->id, kind->does(),
            diagnosis.shared(&Mistake::fix).value_or(kind->fix()));
    if (claims.empty()) claims.push_back(std::visit(BareClaim{page}, *examination.finding));
    return claims;
}

}  // namespace

std::vector<std::string> finding_in_brief(const Page& page, const Examination& examination) {
    std::vector<std::string> parts;
    for (const Claim& each : claims_of(page, examination))
        parts.push_back(in_brief(page, each.id, each.brief));
    return parts;
}

void print_finding(const Page& page, const Examination& examination, Rule rule) {
    if (rule == Rule::BeforeTheFinding) {
        page.out << page.word(say::saw_no_distances) << ' ';
        print_rule(page, *examination.failure);
    }
    const std::vector<Claim> claims = claims_of(page, examination);
    for (const Claim& each : claims) {
        page.out << page.bad(each.headline) << "  " << each.id << '\n';
        const bool rule_says_it = rule != Rule::LeftOut && each.rule_has_its_advice;
        const bool next_says_it = &each != &claims.back() && each.advice == claims.back().advice;
        if (!each.advice.empty() && !rule_says_it && !next_says_it) page.out << each.advice << '\n';
        for (const std::string& detail : each.details) page.indented(detail);
    }
    if (rule == Rule::AfterTheFinding) print_rule(page, *examination.failure);
    print_equals(page, Diagnosis(examination.explanations));
}

void print_reason_for_the_fix(const Page& page, const Examination& examination) {
    const std::vector<Claim> claims = claims_of(page, examination);
    for (const Claim& each : claims) {
        const bool is_first = &each == &claims.front();
        page.out << (is_first ? page.word(say::why, each.headline) : page.bad(each.headline))
                 << "  " << each.id << '\n';
    }
    const Diagnosis diagnosis(examination.explanations);
    if (diagnosis.knows_one_of_two()) print_equals(page, diagnosis);
}

}  // namespace keypad
