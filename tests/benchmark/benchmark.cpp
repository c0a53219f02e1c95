// Every ratio is of two things timed in turns, so a busy machine slows both alike.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <fstream>

#include "execute/process.hpp"
#include "rules/inputs.hpp"
#include "yardsticks.hpp"

namespace keypad {
namespace {

template <class Work>
double seconds_for(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return Seconds(std::chrono::steady_clock::now() - start).count();
}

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

void judge(benchmark::State& state, const char* file, bool right, const char* option) {
    const std::string path = std::string(KEYPAD_SOURCE_DIR "/") + file;
    const Scratch scratch;
    std::ofstream(scratch.path("alone.cpp")) << std::ifstream(path).rdbuf() << "int main() {}\n";
    const auto run = [&](const Command& command, bool succeeds) {
        return seconds_for([&] {
            if (Process(command, scratch).succeeds(Seconds(60)) != succeeds)
                throw std::runtime_error(command[0] + " failed");
        });
    };
    setenv("CXX", KEYPAD_COMPILER, 1);
    double building = 0;
    double judging = 0;
    while (state.KeepRunning()) {
        building += run({KEYPAD_COMPILER, "-std=c++20", "-O2", scratch.path("alone.cpp"), "-o",
                         scratch.path("alone")},
                        true);
        const double seconds = run({KEYPAD_COMMAND, "judge", option, path}, right);
        state.SetIterationTime(seconds);
        judging += seconds;
    }
    state.counters["builds"] = judging / building;
}

void at_each_length(benchmark::internal::Benchmark* timed) {
    timed->Arg(10)->Arg(100)->Arg(1000)->UseManualTime();
}

void five_times(benchmark::internal::Benchmark* timed) {
    timed->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(call, baseline, baseline_solution)->Apply(at_each_length);
BENCHMARK_CAPTURE(call, naive, naive_solution)->Apply(at_each_length);
BENCHMARK_CAPTURE(call, plain, plain_solution)->Apply(at_each_length);
BENCHMARK_CAPTURE(call, precomputed, precomputed_solution)->Apply(at_each_length);
BENCHMARK_CAPTURE(call, letter_by_letter, letter_by_letter)->Apply(at_each_length);
// clang-format off
BENCHMARK_CAPTURE(judge, plain, "solution/solution.cpp", true, "--")->Apply(five_times);
BENCHMARK_CAPTURE(judge, small, "judge/tests/data/styles/table.cpp", true, "--")->Apply(five_times);
BENCHMARK_CAPTURE(judge, hint_naive, "naive_50pt/solution.cpp", false, "--no-fix")->Apply(five_times);
BENCHMARK_CAPTURE(judge, hint_pair, "judge/tests/data/attempts/two_mistakes.cpp", false, "--no-fix")->Apply(five_times);
BENCHMARK_CAPTURE(judge, fix_naive, "naive_50pt/solution.cpp", false, "--")->Apply(five_times);
BENCHMARK_CAPTURE(judge, fix_start, "judge/tests/data/attempts/right_starts_on_zero.cpp", false, "--")->Apply(five_times);
BENCHMARK_CAPTURE(judge, fix_copies, "judge/tests/data/attempts/squares_in_every_block.cpp", false, "--")->Apply(five_times);
BENCHMARK_CAPTURE(judge, fix_pair, "judge/tests/data/attempts/two_mistakes.cpp", false, "--")->Apply(five_times);
BENCHMARK_CAPTURE(judge, fix_three, "judge/tests/data/attempts/three_slips.cpp", false, "--")->Apply(five_times);
// clang-format on

}  // namespace
}  // namespace keypad
