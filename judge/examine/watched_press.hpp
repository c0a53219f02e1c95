// What an attempt did for the last key of an input: that run, less the run without that key.
#pragma once

#include <algorithm>
#include <cstddef>

#include "examine/watched.hpp"
#include "problem/rules.hpp"

namespace keypad {

struct WatchedPress {
    Input input;
    Watched before;  // the run without the last key
    Watched after;

    WatchedPress(const Input& whole, const Watch& watch)
        : input(whole),
          before(whole.keys.size() == 1 ? Watched{{""}, {}} : watch(earlier())),
          after(watch(whole)) {}

    Input earlier() const { return input.first(input.keys.size() - 1); }

    // How often the last key made that statement or comparison run.
    std::size_t times(std::size_t record) const {
        return after.times(record) - std::min(before.times(record), after.times(record));
    }
};

}  // namespace keypad
