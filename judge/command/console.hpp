// The command's two ends, which differ on Windows: its arguments, and the terminal.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdio>
#include <optional>
#include <ostream>
#include <sstream>
#include <string>
#include <vector>

#include "command/pipeline.hpp"
#include "problem/platform.hpp"
#include "problem/sentence.hpp"
#include "report/page.hpp"
#include "words/reports.hpp"

namespace keypad {

struct Options {
    enum class Action { Compare, Trace, Judge, Help, Version };

    Action action = Action::Help;
    std::vector<std::string> operands;
    std::optional<std::string> traced_file;  // taken off the operands
    std::vector<std::string> case_files;
    std::optional<std::string> fixed_copy;
    bool all = false;
    bool no_fix = false;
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

// Holds what is written until it is flushed, which must be between whole letters.
class StandardOutput : public std::stringbuf {
    int sync() override {
        const bool written = write(real_stdout(), str());
        str("");
        return written ? 0 : -1;
    }
};

// A line that shows a slow run to be alive, and wipes itself away.
class Progress {
public:
    Progress(const Page& terminal, std::size_t files) : terminal_(terminal), files_(files) {}
    Progress(const Progress&) = delete;
    ~Progress() {
        if (shown_) terminal_.out << "\r\033[K" << std::flush;
    }

    void show(const Stage& stage) {
        if (Clock::now() < start_ + std::chrono::seconds(1)) return;
        std::string text =
            terminal_.word(stage.cases == 0 ? say::compiling : say::running, stage.cases.load());
        if (stage.seeking_a_fix) text = terminal_.word(say::seeking_a_fix);
        if (files_ > 1) text = terminal_.word(say::files_done, stage.files_done.load(), files_);
        terminal_.out << "\r\033[K" << text << std::flush;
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
