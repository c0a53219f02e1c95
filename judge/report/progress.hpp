// A line that shows a slow run to be alive, and wipes itself away.
#pragma once

#include <chrono>
#include <ostream>

#include "cases/notation.hpp"

namespace keypad {

class Progress {
public:
    // Shows nothing if `terminal` is null.
    explicit Progress(std::ostream* terminal) : terminal_(terminal) {}
    Progress(const Progress&) = delete;
    ~Progress() {
        if (shown_) *terminal_ << "\r\033[K" << std::flush;
    }

    void count_case() { ++cases_; }

    void show() {
        if (terminal_ == nullptr || Clock::now() < next_) return;
        next_ = Clock::now() + std::chrono::milliseconds(100);
        *terminal_ << "\r\033[K" << (cases_ == 0 ? "compiling" : "running case " + count(cases_))
                   << std::flush;
        shown_ = true;
    }

private:
    using Clock = std::chrono::steady_clock;

    std::ostream* terminal_;
    Clock::time_point next_ = Clock::now() + std::chrono::seconds(1);
    std::size_t cases_ = 0;
    bool shown_ = false;
};

}  // namespace keypad
