// Gives the learner's solution() a C entry point. Their code comes first and no header follows,
// so their globals and macros meet nothing of ours but the odd names below.
#include "keypad_attempt.cpp"  // NOLINT(bugprone-suspicious-include)

#undef cout
#undef data
#undef size
#undef vector

// The parameter types are deduced, which allows references of any kind and `#define int`.
template <class KeypadAnswer, class KeypadNumbers, class KeypadHand>
std::basic_string<char> keypad_invoke(KeypadAnswer (*keypad_solution)(KeypadNumbers, KeypadHand),
                                      const char* keypad_begin, const char* keypad_end,
                                      const char* keypad_side) {
    std::vector<typename std::decay_t<KeypadNumbers>::value_type> keypad_numbers(keypad_begin,
                                                                                 keypad_end);
    std::decay_t<KeypadHand> keypad_hand = keypad_side;
    return keypad_solution(static_cast<KeypadNumbers&&>(keypad_numbers),
                           static_cast<KeypadHand&&>(keypad_hand));
}

extern "C" __attribute__((visibility("default"))) void keypad_entry(
    const char* keypad_begin, const char* keypad_end, const char* keypad_side,
    void (*keypad_reply)(const char*, std::size_t)) {
#ifdef _GLIBCXX_IOSTREAM
    // After sync_with_stdio(false), cout has a buffer of its own, which a crash would lose.
    std::unitbuf(std::cout);
#endif
    const auto keypad_answer = keypad_invoke(solution, keypad_begin, keypad_end, keypad_side);
    keypad_reply(keypad_answer.data(), keypad_answer.size());
}
