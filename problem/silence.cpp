#include "problem/silence.hpp"

#include <cstdio>
#include <initializer_list>
#include <ios>
#include <iostream>
#include <ostream>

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

}  // namespace

void begin_silence() {
    if (++silences == 1) {
        flush_all_output();
        drop_output();
    }
    // A failed stream does not even format a value, so prints cost almost no time.
    for_each_stream([](auto& stream) { stream.setstate(std::ios::badbit); });
}

void end_silence() {
    if (--silences > 0) return;
    for_each_stream([](auto& stream) { stream.clear(); });
    flush_all_output();
    restore_output();
}

}  // namespace keypad
