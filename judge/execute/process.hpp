// Child processes and temporary files, and leaving nothing of them behind.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstddef>
#include <exception>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace keypad {

// A temporary folder, which goes with all that is in it.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    ~Scratch();

    std::string path(const std::string& name = "") const { return folder_ / name; }
    void write(const std::string& name, const std::string& text) const;

private:
    std::filesystem::path folder_;
};

// Lets Ctrl-C and its kin wait until keypad has cleaned up. While one lives, such a signal only
// makes check() throw. It takes effect when this is destroyed.
class DeferredSignals {
public:
    struct Interrupted : std::exception {};

    DeferredSignals();
    DeferredSignals(const DeferredSignals&) = delete;
    ~DeferredSignals();

    static void check();
};

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;
using Command = std::vector<std::string>;

// A program with empty stdin, captured output and a socket on protocol::channel. It dies with this
// object, and so does all that it started.
class Process {
public:
    Process(const Command& command, const Scratch& scratch);
    Process(const Process&) = delete;
    ~Process();

    // Lets other processes go first.
    void give_way() const;

    void send(std::span<const std::byte> message) const;

    enum class Wait { Received, Closed, TimedOut };
    Wait receive(std::span<std::byte> message, Seconds limit);

    // Waits for the program to end. Nothing if it does not in time.
    std::optional<bool> succeeds(Seconds limit);

    // stdout and stderr since the last call. A flood keeps its start and its end.
    std::string take_output();

private:
    struct Descriptor {
        int number = -1;
        ~Descriptor();
    };

    bool wait_for(int descriptor, int milliseconds);
    bool read_output();

    Descriptor output_;
    Descriptor channel_;
    pid_t pid_ = 0;
    std::string printed_;
    bool flooded_ = false;
    bool output_open_ = true;
};

}  // namespace keypad
