// Times each submission in turns with a textbook loop, so a busy machine slows both alike.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include "problem/inputs.hpp"
#include "problem/rules.hpp"
#include "problem/submissions.hpp"
#include "stopwatch.hpp"
#include "yardsticks.hpp"

namespace keypad {
namespace {

struct Arguments {
    std::vector<int> numbers;
    std::string hand;
};

// At least 1,000 inputs and 200,000 presses, or the branch predictor learns them.
std::vector<Arguments> random_arguments(std::size_t size) {
    std::mt19937 random(67256);
    std::vector<Arguments> all(std::max<std::size_t>(1000, 200000 / size));
    for (Arguments& each : all) {
        const Input input = random_input(random, size);
        if (answer_of(baseline_solution, input) != right_answer(input))
            throw std::logic_error("the baseline is wrong");
        each = {numbers_of(input), name(input.hand)};
    }
    return all;
}

void call(benchmark::State& state, Solution* solution) {
    const std::vector<Arguments> inputs = random_arguments(state.range(0));
    const auto pass = [&](Solution* timed) {
        return seconds_for([&] {
            for (const auto& [numbers, hand] : inputs)
                benchmark::DoNotOptimize(timed(numbers, hand));
        });
    };
    double baseline = 0;
    double ours = 0;
    while (state.KeepRunningBatch(std::ssize(inputs))) {
        baseline += pass(baseline_solution);
        const double seconds = pass(solution);
        state.SetIterationTime(seconds);
        ours += seconds;
    }
    state.counters["speedup"] = baseline / ours;
}

void at_each_length(benchmark::internal::Benchmark* timed) {
    timed->Arg(10)->Arg(100)->Arg(1000)->UseManualTime();
}

BENCHMARK_CAPTURE(call, baseline, baseline_solution)->Apply(at_each_length);
BENCHMARK_CAPTURE(call, naive, naive_solution)->Apply(at_each_length);
BENCHMARK_CAPTURE(call, plain, plain_solution)->Apply(at_each_length);
#ifdef KEYPAD_HAS_PRECOMPUTED
BENCHMARK_CAPTURE(call, precomputed, precomputed_solution)->Apply(at_each_length);
#endif
BENCHMARK_CAPTURE(call, letter_by_letter, letter_by_letter)->Apply(at_each_length);

}  // namespace
}  // namespace keypad
