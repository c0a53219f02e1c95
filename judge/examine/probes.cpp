// The inputs that the judge runs. The rules are a state machine, and tours check each transition.
#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <optional>
#include <random>
#include <set>
#include <utility>
#include <vector>

#include "examine/examine.hpp"
#include "problem/cases.hpp"
#include "problem/inputs.hpp"
#include "problem/rules.hpp"

namespace keypad {
namespace {

// Short, so that an attempt that crashes on long inputs has answered for every situation.
constexpr std::size_t tour_length = 90;

using Presses = std::vector<Key>;

// NOLINTNEXTLINE(misc-no-recursion): at most three deep
std::optional<Presses> telling_within(State one, State another, std::size_t presses) {
    if (one == another || presses == 0) return std::nullopt;
    for (const Key key : digits) {
        const Press first = press({one, key});
        const Press second = press({another, key});
        if (first.thumb != second.thumb) return Presses{key};
        if (auto rest = telling_within(first.after(), second.after(), presses - 1)) {
            rest->insert(rest->begin(), key);
            return rest;
        }
    }
    return std::nullopt;
}

// Suppose that in just one situation a thumb is left behind, lands on another key, or is moved
// in place of the other or with it. If any input shows that, one of the tours does.
class Tours {
public:
    Tours() {
        for (const Route& route : routes()) {
            const Press made = press(route.situation);
            const auto [before, key] = route.situation;
            std::set<State> wrong = {before.after(other(made.thumb), key),
                                     made.after().after(other(made.thumb), key)};
            for (const Key landing : all_keys) wrong.insert(before.after(made.thumb, landing));
            for (const State lands : wrong)
                if (telling_key(made.after(), lands)) unexposed_[route.situation].insert(lands);
        }
    }

    std::vector<Input> all() {
        std::vector<Input> inputs;
        for (const Route& route : routes())
            while (unexposed_.contains(route.situation)) inputs.push_back(tour_from(route.input));
        return inputs;
    }

private:
    // A fault that has struck in this tour, and has not yet changed a letter.
    struct Stray {
        Situation faulty;
        State lands;
        State now;
    };

    // The first of the fewest presses that give different letters. Three are enough where any are.
    std::optional<Key> telling_key(State one, State another) {
        const auto [known, is_new] = telling_.try_emplace({one, another});
        for (std::size_t presses = 1; is_new && presses <= 3 && !known->second; ++presses)
            if (const auto keys = telling_within(one, another, presses))
                known->second = keys->front();
        return known->second;
    }

    Input tour_from(const Input& start) {
        state_ = {start.hand};
        strays_.clear();
        for (const Key key : start.keys) step(key);
        Input tour = start;
        while (const std::optional<Key> key = next_key(tour.keys.size() < tour_length)) {
            step(*key);
            tour.keys.push_back(*key);
        }
        return tour;
    }

    // Exposes what has struck, and then heads for the nearest situation with faults left.
    std::optional<Key> next_key(bool go_further) {
        for (const Stray& stray : strays_)
            if (const auto key = telling_key(state_, stray.now)) return key;
        if (!go_further) return std::nullopt;

        std::vector<std::pair<State, std::optional<Key>>> open = {{state_, std::nullopt}};
        std::set<State> seen = {state_};
        for (std::size_t i = 0; i < open.size(); ++i) {
            const auto [state, first_key] = open[i];
            for (const Key key : digits) {
                if (unexposed_.contains({state, key})) return first_key.value_or(key);
                const State next = press({state, key}).after();
                if (seen.insert(next).second) open.emplace_back(next, first_key.value_or(key));
            }
        }
        return std::nullopt;
    }

    void step(Key key) {
        const Press right = press({state_, key});
        if (const auto faults = unexposed_.find(right.situation); faults != unexposed_.end())
            for (const State lands : faults->second)
                if (std::ranges::none_of(strays_, [&](const Stray& stray) {
                        return stray.faulty == right.situation && stray.lands == lands;
                    }))
                    strays_.push_back({right.situation, lands, state_});

        state_ = right.after();
        for (Stray& stray : strays_) {
            const Press made = press({stray.now, key});
            stray.now = made.situation == stray.faulty ? stray.lands : made.after();
            if (made.thumb == right.thumb) continue;
            unexposed_[stray.faulty].erase(stray.lands);
            if (unexposed_[stray.faulty].empty()) unexposed_.erase(stray.faulty);
            stray.now = state_;
        }
        std::erase_if(strays_, [&](const Stray& stray) { return stray.now == state_; });
    }

    std::map<Situation, std::set<State>> unexposed_;  // where the thumbs may wrongly end up
    std::map<std::pair<State, State>, std::optional<Key>> telling_;
    State state_{};
    std::vector<Stray> strays_;
};

}  // namespace

std::vector<Input> probes(std::vector<Input> extra) {
    std::vector<Input> inputs = std::move(extra);
    for (const CaseFile& file : project_cases()) file.add_inputs_to(inputs);
    static const std::vector<Input> tours = Tours().all();
    inputs.insert(inputs.end(), tours.begin(), tours.end());

    // Middle keys are where the decisions are, so some inputs have nothing else.
    std::mt19937 random(67256);
    for (const std::size_t size : {2, 3, 4, 8, 16, 32, 64, 128, 256, 512, 999, 1000}) {
        for (int i = 0; i < 2; ++i) inputs.push_back(random_input(random, size));
        inputs.push_back(random_input(random, size, middle_keys));
    }
    std::ranges::move(inputs_with_an_idle_thumb(max_presses), std::back_inserter(inputs));

    std::sort(inputs.begin(), inputs.end());
    inputs.erase(std::unique(inputs.begin(), inputs.end()), inputs.end());
    return inputs;
}

std::vector<Input> sample_of(const std::vector<Input>& probes) {
    constexpr std::size_t size = 30;
    std::vector<Input> sample;
    for (std::size_t i = 0; i < size; ++i)
        sample.push_back(probes[i * (probes.size() - 1) / (size - 1)]);
    official_examples().add_inputs_to(sample);
    std::ranges::move(inputs_with_an_idle_thumb(max_presses), std::back_inserter(sample));
    std::sort(sample.begin(), sample.end());
    return sample;
}

}  // namespace keypad
