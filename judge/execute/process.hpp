// Child processes, and leaving nothing of them behind. All of keypad's use of processes is here.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace keypad {

using Seconds = std::chrono::duration<double>;
using Command = std::vector<std::string>;

// A temporary folder. While it lives, Ctrl-C and its kin make a waiting Process throw; the signal
// takes effect once the folder is gone.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    ~Scratch();

    std::string path(const std::string& name = "") const { return folder_ / name; }

private:
    std::filesystem::path folder_;
};

// A program with empty stdin, captured output and a socket on protocol::channel. It dies with this
// object, and so does all that it started.
class Process {
public:
    // `on_wait` is called several times a second while we wait for the program.
    Process(const Command& command, const Scratch& scratch, std::function<void()> on_wait);
    Process(const Process&) = delete;
    ~Process();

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
    std::function<void()> on_wait_;
    std::string printed_;
    bool flooded_ = false;
    bool output_open_ = true;
};

// How a process ended, from its waitpid status: "SIGSEGV (...)", "exit(0) ...".
std::string describe_status(int status);

}  // namespace keypad
