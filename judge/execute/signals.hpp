// Lets Ctrl-C and its kin wait until keypad has cleaned up.
#pragma once

#include <exception>

namespace keypad {

// While one lives, such a signal only makes check() throw. It takes effect when this is destroyed.
class DeferredSignals {
public:
    struct Interrupted : std::exception {};

    DeferredSignals();
    DeferredSignals(const DeferredSignals&) = delete;
    ~DeferredSignals();

    static void check();
};

}  // namespace keypad
