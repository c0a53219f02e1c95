// A second thread watches each call. It also reports a crash, since the thread that crashed may
// have no stack left, or a damaged heap.
#include "problem/guard.hpp"

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <initializer_list>
#include <ios>
#include <iostream>
#include <mutex>
#include <ostream>
#include <string>
#include <string_view>
#include <thread>

#include "problem/cases.hpp"
#include "problem/platform.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "problem/submission_words.hpp"

namespace keypad {
namespace {

constexpr std::chrono::milliseconds between_looks(10);
constexpr std::chrono::seconds time_to_report(10);
// A call that waits, as for the keyboard, uses no processor time. It gets this many limits.
constexpr int limits_of_waiting = 15;

struct LatestCall {
    std::mutex mutex;
    std::size_t number = 0;
    std::string_view file;
    Input input;
};

std::atomic<bool> is_in_a_call = false;
std::atomic<const Sentence*> sudden_end = nullptr;

void wait_for_the_report(const Sentence& cause) {
    if (!is_in_a_call) return;
    sudden_end = &cause;
    std::this_thread::sleep_for(time_to_report);
}

[[noreturn]] void give_up(const LatestCall& call, const Phrase& cause) {
    Guard::tell(say::did_not_return(std::string(call.file), cause, notation(call.input)));
    end_the_process(1);
}

[[noreturn]] void keep_watch(LatestCall& call) {
    std::size_t watched = 0;
    std::chrono::duration<double> start{};
    std::chrono::duration<double> waited{};
    for (;; waited += between_looks) {
        std::this_thread::sleep_for(between_looks);
        const std::scoped_lock lock(call.mutex);
        if (const Sentence* cause = sudden_end) give_up(call, (*cause)());
        if (!is_in_a_call || call.number != watched) {
            watched = call.number;
            start = processor_time();
            waited = {};
        }
        if (processor_time() - start > Guard::limit || waited > limits_of_waiting * Guard::limit)
            give_up(call, say::kept_running());
    }
}

LatestCall& start_watching() {
    static auto* const call = new LatestCall;  // never deleted, since the thread outlives main()
    on_a_crash([] { wait_for_the_report(say::crashed); });
    std::atexit([] { wait_for_the_report(say::called_exit); });
    std::thread(keep_watch, std::ref(*call)).detach();
    return *call;
}

int silences = 0;  // that are alive

template <class Action>
void for_each_stream(Action action) {
    for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) action(*stream);
    for (std::wostream* stream : {&std::wcout, &std::wcerr, &std::wclog}) action(*stream);
}

void flush_all_output() {
    for_each_stream([](auto& stream) { stream.flush(); });
    std::fflush(stdout);
    std::fflush(stderr);
}

}  // namespace

std::function<void(const Phrase&)> Guard::tell = [](const Phrase& message) {
    if (real_stderr() == nullptr) return;
    std::fprintf(real_stderr(), "%s\n", message.english.c_str());
    std::fflush(real_stderr());
};

Guard::Silence::Silence() {
    if (++silences == 1) {
        flush_all_output();
        drop_output();
    }
    // A failed stream does not even format a value, so prints cost almost no time.
    for_each_stream([](auto& stream) { stream.setstate(std::ios::badbit); });
}

Guard::Silence::~Silence() {
    if (--silences > 0) return;
    for_each_stream([](auto& stream) { stream.clear(); });
    flush_all_output();
    restore_output();
}

Guard::Guard(std::string_view file, const Input& input) {
    static LatestCall& call = start_watching();
    const std::scoped_lock lock(call.mutex);
    ++call.number;
    call.file = file;
    call.input = input;
    is_in_a_call = true;
}

Guard::~Guard() { is_in_a_call = false; }

}  // namespace keypad
