#include "problem/inputs.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <queue>
#include <random>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "problem/rules.hpp"

namespace keypad {

const std::vector<Route>& routes() {
    static const auto all = [] {
        std::vector<Route> found;
        for (const Hand hand : hands) {
            std::set<State> seen = {State{hand}};
            std::queue<std::pair<State, Input>> open;
            for (open.push({State{hand}, Input{{}, hand}}); !open.empty(); open.pop()) {
                const auto& [state, input] = open.front();
                for (const Key key : digits) {
                    found.push_back({{state, key}, input.then(key)});
                    const State next = press({state, key}).after();
                    if (seen.insert(next).second) open.push({next, input.then(key)});
                }
            }
        }
        std::ranges::sort(found, std::less{}, &Route::input);
        return found;
    }();
    return all;
}

std::vector<Input> every_input_up_to(std::size_t presses) {
    std::vector<Input> inputs = {{{}, Hand::Left}, {{}, Hand::Right}};
    for (std::size_t i = 0; inputs[i].keys.size() < presses; ++i)
        for (const Key key : digits) inputs.push_back(inputs[i].then(key));
    std::erase_if(inputs, [](const Input& input) { return input.keys.empty(); });
    std::sort(inputs.begin(), inputs.end());
    return inputs;
}

std::vector<Input> inputs_with_an_idle_thumb(std::size_t presses) {
    std::vector<Input> inputs;
    for (const auto& [parked, filler] : {std::pair{Key{3}, Key{7}}, {Key{1}, Key{9}}}) {
        std::vector<Key> keys(presses, filler);
        keys.front() = parked;
        keys.back() = Key{2};
        for (const Hand hand : hands) inputs.push_back({keys, hand});
    }
    return inputs;
}

// Plain % because the standard distributions differ from one library to the next.
Input random_input(std::mt19937& random, std::size_t presses, std::span<const Key> keys) {
    Input input{std::vector<Key>(presses), hands[random() % hands.size()]};
    for (Key& key : input.keys) key = keys[random() % keys.size()];
    return input;
}

}  // namespace keypad
