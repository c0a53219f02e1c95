// What keypad and the host say to each other. Plain arrays, because the host is compiled at every
// run and so keeps to light headers.
// NOLINTBEGIN(modernize-avoid-c-arrays)
#pragma once

#include <cstddef>

namespace keypad::protocol {

constexpr int channel = 3;  // a socket, since stdout belongs to the learner
constexpr long memory_limit_mebibytes = 1024;

struct Call {
    std::size_t presses;
    char keys[1000];
    char hand[6];
};

struct Request {
    std::size_t count;
    Call calls[2];
};

// Swelling, sent on passing a sixteenth of the memory limit, comes ahead of the real reply.
enum class Event : int { Died, Loaded, Unloadable, Returned, Threw, Swelling, OutOfMemory };

struct Reply {
    Event event;
    int status;        // from waitpid
    std::size_t size;  // of the whole text, which may not fit
    char text[6144];   // the answer, what was thrown, or on loading the compiler's name
};

}  // namespace keypad::protocol
// NOLINTEND(modernize-avoid-c-arrays)
