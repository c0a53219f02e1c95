#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "examine/attempt.hpp"
#include "examine/examine.hpp"
#include "mistakes/mistakes.hpp"
#include "problem/rules.hpp"

namespace keypad {
namespace {

bool is_well_formed(const Input& input, std::string_view answer) {
    return answer.size() == input.keys.size() &&
           answer.find_first_not_of("LR") == std::string_view::npos;
}

using Choice = std::pair<Situation, Thumb>;

std::vector<Choice> choices_in(const Input& input, std::string_view answer) {
    std::vector<Choice> choices;
    State state{input.hand};
    for (std::size_t i = 0; i < answer.size(); ++i) {
        choices.emplace_back(Situation{state, input.keys[i]}, Thumb{answer[i]});
        state = state.after(Thumb{answer[i]}, input.keys[i]);
    }
    return choices;
}

// The earliest press at which a choice was seen.
struct Witness {
    const Answered* answered;
    std::size_t press;
};

Sighting shortened(const Attempt& attempt, const Choice& choice, Witness witness) {
    Sighting seen = {*witness.answered, witness.press, choice.first, choice.second};
    const auto shows = [&](const Trial& trial) {
        if (!trial.answer() || !is_well_formed(trial.input, trial.answer()->text)) return false;
        const std::vector<Choice> choices = choices_in(trial.input, trial.answer()->text);
        const auto at = std::ranges::find(choices, choice);
        if (at == choices.end()) return false;
        seen.answered = {trial.input, trial.answer()->text};
        seen.press = at - choices.begin();
        return true;
    };
    shows(ask(attempt, seen.answered.input.first(seen.press + 1)));
    cut(attempt, {seen.answered.input, {Answer{seen.answered.answer}}}, shows);
    return seen;
}

}  // namespace

Finding finding_in(const Attempt& attempt, std::vector<Answered> answers) {
    std::ranges::sort(answers, std::less{}, &Answered::input);
    std::map<Choice, Witness> seen;
    for (const Answered& each : answers) {
        if (!is_well_formed(each.input, each.answer)) return Malformed{each};
        std::size_t press = 0;
        for (const Choice& choice : choices_in(each.input, each.answer)) {
            Witness& witness = seen.try_emplace(choice, Witness{&each, press}).first->second;
            if (press < witness.press) witness = {&each, press};
            ++press;
        }
    }

    std::multimap<std::size_t, Choice> wrong_sides;  // by how long they are to show
    std::multimap<std::size_t, Situation> contradictions;
    for (const auto& [choice, witness] : seen) {
        const Press right = press(choice.first);
        if (right.thumb == choice.second) continue;
        if (right.reason == Reason::SideColumn) wrong_sides.emplace(witness.press, choice);
        if (const auto also = seen.find({choice.first, right.thumb}); also != seen.end())
            contradictions.emplace(witness.press + also->second.press, choice.first);
    }

    const auto sighting = [&](const Choice& it) { return shortened(attempt, it, seen.at(it)); };
    if (!wrong_sides.empty()) return WrongSide{sighting(wrong_sides.begin()->second)};
    if (contradictions.empty()) return WrongChoice{};
    const Situation situation = contradictions.begin()->second;
    return Contradiction{sighting({situation, Thumb::Left}), sighting({situation, Thumb::Right})};
}

}  // namespace keypad
