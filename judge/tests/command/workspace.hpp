// Runs the real keypad command in an empty folder, and checks that it leaves nothing behind.
#pragma once

#include <gtest/gtest.h>
#include <sys/types.h>

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "support.hpp"

namespace keypad {

struct Result {
    int code;  // the exit code, or minus the signal
    std::string out;
    std::string err;

    std::string last_line() const { return out.substr(out.rfind('\n', out.size() - 2) + 1); }
};

// For a test that holds only for some compilers.
bool compiler_accepts(const std::string& text, const std::string& flags);

class Workspace : public testing::Test {
protected:
    using Arguments = std::vector<std::string>;

    void SetUp() override;
    void TearDown() override;

    void write(const std::string& name, const std::string& text) const;
    Result keypad(const Arguments& arguments) { return finish(start(arguments)); }

    // With far more time for the search than any machine needs, so that no test races the clock.
    Result judge_with_a_fix(Arguments arguments) {
        arguments.insert(arguments.begin(), {"judge", "--time-limit=50"});
        return keypad(arguments);
    }

    // stdout and stderr together, as a terminal receives them.
    std::string on_a_terminal(const Arguments& arguments);

    pid_t start(Arguments arguments, const std::string& terminal = "");
    Result finish(pid_t pid);

    std::filesystem::path folder;
    std::vector<std::pair<std::string, std::string>> environment;
    std::string input;
    bool killed_outright = false;  // and so unable to clean up

private:
    bool processes_end_within(int milliseconds) const;

    int lifeline_ = -1;  // a pipe that every descendant inherits, and closes only by ending
};

// A suite whose name starts like this is skipped where no sanitizer starts, as on some Macs.
using WithASanitizer = Workspace;

}  // namespace keypad
