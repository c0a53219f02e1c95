// A line that shows a slow run to be alive, and wipes itself away.
#pragma once

#include <chrono>

#include "report/page.hpp"

namespace keypad {

class Progress {
public:
    Progress(const Page& terminal, std::size_t files) : terminal_(terminal), files_(files) {}
    Progress(const Progress&) = delete;
    ~Progress() {
        if (shown_) terminal_.out << "\r\033[K" << std::flush;
    }

    void show(std::size_t files_done, std::size_t cases) {
        if (Clock::now() < start_ + std::chrono::seconds(1)) return;
        const std::string stage =
            files_ > 1 ? terminal_.word(say::files_done, files_done, files_)
                       : terminal_.word(cases == 0 ? say::compiling : say::running, cases);
        terminal_.out << "\r\033[K" << stage << std::flush;
        shown_ = true;
    }

private:
    using Clock = std::chrono::steady_clock;

    Page terminal_;
    std::size_t files_;
    Clock::time_point start_ = Clock::now();
    bool shown_ = false;
};

}  // namespace keypad
