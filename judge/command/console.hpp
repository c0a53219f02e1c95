// The command's two ends, which differ on Windows: its arguments, and the terminal.
#pragma once

#include <chrono>
#include <cstdio>
#include <optional>
#include <string>
#include <vector>

#include "report/page.hpp"
#include "words/sentence.hpp"

namespace keypad {

struct Options {
    enum class Action { Compare, Trace, Judge, Help, Version };

    Action action = Action::Help;
    std::vector<std::string> operands;
    std::optional<std::string> traced_file;  // taken off the operands
    std::vector<std::string> case_files;
    bool all = false;
    std::optional<double> time_limit_seconds;
};

// Apart from the rest, so that a fault in the rest is told in the right language.
Language parse_language(const std::vector<std::string>& arguments);

Options parse_options(const std::vector<std::string>& arguments);

// In UTF-8, without the program's name.
std::vector<std::string> arguments_of(int argc, char** argv);

// Whether it is a terminal that takes escape codes.
bool is_terminal(std::FILE* stream);

// Writes UTF-8, whatever the console's code page.
bool write(std::FILE* stream, const std::string& text);

// A line that shows a slow run to be alive, and wipes itself away.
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
