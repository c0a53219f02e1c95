#include "examine/examine.hpp"

#include <algorithm>
#include <map>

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

template <class Trait>
auto shared(const std::vector<Press>& presses, Trait trait) {
    const auto first = trait(presses.front());
    const bool same = std::ranges::all_of(presses, [&](Press it) { return trait(it) == first; });
    return same ? std::optional(first) : std::nullopt;
}

// All that the wrong presses compare, if they are few. Or else a few that they have in common.
std::vector<std::pair<Key, Key>> distances_behind(std::vector<Press> missed) {
    constexpr std::size_t few = 4;
    using Distance = std::pair<Key, Key>;
    std::vector<Distance> common;
    while (!missed.empty() && common.size() < few) {
        std::map<Distance, std::size_t> uses;
        for (const Press& each : missed)
            for (const Key thumb : {each.situation.state.left, each.situation.state.right})
                ++uses[{thumb, each.situation.key}];
        if (common.empty() && uses.size() <= few) {
            for (const auto& [distance, times] : uses) common.push_back(distance);
            return common;
        }
        const Distance most =
            std::ranges::max_element(uses, {}, [](const auto& it) { return it.second; })->first;
        common.push_back(most);
        std::erase_if(missed, [&](const Press& it) {
            const auto [state, key] = it.situation;
            return most == Distance{state.left, key} || most == Distance{state.right, key};
        });
    }
    return missed.empty() ? common : std::vector<Distance>{};
}

// `missed` holds what the rules do, wherever the attempt does the opposite.
WrongChoice shared_by(const std::vector<Press>& missed) {
    WrongChoice all;
    all.distances = distances_behind(missed);
    all.hand = shared(missed, [](Press it) { return it.situation.state.hand; });
    all.picked = shared(missed, [](Press it) { return other(it.thumb); });
    all.tie = shared(missed, [](Press it) { return it.reason == Reason::Tie; });
    all.on_the_key = shared(missed, [](Press it) { return it.reason; }) == Reason::AlreadyOnTheKey;
    return all;
}

}  // namespace

Finding finding_in(const Attempt& attempt, std::vector<Answered> answers) {
    std::ranges::sort(answers, std::less{}, &Answered::input);
    std::map<Choice, Witness> seen;
    for (const Answered& each : answers) {
        if (!is_well_formed(each.input, each.answer))
            return Malformed{cut(attempt, {each.input, {Answer{each.answer}}}, [](const Trial& it) {
                return it.answer() != nullptr && !is_well_formed(it.input, it.answer()->text);
            })};
        std::size_t press = 0;
        for (const Choice& choice : choices_in(each.input, each.answer)) {
            Witness& witness = seen.try_emplace(choice, Witness{&each, press}).first->second;
            if (press < witness.press) witness = {&each, press};
            ++press;
        }
    }

    std::vector<Press> missed;
    std::multimap<std::size_t, Choice> wrong_sides;  // by how long they are to show
    std::multimap<std::size_t, Situation> contradictions;
    for (const auto& [choice, witness] : seen) {
        const Press right = press(choice.first);
        if (right.thumb == choice.second) continue;
        missed.push_back(right);
        if (right.reason == Reason::SideColumn) wrong_sides.emplace(witness.press, choice);
        if (const auto also = seen.find({choice.first, right.thumb}); also != seen.end())
            contradictions.emplace(witness.press + also->second.press, choice.first);
    }

    const auto sighting = [&](const Choice& it) { return shortened(attempt, it, seen.at(it)); };
    if (!wrong_sides.empty()) return WrongSide{sighting(wrong_sides.begin()->second)};
    if (contradictions.empty()) return shared_by(missed);
    const Situation situation = contradictions.begin()->second;
    return Contradiction{sighting({situation, Thumb::Left}), sighting({situation, Thumb::Right})};
}

}  // namespace keypad
