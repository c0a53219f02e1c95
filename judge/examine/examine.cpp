#include "examine/examine.hpp"

#include <set>

#include "cases/cases.hpp"
#include "rules/inputs.hpp"

namespace keypad {
namespace {

// Pairs of hands show a remembered hand, and a first call of 1 or 3 shows a remembered thumb.
std::optional<SecondCall> find_kept_state(const Attempt& attempt) {
    std::vector<std::pair<Input, Input>> pairs;
    for (const Key key : {Key{1}, Key{3}})
        for (const Hand first : hands)
            for (const Hand second : hands) pairs.push_back({{{key}, first}, {{Key{0}}, second}});
    pairs.emplace_back(official_examples().cases[0].input, official_examples().cases[1].input);

    for (const auto& [first, second] : pairs) {
        const Trial alone = ask(attempt, second);
        if (alone.stop() != nullptr || ask(attempt, first).stop() != nullptr) return std::nullopt;
        const std::string& fresh = alone.answer()->text;
        Trial after = {second, attempt({first, second})};
        // An answer that changes from run to run anyway proves nothing about state.
        if (!after.returned(fresh) && ask(attempt, second).returned(fresh))
            return SecondCall{first, std::move(after), fresh};
    }
    return std::nullopt;
}

// Stands between the judge and an attempt, and keeps what every run showed.
struct Evidence {
    const Attempt& attempt;
    std::vector<Answered> answers = {};
    std::vector<Input> unanswered = {};
    std::optional<Trial> stopped = {};

    Outcome operator()(const std::vector<Input>& calls) {
        Trial trial = {calls.back(), attempt(calls)};
        if (trial.answer()) answers.push_back({trial.input, trial.answer()->text});
        if (trial.stop()) unanswered.push_back(trial.input);
        if (trial.stop() && !stopped) stopped = trial;
        return std::move(trial.outcome);
    }
};

bool stops_slowly(const Trial& trial) {
    return trial.hit_a_limit() || !trial.outcome.sanitizer_report.empty();
}

// The model is quicker to search than the attempt, which must then agree with it.
bool name_the_mistake(Evidence& evidence, Examination& examination) {
    std::optional<Match> named = match(evidence.answers, evidence.unanswered);
    if (!named) return false;
    const Attempt model = [&](const std::vector<Input>& calls) {
        return Outcome{Answer{named->model.answer(calls.back())}};
    };
    const Trial predicted = shrink(model, *examination.failure);
    if (predicted.input != examination.failure->input) {
        Trial trial = ask(std::ref(evidence), predicted.input);
        if (trial.answer() && !trial.returned(predicted.answer()->text)) return false;
        if (trial.answer()) examination.failure = std::move(trial);
    }
    examination.finding = std::move(*named);
    return true;
}

void look_into_wrong_answer(Evidence& evidence, Examination& examination) {
    if (!name_the_mistake(evidence, examination)) {
        examination.failure = shrink(std::ref(evidence), *examination.failure);
        examination.finding = unnamed_finding(evidence.attempt, evidence.answers);
    }
    examination.also_stopped = evidence.stopped;
    if (evidence.stopped && !stops_slowly(*evidence.stopped))
        examination.also_stopped = cut(evidence.attempt, *evidence.stopped, &Trial::crashed);
    for (const Case& official : official_examples().cases) {
        const Trial trial = ask(evidence.attempt, official.input);
        if (trial.verdict() == Verdict::AC) ++examination.officials_passed;
    }
}

}  // namespace

std::vector<std::string_view> Examination::suspects() const {
    std::vector<std::string_view> ids;
    if (const Match* named = finding ? std::get_if<Match>(&*finding) : nullptr)
        for (const auto* list : {&named->mistakes, &named->lookalikes})
            for (const Mistake& each : *list) ids.push_back(each.id);
    return ids;
}

Examination examine(const Attempt& attempt, const std::vector<Input>& inputs) {
    Examination examination;
    Evidence evidence{attempt};
    for (auto input = inputs.begin(); input != inputs.end(); ++input) {
        const Trial trial = ask(std::ref(evidence), *input);
        if (!examination.failure && trial.stop()) {
            examination.failure = shrink(attempt, trial);
            return examination;
        }
        if (!examination.failure && trial.verdict() == Verdict::WA) examination.failure = trial;
        if (stops_slowly(trial)) {
            evidence.unanswered.insert(evidence.unanswered.end(), input + 1, inputs.end());
            break;
        }
    }
    examination.answers = evidence.answers.size();
    if (examination.failure) look_into_wrong_answer(evidence, examination);
    examination.kept_state = find_kept_state(attempt);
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
