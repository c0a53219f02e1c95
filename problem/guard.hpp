// A submission is linked into our programs, so its crash or its endless loop would take them along
// with no word. The guard says which file it was, and on which input. It also drops what the
// submission prints.
#pragma once

#include <chrono>
#include <functional>
#include <string_view>

#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "problem/silence.hpp"

namespace keypad {

// Lives for one call of a submission. If that call does not return, the program says so and exits
// with 1. It does the same after any later crash, since the call may have damaged memory.
// Only one thread may make such calls, and `file` must last until the program ends.
class Guard {
public:
    // While one lives, all that is printed to stdout and stderr is dropped. Each call has one. To
    // start it takes longer than a short call, so put another around a long series of calls.
    class Silence {
    public:
        Silence() { begin_silence(); }
        Silence(const Silence&) = delete;
        ~Silence() { end_silence(); }
    };

    Guard(std::string_view file, const Input& input);
    Guard(const Guard&) = delete;
    ~Guard();

    // Set these two before the first call.
    // The limit counts processor time, so a busy machine does not use it up.
    static inline std::chrono::duration<double> limit{2};
    static std::function<void(const Phrase&)> tell;  // at first, in English on stderr

private:
    Silence silence_;
};

}  // namespace keypad
