#include "problem/guard_of_globals.hpp"

#include <array>
#include <cstddef>

#include "problem/platform.hpp"
#include "problem/sentence.hpp"
#include "problem/silence.hpp"
#include "problem/submission_words.hpp"

namespace keypad {
namespace {

// The globals may damage the heap. So a message is worded before them, and is not kept there.
// It is in English, since main() has not yet read the choice of language.
class PreparedMessage {
public:
    void word(const Phrase& phrase) {
        size_ = (phrase.english + '\n').copy(text_.data(), text_.size());
    }
    void write() const { write_to_real_stderr({text_.data(), size_}); }

private:
    static constexpr std::size_t longest = 512;
    std::array<char, longest> text_ = {};
    std::size_t size_ = 0;
};

constinit PreparedMessage while_they_are_built;
constinit PreparedMessage after_they_are_built;
bool globals_are_being_built = false;

void fail_if_globals_are_being_built() {
    if (!globals_are_being_built) return;
    while_they_are_built.write();
    end_the_process(1);
}

// A later crash may have another cause, so it goes on as a crash.
void explain_the_crash() {
    fail_if_globals_are_being_built();
    after_they_are_built.write();
}

}  // namespace
}  // namespace keypad

// None of our own code runs while the flag is set. It could crash on damage from an earlier file.
KeypadBeforeGlobals::KeypadBeforeGlobals(const char* file) {
    keypad::while_they_are_built.word(keypad::say::global_stopped(file));
    keypad::after_they_are_built.word(keypad::say::crashed_with_no_call());
    keypad::on_a_crash(keypad::explain_the_crash);
    keypad::begin_silence();
    keypad::globals_are_being_built = true;
}

KeypadAfterGlobals::KeypadAfterGlobals() {
    keypad::globals_are_being_built = false;
    keypad::end_silence();
}

// Globals are destroyed in the opposite order.
KeypadAfterGlobals::~KeypadAfterGlobals() { keypad::begin_silence(); }

KeypadBeforeGlobals::~KeypadBeforeGlobals() {
    keypad::fail_if_globals_are_being_built();  // one of them has called exit()
    keypad::end_silence();
}
