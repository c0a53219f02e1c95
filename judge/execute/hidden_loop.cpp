// An optimiser may remove a loop that has no effect, or that ends only by overflow. A build that is
// told to keep every loop is still fast at real work, but it does not get through such a loop.
#include <optional>
#include <vector>

#include "examine/attempt.hpp"
#include "execute/execute.hpp"
#include "execute/process.hpp"
#include "problem/rules.hpp"

namespace keypad {
namespace {

constexpr Seconds time_for_all(2);  // no further input is started after this

// Its checks for overflow make real work slower, but far less than this.
Seconds time_to_finish(Seconds in_the_plain_build) {
    constexpr Seconds at_least(1.5);
    constexpr double slowdown = 10;
    return at_least + slowdown * in_the_plain_build;
}

// An overflow ends it with a signal. Any other crash happens in the plain build too.
bool stops_in_a_new_way(const Trial& trial, const Trial& plain) {
    if (trial.stop() == nullptr || plain.hit_a_limit()) return false;
    return plain.stop() == nullptr || plain.stop()->cause != trial.stop()->cause;
}

}  // namespace

std::optional<Trial> first_stop_with_every_loop(const Build& build, const Attempt& plain,
                                                const std::vector<Input>& inputs) {
    Program program(build, Build::Kind::WithEveryLoop, time_to_finish({}));
    const auto deadline = Clock::now() + time_for_all;
    for (const Input& input : inputs) {
        const auto start = Clock::now();
        if (start > deadline) break;
        const Trial usual = ask(plain, input);
        program.set_time_limit(time_to_finish(Clock::now() - start));
        const Trial trial = {input, program({input})};
        if (stops_in_a_new_way(trial, usual)) return trial;
    }
    return std::nullopt;
}

}  // namespace keypad
