#include "examine/probes.hpp"

#include <algorithm>
#include <queue>
#include <set>

#include "cases/cases.hpp"
#include "rules/inputs.hpp"

namespace keypad {
namespace {

// A thumb left behind gives no wrong letter until later. This plays on with the true thumbs and
// the misplaced ones side by side, until the two choose differently.
Input revealed(const Route& route) {
    using Pair = std::pair<State, State>;
    const Pair start = {press(route.situation).after(), route.situation.state};
    std::set<Pair> seen = {start};
    std::queue<std::pair<Pair, Input>> open;
    for (open.push({start, route.input}); !open.empty(); open.pop()) {
        const auto& [states, input] = open.front();
        for (const Key key : digits) {
            const Press right = press({states.first, key});
            const Press faulty = press({states.second, key});
            if (right.thumb != faulty.thumb) return input.then(key);
            const bool stuck_again = faulty.situation == route.situation;
            const Pair next = {right.after(), stuck_again ? states.second : faulty.after()};
            if (next.first != next.second && seen.insert(next).second)
                open.push({next, input.then(key)});
        }
    }
    return route.input;  // no press can show it
}

}  // namespace

std::vector<Input> probes(std::vector<Input> extra) {
    std::vector<Input> inputs = std::move(extra);
    for (const CaseFile& file : project_cases())
        for (const Case& each : file.cases) inputs.push_back(each.input);
    for (const Route& route : routes()) inputs.push_back(revealed(route));

    // Middle keys are where the decisions are, so some inputs have nothing else.
    std::mt19937 random(67256);
    for (const std::size_t size : {8, 12, 16, 24, 32, 64, 128, 256, 512, 999, 1000}) {
        for (int i = 0; i < 4; ++i) inputs.push_back(random_input(random, size));
        inputs.push_back(random_input(random, size, middle_keys));
    }

    std::sort(inputs.begin(), inputs.end());
    inputs.erase(std::unique(inputs.begin(), inputs.end()), inputs.end());
    return inputs;
}

}  // namespace keypad
