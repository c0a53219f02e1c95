// A learner's file, compiled with $CXX and $CXXFLAGS in a scratch folder.
#pragma once

#include <memory>
#include <stdexcept>

#include "execute/process.hpp"

namespace keypad {

struct CompileError {
    std::string message;  // the compiler's own; empty if all that is wrong is the signature
};

class Build {
public:
    // Throws CompileError if the file is at fault, and std::exception if anything else is.
    Build(const std::string& path, std::function<void()> on_wait);

    std::unique_ptr<Process> start_host() const;

    // A missing definition shows only when the host loads the library. This has the linker say so.
    [[noreturn]] void explain_load_failure(const std::string& loader_message) const;

    std::string warnings() const { return compile_alone().message; }

    // The compiler sees a copy, but its messages should name the learner's file.
    std::string with_their_name(std::string text) const;

private:
    struct Result {
        bool ok;
        std::string message;
    };

    Process compiler(const Command& arguments) const;
    Result finish(Process&& compiler) const;
    Result compile_alone() const;

    std::string name_;
    std::string source_;  // read before there is a folder to clean up, since stdin may block
    Scratch scratch_;
    Command command_;
    std::function<void()> on_wait_;
};

}  // namespace keypad
