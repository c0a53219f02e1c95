// Child processes, and leaving nothing of them behind. All of keypad's use of processes is here.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "execute/scratch.hpp"

namespace keypad {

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
