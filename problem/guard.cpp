// A second thread watches each call. It also reports a crash, since the thread that crashed may
// have no stack left, or a damaged heap.
#include "problem/guard.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdlib>
#include <functional>
#include <string>
#include <string_view>
#include <thread>

#include "problem/excerpt.hpp"
#include "problem/platform.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "problem/submission_words.hpp"

namespace keypad {
namespace {

constexpr std::chrono::milliseconds between_looks(10);
constexpr std::chrono::seconds time_to_report(10);
// A call that waits, as for the keyboard, uses no processor time. So it has a limit of its own.
constexpr int longest_wait_in_time_limits = 15;

// None of this is on the heap or the stack, which a submission may damage. The watcher reads it
// only once the calling thread is stuck or has crashed.
struct LatestCall {
    std::string_view file;
    std::array<Key, max_presses> keys;
    std::size_t presses;
    Hand hand;

    Phrase input() const { return brief({{keys.data(), keys.data() + presses}, hand}); }
};

LatestCall latest;
std::string_view first_file;
std::atomic<std::size_t> calls = 0;
std::atomic<bool> is_in_a_call = false;
std::atomic<bool> is_watching = false;
std::atomic<bool> has_crashed = false;
std::atomic<bool> has_called_exit = false;

[[noreturn]] void give_up(const Phrase& message) {
    Guard::tell(message);
    end_the_process(1);
}

Phrase did_not_return(const Sentence& cause) {
    return say::did_not_return(std::string(latest.file), cause(), latest.input());
}

// Damage to memory can show much later, even in a call of another file. Our programs call the
// owner's solution first, so the first file leads.
Phrase crash_report() {
    const Phrase last_call = latest.file == first_file
                                 ? say::last_input(latest.input())
                                 : say::last_call(std::string(latest.file), latest.input());
    return say::crashed(std::string(first_file), last_call);
}

[[noreturn]] void keep_watch() {
    is_watching = true;
    std::size_t watched = 0;
    std::chrono::duration<double> start{};
    std::chrono::duration<double> waited{};
    for (;; waited += between_looks) {
        std::this_thread::sleep_for(between_looks);
        if (has_crashed) give_up(crash_report());
        if (has_called_exit) give_up(did_not_return(say::called_exit));
        if (!is_in_a_call || calls != watched) {
            watched = calls;
            start = processor_time();
            waited = {};
        }
        if (processor_time() - start > Guard::limit) give_up(did_not_return(say::kept_running));
        if (waited > longest_wait_in_time_limits * Guard::limit)
            give_up(did_not_return(say::kept_waiting));
    }
}

void start_watching() {
    on_a_crash([] {
        has_crashed = true;
        std::this_thread::sleep_for(time_to_report);
    });
    std::atexit([] {
        if (!is_in_a_call) return;
        has_called_exit = true;
        std::this_thread::sleep_for(time_to_report);
    });
    std::thread(keep_watch).detach();
    while (!is_watching) std::this_thread::yield();  // a thread needs a sound heap to start
}

}  // namespace

std::function<void(const Phrase&)> Guard::tell = [](const Phrase& message) {
    write_to_real_stderr(message.english + '\n');
};

Guard::Guard(std::string_view file, const Input& input) {
    latest.file = file;
    latest.presses = std::min(input.keys.size(), max_presses);
    std::copy_n(input.keys.begin(), latest.presses, latest.keys.begin());
    latest.hand = input.hand;
    if (++calls == 1) {
        first_file = file;
        start_watching();
    }
    is_in_a_call = true;
}

Guard::~Guard() { is_in_a_call = false; }

}  // namespace keypad
