// An attempt as the judge sees it: inputs go in, and an outcome comes out.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "problem/rules.hpp"
#include "problem/sentence.hpp"

namespace keypad {

enum class Verdict : std::uint8_t { AC, WA, TLE, MLE, RE, CE };

struct Answer {
    std::string text;  // only its start, if it is far too long
    std::size_t size = text.size();
};

// Why no answer came back.
struct Stop {
    Verdict verdict;
    Phrase cause = {};
    bool before_the_call = false;  // while its globals were being built
};

struct Outcome {
    std::variant<Answer, Stop> result;
    std::string printed = {};
    std::string sanitizer_report = {};
};

// Calls solution() on each input in turn, in one fresh process. The outcome is the last call's.
using Attempt = std::function<Outcome(const std::vector<Input>& calls)>;

struct Trial {
    Input input;
    Outcome outcome;

    const Answer* answer() const { return std::get_if<Answer>(&outcome.result); }
    const Stop* stop() const { return std::get_if<Stop>(&outcome.result); }
    bool returned(std::string_view text) const {
        return answer() != nullptr && answer()->text == text;
    }

    Verdict verdict() const {
        if (const Stop* stopped = stop()) return stopped->verdict;
        return returned(right_answer(input)) ? Verdict::AC : Verdict::WA;
    }

    bool crashed() const { return verdict() == Verdict::RE; }

    // Such a trial takes seconds, so every search stops at the first.
    bool hit_a_limit() const { return stop() != nullptr && stop()->verdict != Verdict::RE; }
};

// The first wrong press. If the run stopped, it is the end of the input.
inline std::size_t press_of_interest(const Trial& trial) {
    if (trial.stop() != nullptr) return trial.input.keys.size();
    return first_difference(right_answer(trial.input), trial.answer()->text).value_or(0);
}

inline Trial ask(const Attempt& attempt, const Input& input) { return {input, attempt({input})}; }

}  // namespace keypad
