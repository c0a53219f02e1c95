#include "problem/guard_of_globals.hpp"

#include "problem/guard.hpp"
#include "problem/platform.hpp"
#include "problem/silence.hpp"
#include "problem/submission_words.hpp"

namespace keypad {
namespace {

const char* file_being_built = nullptr;

// In English, since main() has not yet read the choice of language.
void fail_if_globals_are_being_built() {
    if (file_being_built == nullptr) return;
    tell_in_english(say::global_stopped(file_being_built));
    end_the_process(1);
}

}  // namespace
}  // namespace keypad

KeypadBeforeGlobals::KeypadBeforeGlobals(const char* file) {
    keypad::file_being_built = file;
    keypad::on_a_crash(keypad::fail_if_globals_are_being_built);
    keypad::begin_silence();
}

KeypadAfterGlobals::KeypadAfterGlobals() {
    keypad::end_silence();
    keypad::file_being_built = nullptr;
}

// Globals are destroyed in the opposite order.
KeypadAfterGlobals::~KeypadAfterGlobals() { keypad::begin_silence(); }

KeypadBeforeGlobals::~KeypadBeforeGlobals() {
    keypad::fail_if_globals_are_being_built();  // one of them has called exit()
    keypad::end_silence();
}
