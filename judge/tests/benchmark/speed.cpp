// Times a report in turns with one plain build of its file, so a busy machine slows both alike.
#include <benchmark/benchmark.h>

#include <fstream>
#include <stdexcept>
#include <string>

#include "execute/process.hpp"
#include "stopwatch.hpp"

namespace keypad {
namespace {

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

void five_times(benchmark::internal::Benchmark* timed) {
    timed->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);
}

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
BENCHMARK_CAPTURE(judge, fix_original, "judge/tests/data/attempts/neighbour_as_long_as_the_original.cpp", false, "--")->Apply(five_times);
// clang-format on

}  // namespace
}  // namespace keypad
