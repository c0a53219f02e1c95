#include "execute/signals.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace keypad {
namespace {

std::atomic<int> pending = 0;

// A signal that our parent ignores, as nohup does, stays ignored.
void handle_with(void (*handler)(int)) {
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT})
        if (std::signal(number, handler) == SIG_IGN) std::signal(number, SIG_IGN);
}

}  // namespace

DeferredSignals::DeferredSignals() {
    handle_with([](int number) { pending = number; });
}

DeferredSignals::~DeferredSignals() {
    handle_with(SIG_DFL);
    if (pending != 0) std::raise(pending);
}

void DeferredSignals::check() {
    if (pending != 0) throw Interrupted{};
}

}  // namespace keypad
