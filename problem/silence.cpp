#include "problem/silence.hpp"

#include <cstdio>
#include <initializer_list>
#include <ios>
#include <iostream>
#include <ostream>
#include <streambuf>

#include "problem/platform.hpp"

namespace keypad {
namespace {

int silences = 0;  // that have begun, and not yet ended

template <class Action>
void for_each_stream(Action action) {
    for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) action(*stream);
    for (std::wostream* stream : {&std::wcout, &std::wcerr, &std::wclog}) action(*stream);
}

void flush_all_output() {
    for_each_stream([](auto& stream) { stream.flush(); });
    std::fflush(stdout);
    std::fflush(stderr);
}

// The first call must come before any submission runs, and so may come before main().
std::streambuf* original_buffer_of_cout() {
    static std::streambuf* const buffer = [] {
        static const std::ios::Init builds_the_streams;
        std::ios::sync_with_stdio(false);  // if a submission did this, it would destroy the buffer
        return std::cout.rdbuf();
    }();
    return buffer;
}

// A submission may have given cout the buffer of a file, which may be gone by now.
void reset_the_streams() {
    std::streambuf* const buffer = original_buffer_of_cout();
    for_each_stream([](auto& stream) { stream.exceptions(std::ios::goodbit); });
    std::cout.rdbuf(buffer);
    for_each_stream([](auto& stream) { stream.clear(); });
}

}  // namespace

void begin_silence() {
    reset_the_streams();
    if (++silences == 1) {
        flush_all_output();
        drop_output();
    }
    // A failed stream does not even format a value, so prints cost almost no time.
    for_each_stream([](auto& stream) { stream.setstate(std::ios::badbit); });
}

void end_silence() {
    if (--silences > 0) return;
    reset_the_streams();
    flush_all_output();
    restore_output();
}

}  // namespace keypad
