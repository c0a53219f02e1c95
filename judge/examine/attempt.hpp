// An attempt as the judge sees it: inputs go in, and an outcome comes out.
#pragma once

#include <functional>
#include <variant>

#include "words/sentence.hpp"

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

// What one statement or one comparison in the attempt's code did.
struct Record {
    std::size_t times = 0;
    std::array<double, 2> sides = {};  // of a comparison, the last time that it ran
};

// Some runs, seen from inside.
struct Watched {
    std::vector<std::string> answers;  // fewer than the inputs, if a run stopped
    std::vector<Record> records;

    std::size_t times(std::size_t record) const {
        return record < records.size() ? records[record].times : 0;
    }
};

// Two values that the code compares or subtracts. They may be its two distances.
struct ComparedPair {
    std::size_t record;
    std::size_t line;
    std::array<std::string, 2> sides;    // as written
    std::optional<Thumb> first_by_name;  // if they are twins, such as dl and dr: whose the first is
};

inline Trial ask(const Attempt& attempt, const Input& input) { return {input, attempt({input})}; }

}  // namespace keypad
