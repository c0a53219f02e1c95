// Gives the learner's solution() a C entry point. Their code comes first and no header follows,
// so their globals and macros meet nothing of ours but the odd names below.
#if defined(__clang__) && defined(KEYPAD_WARNINGS)  // g++ would refuse it as a flag
#pragma clang diagnostic warning "-Wconditional-uninitialized"
#endif
#include "keypad_attempt.cpp"  // NOLINT(bugprone-suspicious-include)

#undef begin
#undef cerr
#undef cout
#undef data
#undef end
#undef size
#undef type
#undef vector

// C++11, since CXXFLAGS may ask for it. The parameter types are deduced, which allows references
// of any kind, and a vector of any integer.
template <class KeypadAnswer, class KeypadNumbers, class KeypadHand, class KeypadKeys>
std::basic_string<char> keypad_deduce(KeypadAnswer (*keypad_solution)(KeypadNumbers, KeypadHand),
                                      KeypadKeys& keypad_keys, const char* keypad_side) {
    std::vector<typename std::decay<KeypadNumbers>::type::value_type> keypad_numbers(
        keypad_keys.begin(), keypad_keys.end());
    typename std::decay<KeypadHand>::type keypad_hand = keypad_side;
    return keypad_solution(static_cast<KeypadNumbers&&>(keypad_numbers),
                           static_cast<KeypadHand&&>(keypad_hand));
}

// Three ways to call it, best first: with variables, with temporaries, and by its own types.
template <class KeypadKeys, class KeypadHand>
auto keypad_call(KeypadKeys& keypad_keys, KeypadHand& keypad_hand, bool /*keypad_best*/)
    -> decltype(KeypadHand(solution(keypad_keys, keypad_hand))) {
    return KeypadHand(solution(keypad_keys, keypad_hand));
}

template <class KeypadKeys, class KeypadHand>
auto keypad_call(KeypadKeys& keypad_keys, KeypadHand& keypad_hand, double /*keypad_next*/)
    -> decltype(KeypadHand(solution(KeypadKeys(), KeypadHand()))) {
    return KeypadHand(solution(KeypadKeys(keypad_keys), KeypadHand(keypad_hand)));
}

template <class KeypadKeys, class KeypadHand>
KeypadHand keypad_call(KeypadKeys& keypad_keys, KeypadHand& keypad_hand, ...) {
    return keypad_deduce(solution, keypad_keys, keypad_hand.c_str());
}

extern "C" __attribute__((visibility("default"))) void keypad_entry(
    const char* keypad_begin, const char* keypad_end, const char* keypad_side,
    bool keypad_shows_prints __attribute__((unused)),
    void (*keypad_reply)(const char*, std::size_t)) {
#ifdef _GLIBCXX_IOSTREAM
    // After sync_with_stdio(false), cout has a buffer of its own, which a crash would lose.
    if (keypad_shows_prints) std::unitbuf(std::cout);
    if (!keypad_shows_prints) std::nounitbuf(std::cerr);
#endif
    std::vector<int> keypad_keys(keypad_begin, keypad_end);  // follows their `#define int`
    std::basic_string<char> keypad_hand = keypad_side;
    const auto keypad_answer = keypad_call(keypad_keys, keypad_hand, true);
    keypad_reply(keypad_answer.data(), keypad_answer.size());
}
