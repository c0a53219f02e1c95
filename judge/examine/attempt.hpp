// An attempt as the judge sees it: inputs go in, and an outcome comes out.
#pragma once

#include <functional>

#include "rules/rules.hpp"

namespace keypad {

enum class Verdict : std::uint8_t { AC, WA, TLE, MLE, RE, CE };

struct Outcome {
    std::optional<Verdict> stopped;  // TLE, MLE or RE, if no answer came back
    std::string cause;               // why it stopped
    std::string answer;              // only its start, if it is far too long
    std::size_t answer_size = 0;
    std::string printed;
    bool called = true;  // false if it stopped while its globals were being built
};

// Calls solution() on each input in turn, in one fresh process. The outcome is the last call's.
using Attempt = std::function<Outcome(const std::vector<Input>& calls)>;

struct Trial {
    Input input;
    Outcome outcome;

    Verdict verdict() const {
        return outcome.stopped.value_or(outcome.answer == right_answer(input) ? Verdict::AC
                                                                              : Verdict::WA);
    }

    // Such a trial takes seconds, so every search stops at the first.
    bool hit_a_limit() const {
        return outcome.stopped == Verdict::TLE || outcome.stopped == Verdict::MLE;
    }

    // Nothing unless the answer has one letter a press, since only then do the two line up.
    std::optional<std::size_t> wrong_press() const {
        if (outcome.stopped || outcome.answer.size() != input.keys.size()) return std::nullopt;
        return first_difference(right_answer(input), outcome.answer);
    }
};

inline Trial run(const Attempt& attempt, const Input& input) { return {input, attempt({input})}; }

}  // namespace keypad
