#include "examine/examine.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "examine/attempt.hpp"
#include "mistakes/mistakes.hpp"
#include "problem/cases.hpp"
#include "problem/inputs.hpp"
#include "problem/rules.hpp"

namespace keypad {
namespace {

constexpr int repeats = 8;  // enough to tell a coin from a rule

// A first call of 1 or 3 shows a remembered thumb, and one of 0 a remembered choice for that key.
// Pairs of hands show a remembered hand. A short call after a long one shows the rest of the long
// answer.
std::vector<std::pair<Input, Input>> pairs_of_calls() {
    std::vector<std::pair<Input, Input>> pairs;
    for (const Key key : {Key{1}, Key{3}, Key{0}})
        for (const Hand first : hands)
            for (const Hand second : hands) pairs.push_back({{{key}, first}, {{Key{0}}, second}});
    const Input& example = official_examples().cases[0].input;
    pairs.emplace_back(example, official_examples().cases[1].input);
    pairs.emplace_back(example, example.first(1));
    return pairs;
}

void look_for_kept_state(const Attempt& attempt, Examination& examination) {
    for (const auto& [first, second] : pairs_of_calls()) {
        const Trial alone = ask(attempt, second);
        if (alone.stop() != nullptr || ask(attempt, first).stop() != nullptr) return;
        const std::string& fresh = alone.answer()->text;
        Trial after = {second, attempt({first, second})};
        if (after.returned(fresh)) continue;
        // An answer that changes from run to run anyway proves nothing about state.
        for (int again = 0; again < repeats; ++again)
            if (!ask(attempt, second).returned(fresh) ||
                Trial{second, attempt({first, second})}.returned(fresh))
                return;
        examination.kept_state = SecondCall{first, std::move(after), fresh};
        return;
    }
    examination.is_free_of_state = true;
}

// Stands between the judge and an attempt, and keeps what every run showed.
struct Evidence {
    const Attempt& attempt;
    std::vector<Answered> answers = {};
    std::vector<Input> unanswered = {};
    std::optional<Trial> stopped = {};
    std::optional<Trial> at_a_limit = {};

    // One wait of seconds is enough, so what is as long as an input that hit a limit is not run.
    bool is_too_long(const Input& input) const {
        return at_a_limit && input.keys.size() >= at_a_limit->input.keys.size();
    }

    Outcome operator()(const std::vector<Input>& calls) {
        if (is_too_long(calls.back())) return at_a_limit->outcome;
        Trial trial = {calls.back(), attempt(calls)};
        if (trial.answer()) answers.push_back({trial.input, trial.answer()->text});
        if (trial.stop()) unanswered.push_back(trial.input);
        if (trial.stop() && !stopped) stopped = trial;
        if (trial.hit_a_limit()) at_a_limit = trial;
        return std::move(trial.outcome);
    }
};

bool stops_slowly(const Trial& trial) {
    return trial.hit_a_limit() || !trial.outcome.sanitizer_report.empty();
}

std::optional<Erratic> find_erratic(const Attempt& attempt, const Trial& failure) {
    for (int again = 0; again < repeats; ++again) {
        const Trial trial = ask(attempt, failure.input);
        if (trial.answer() && !trial.returned(failure.answer()->text))
            return Erratic{failure.input, failure.answer()->text, trial.answer()->text};
    }
    return std::nullopt;
}

std::optional<std::size_t> officials_passed(Evidence& evidence) {
    std::size_t passed = 0;
    for (const Case& official : official_examples().cases) {
        if (evidence.is_too_long(official.input)) return std::nullopt;
        if (ask(std::ref(evidence), official.input).verdict() == Verdict::AC) ++passed;
    }
    return passed;
}

void look_into_wrong_answer(Evidence& evidence, Examination& examination) {
    Trial& failure = *examination.failure;
    examination.finding = find_erratic(evidence.attempt, failure);
    if (examination.finding) return;

    failure = shrink(std::ref(evidence), failure);
    examination.explanations = explain(evidence.answers, evidence.unanswered);
    examination.finding = finding_in(std::ref(evidence), evidence.answers);
    examination.officials_passed = officials_passed(evidence);
    examination.also_stopped = evidence.stopped;
    if (evidence.stopped && !stops_slowly(*evidence.stopped))
        examination.also_stopped = cut(evidence.attempt, *evidence.stopped, &Trial::crashed);
}

}  // namespace

Examination examine(const Attempt& attempt, const std::vector<Input>& inputs) {
    Examination examination;
    Evidence evidence{attempt};
    for (auto input = inputs.begin(); input != inputs.end(); ++input) {
        const Trial trial = ask(std::ref(evidence), *input);
        if (!examination.failure && trial.stop()) {
            examination.answers = evidence.answers;
            examination.failure = shrink(attempt, trial);
            if (!stops_slowly(trial)) look_for_kept_state(attempt, examination);
            return examination;
        }
        if (!examination.failure && trial.verdict() == Verdict::WA) examination.failure = trial;
        if (stops_slowly(trial)) {
            evidence.unanswered.insert(evidence.unanswered.end(), input + 1, inputs.end());
            break;
        }
    }
    examination.answers = evidence.answers;
    if (examination.failure) look_into_wrong_answer(evidence, examination);
    if (!evidence.at_a_limit) look_for_kept_state(attempt, examination);
    return examination;
}

Census take_census(const Attempt& attempt) {
    Census census;
    std::set<Input> gone_wrong;
    for (const auto& [situation, input] : routes()) {
        ++census.tried;
        // A route less its last press is an earlier route.
        if (gone_wrong.contains(input.first(input.keys.size() - 1))) {
            gone_wrong.insert(input);
            ++census.unreached;
        } else if (Trial trial = ask(attempt, input); trial.verdict() != Verdict::AC) {
            gone_wrong.insert(input);
            if (census.failures.emplace_back(std::move(trial)).hit_a_limit()) break;
        }
    }
    return census;
}

}  // namespace keypad
