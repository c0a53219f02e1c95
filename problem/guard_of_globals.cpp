#include "problem/guard_of_globals.hpp"

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "problem/platform.hpp"
#include "problem/silence.hpp"
#include "problem/submission_words.hpp"

namespace keypad {
namespace {

// The globals may damage the heap. So the message is worded before them, and is not kept there.
constexpr std::size_t longest_message = 512;
std::array<char, longest_message> room_for_the_message;
std::string_view message_if_it_ends;  // empty unless globals are being built

// In English, since main() has not yet read the choice of language.
void word_the_message(const char* file) {
    const std::string text = say::global_stopped(file).english + '\n';
    const std::size_t size = text.copy(room_for_the_message.data(), room_for_the_message.size());
    message_if_it_ends = {room_for_the_message.data(), size};
}

void fail_if_globals_are_being_built() {
    if (message_if_it_ends.empty()) return;
    write_to_real_stderr(message_if_it_ends);
    end_the_process(1);
}

}  // namespace
}  // namespace keypad

KeypadBeforeGlobals::KeypadBeforeGlobals(const char* file) {
    keypad::word_the_message(file);
    keypad::on_a_crash(keypad::fail_if_globals_are_being_built);
    keypad::begin_silence();
}

KeypadAfterGlobals::KeypadAfterGlobals() {
    keypad::end_silence();
    keypad::message_if_it_ends = {};
}

// Globals are destroyed in the opposite order.
KeypadAfterGlobals::~KeypadAfterGlobals() { keypad::begin_silence(); }

KeypadBeforeGlobals::~KeypadBeforeGlobals() {
    keypad::fail_if_globals_are_being_built();  // one of them has called exit()
    keypad::end_silence();
}
