#include "report/page.hpp"

#include "mistakes/mistakes.hpp"

namespace keypad {
namespace {

struct Printer {
    const Page& page;
    std::vector<std::string> ids;

    void headline(const std::string& text, std::size_t id = 0) const {
        page.out << page.bad(text) << "  " << ids[id] << '\n';
    }

    void operator()(const Match& match) const {
        for (std::size_t i = 0; i < match.mistakes.size(); ++i) {
            const Mistake& mistake = match.mistakes[i];
            headline(
                page.word(i == 0 ? say::as_if : say::and_as_if, mistake.does().in(page.language)),
                i);
            page.out << mistake.fix().in(page.language) << '\n';
        }
        for (const Mistake& other : match.lookalikes)
            page.line(say::lookalike, other.does().in(page.language), std::string(other.id));
    }

    void operator()(const Malformed& found) const {
        headline(
            page.word(say::malformed, page.brief(found.trial.input), result_of(page, found.trial)));
        page.line(say::malformed_fix);
    }

    void operator()(const WrongSide& found) const {
        const auto& [answered, press, situation, thumb] = found.seen;
        headline(page.word(say::wrong_side, page.brief(answered.input, press), situation.key, thumb,
                           press + 1));
        page.line(say::wrong_side_fix);
    }

    void operator()(const Contradiction& found) const {
        headline(page.word(say::contradiction));
        page.line(say::contradiction_fix);
        for (const auto& [answered, press, situation, thumb] : {found.left, found.right}) {
            const Window window = window_around(press, answered.input.keys.size());
            page.indented(page.word(say::sighting, page.brief(answered.input, press),
                                    literal(excerpt(answered.answer, window)), press + 1, thumb));
        }
        const auto [state, key] = found.left.situation;
        page.indented(page.word(say::same_situation, state.left, state.right, key));
    }

    void operator()(const WrongChoice& all) const {
        headline(page.word(say::wrong_choice));
        page.line(say::wrong_choice_fix);
        const auto trait = [&](const Sentence& sentence, const auto& value) {
            if (value) page.indented(page.word(sentence, *value));
        };
        trait(say::each_key, all.key);
        trait(say::each_left, all.left);
        trait(say::each_right, all.right);
        trait(say::each_under, all.under_a_thumb);
        trait(say::each_hand, all.hand);
        trait(say::each_letter, all.picked);
        const Sentence& ties = all.tie == true ? say::each_tie : say::mixed_ties;
        const Sentence& no_ties = all.on_the_key ? say::each_on_the_key : say::no_tie;
        page.indented(page.word(all.tie == false ? no_ties : ties));
    }
};

}  // namespace

std::vector<std::string> ids_of(const Finding& finding) {
    if (std::holds_alternative<Malformed>(finding)) return {"[answer]"};
    if (std::holds_alternative<WrongSide>(finding)) return {"[side]"};
    if (std::holds_alternative<Contradiction>(finding)) return {"[move]"};
    if (std::holds_alternative<WrongChoice>(finding)) return {"[choice]"};
    std::vector<std::string> ids;
    for (const Mistake& each : std::get<Match>(finding).mistakes)
        ids.push_back('[' + std::string(each.id) + ']');
    return ids;
}

void print_finding(const Page& page, const Finding& finding) {
    std::visit(Printer{page, ids_of(finding)}, finding);
}

void print_only_bug(const Page& page, const Examination& examination, bool has_hazards) {
    const auto* named = std::get_if<Match>(&*examination.finding);
    if (examination.also_stopped || examination.kept_state) {
        page.line(say::only_no);
        if (const auto& trial = examination.also_stopped)
            page.indented(page.word(say::also_stops, page.brief(trial->input),
                                    name(trial->verdict()), page.word(trial->stop()->cause)));
        if (examination.kept_state) print_kept_state(page, *examination.kept_state, "  ");
    } else if (has_hazards) {
        page.line(say::only_hazard);
    } else if (named) {
        page.line(named->mistakes.size() == 1 ? say::only_yes : say::only_two, examination.answers);
    } else {
        page.line(say::only_unnamed);
    }
}

void print_kept_state(const Page& page, const SecondCall& kept, const std::string& indent) {
    page.out << indent;
    page.line(say::keeps_state, notation(kept.first), notation(kept.second.input),
              result_of(page, kept.second), literal(kept.alone));
    page.out << indent;
    page.line(say::keeps_state_fix);
}

}  // namespace keypad
