// Makes an attempt out of a learner's file. Needs POSIX.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "examine/attempt.hpp"
#include "examine/watched.hpp"
#include "execute/diagnostics.hpp"
#include "execute/host/protocol.hpp"
#include "execute/process.hpp"
#include "fix/bench.hpp"
#include "problem/files.hpp"
#include "problem/rules.hpp"
#include "source/compile_error.hpp"
#include "source/source.hpp"

namespace keypad {

// The files of host/, which are built into keypad by embed.cmake.
std::vector<EmbeddedFile> embedded_host();

// A learner's file, compiled twice at once with $CXX and $CXXFLAGS in a scratch folder.
class Build {
public:
    // The plain build gives the verdict. The checked one has sanitizers and library assertions.
    // The switched one is the search's. One more is optimised, but keeps every endless loop.
    enum class Kind : std::uint8_t { Plain, Checked, Switched, WithEveryLoop };

    // Returns with the compilers running.
    explicit Build(const Source& source, std::chrono::seconds limit = std::chrono::seconds(60));

    // The same for another text, in place of the first.
    void start(const std::string& text);

    // As Bench::build.
    std::optional<Blame> build_switched(const std::string& text, bool clang);

    // Throws CompileError if the file is at fault, and a Refusal if anything else is.
    void finish_plain();

    // False if this compiler cannot make it, or if it has been given up.
    bool finish_checked();
    void give_up_checking() { has_sanitizers_ = false; }

    // Builds the checked one again, so that it runs on after a complaint. False if it cannot.
    bool rebuild_to_run_on() const;

    // False if this compiler cannot.
    bool build_with_every_loop() const;

    // Starts the checked build of the learner's file again, with 0 in each unset variable.
    // False if this compiler cannot fill them.
    bool restart_with_zeros(bool clang);

    std::string name() const;
    std::vector<Hazard> warnings() const;
    std::unique_ptr<Process> start_host(Kind kind) const;

    // The compiler sees a copy, but its messages should name the learner's file.
    std::string with_their_name(std::string text) const;

private:
    struct Result {
        bool ok;
        std::string message;
    };

    struct Compilers {
        std::unique_ptr<Process> library;
        std::unique_ptr<Process> host;
    };

    std::unique_ptr<Process> compiler(const Command& arguments, const Command& defaults = {}) const;
    std::unique_ptr<Process> checked_library(const Command& extra) const;
    Command filling_flags() const;
    Result finish(std::unique_ptr<Process> compiler) const;
    CompileError explain(const std::string& message) const;

    const Source& source_;
    std::chrono::seconds limit_;
    Scratch scratch_;
    Compilers plain_;
    Compilers checked_;
    std::string text_;  // that was last started
    std::string messages_;

    // Each is assumed until a build shows otherwise.
    bool has_sanitizers_ = true;
    bool fills_unset_values_ = true;  // so that none is 0 by luck; g++ 11 cannot
};

// A built file as an Attempt: sends calls to the host, and reads how they ended.
class Program {
public:
    Program(const Build& build, Build::Kind kind, Seconds time_limit)
        : build_(build), kind_(kind), time_limit_(time_limit) {}

    Outcome operator()(const std::vector<Input>& calls);  // without what it prints to stdout

    void set_time_limit(Seconds limit) { time_limit_ = limit; }

    // Runs a trial again, for a report that shows what it prints.
    void add_prints(Trial& trial);

    // As the host names it, once it has run: "g++ 12.2".
    const std::string& compiler() const { return compiler_; }

private:
    Outcome run(const protocol::Request& request, Seconds limit);
    Outcome await(Seconds limit);

    const Build& build_;
    Build::Kind kind_;
    Seconds time_limit_;
    std::unique_ptr<Process> host_;
    std::string compiler_;
    Outcome start_;  // how the building of their globals went
};

// The first of the inputs on which the build with every loop hangs or overflows, although the plain
// build does not. After a few seconds, the rest are not tried.
std::optional<Trial> first_stop_with_every_loop(const Build& build, const Attempt& plain,
                                                const std::vector<Input>& inputs);

// The loop that the unoptimised code is stuck in on this input: a HiddenLoop, or a SlowLoop.
using FindStuckLoop = std::function<std::optional<Hazard>(const Input&)>;

struct Checked {
    // What the checked build complains of, that it does not finish, or that its answers differ from
    // the plain build's. Nothing if it could not be built, did not start, or stopped with no cause.
    std::optional<std::vector<Hazard>> complaints = {};
    std::optional<std::set<Input>> had_time_only_for = {};
};

// If there is no time for all the inputs, it runs the first few and the last few.
Checked check(Build& build, const Attempt& plain, const std::vector<Input>& inputs,
              const FindStuckLoop& find_stuck_loop = {});

// The switched build, on all cores.
class SwitchedProgram : public Bench {
public:
    struct Setup {
        bool clang;
        bool process_per_input;
        Seconds time;                // for all its runs
        std::vector<Input> typical;  // to measure its fuel on; a short one comes first
    };

    SwitchedProgram(Build& build, Setup setup) : build_(build), setup_(std::move(setup)) {}

    std::optional<Blame> build(const std::string& text, std::size_t records) override;
    std::vector<Answers> run(const std::vector<Switches>& settings,
                             const std::vector<Input>& inputs) override;
    Watched watch(const Switches& switches, const std::vector<Input>& inputs) override;
    bool expired() const override { return Clock::now() >= deadline_; }

    // With no edit, and with this much fuel from now on. Slow statements are stopped sooner.
    Watched watch_up_to(const Input& input, long statements);

    // Starts afresh, with this much time.
    void restart(Seconds time);

private:
    // How many statements may run.
    struct Fuel {
        long for_a_call = 0;
        long for_a_press = 0;
        long most_ticks = std::numeric_limits<long>::max();
    };

    void measure_fuel();
    void share_out(std::size_t jobs, const std::function<void(Process&, std::size_t)>& job);
    Watched ask(Process& host, const Switches& switches, std::span<const Input> inputs,
                std::size_t records) const;

    Build& build_;
    Setup setup_;
    std::size_t records_ = 0;
    Fuel fuel_;
    std::chrono::time_point<Clock, Seconds> deadline_;
    std::vector<std::unique_ptr<Process>> hosts_;
};

protocol::Request request_for(std::span<const Input> calls);

}  // namespace keypad
