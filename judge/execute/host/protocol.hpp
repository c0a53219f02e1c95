// What keypad and the host say to each other. Plain arrays, because the host is compiled at every
// run and so keeps to light headers.
// NOLINTBEGIN(modernize-avoid-c-arrays)
#pragma once

#include <cstddef>

#include "switches.hpp"

namespace keypad::protocol {

constexpr int channel = 3;  // a socket, since stdout belongs to the learner
constexpr long memory_limit_mebibytes = 1024;

constexpr char end_of_answer = '\x1E';  // where a request with switches gets every call's answer

struct Request {
    std::size_t size;
    char calls[2048];   // each is its keys, as the bytes 0 to 9, and then 'l' or 'r' for its hand
    bool shows_prints;  // if not, they are buffered or thrown away, which is far quicker
    bool is_on[sizeof KeypadBoard::is_on];
    long fuel;
    long most_ticks;      // of 10 ms of processor time, however much fuel is left
    std::size_t records;  // how many of them are to follow the reply
};

// Swelling, sent for each sixteenth of the memory limit, comes ahead of the real reply.
enum class Event : int {
    Died,
    Started,
    Loaded,
    Unloadable,
    Returned,
    Threw,
    Swelling,
    OutOfMemory
};

struct Reply {
    Event event;
    int status;        // from waitpid
    std::size_t size;  // of the whole text, which may not fit
    char text[6144];   // the answer, what was thrown, or at the start the compiler's name
};

}  // namespace keypad::protocol
// NOLINTEND(modernize-avoid-c-arrays)
