#include <cstddef>
#include <functional>
#include <set>
#include <utility>
#include <vector>

#include "examine/attempt.hpp"
#include "examine/examine.hpp"
#include "problem/inputs.hpp"
#include "problem/rules.hpp"

namespace keypad {
namespace {

// Brute force while that is quick. After it: every situation, alone and with one more decision.
std::set<Input> short_inputs() {
    const std::vector<Input> all = every_input_up_to(3);
    std::set<Input> inputs(all.begin(), all.end());
    for (const Route& route : routes()) {
        inputs.insert(route.input);
        for (const Key key : middle_keys) inputs.insert(route.input.then(key));
    }
    return inputs;
}

Input without(Input input, std::size_t begin, std::size_t end) {
    input.keys.erase(input.keys.begin() + static_cast<std::ptrdiff_t>(begin),
                     input.keys.begin() + static_cast<std::ptrdiff_t>(end));
    return input;
}

struct Shrinker {
    const Attempt& attempt;
    std::function<bool(const Trial&)> shows;
    Trial best;
    bool given_up = best.hit_a_limit();

    std::size_t size() const { return best.input.keys.size(); }

    bool shows_too(const Input& input) {
        if (given_up || input.keys.empty()) return false;
        Trial trial = ask(attempt, input);
        given_up = trial.hit_a_limit();
        if (!shows(trial)) return false;
        best = std::move(trial);
        return true;
    }

    // Drops ever smaller stretches, until nothing more can go.
    void cut() {
        for (std::size_t before = 0; before != size();) {
            before = size();
            for (std::size_t step = size() / 2; step > 0; step /= 2)
                for (std::size_t at = 0; at + step <= size();)
                    if (!shows_too(without(best.input, at, at + step))) at += step;
        }
    }
};

}  // namespace

Trial cut(const Attempt& attempt, Trial trial, const std::function<bool(const Trial&)>& shows) {
    Shrinker search{attempt, shows, std::move(trial)};
    search.cut();
    return search.best;
}

Trial shrink(const Attempt& attempt, Trial failure) {
    const Verdict verdict = failure.verdict();
    Shrinker search{attempt, [=](const Trial& it) { return it.verdict() == verdict; },
                    std::move(failure)};
    search.cut();
    for (const Input& input : short_inputs()) {
        if (!(input < search.best.input)) break;
        if (search.shows_too(input)) search.cut();
    }
    return search.best;
}

}  // namespace keypad
