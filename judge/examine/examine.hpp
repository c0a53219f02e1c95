// Chooses inputs, asks an attempt, shortens a failure, and returns all that it finds as data.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "examine/attempt.hpp"
#include "examine/watched.hpp"
#include "mistakes/mistakes.hpp"
#include "problem/rules.hpp"

namespace keypad {

// The project's cases, tours that expose every fault of one situation, seeded long inputs, the
// longest ones with an idle thumb, and `extra`. Shortest first, and each once.
std::vector<Input> probes(std::vector<Input> extra = {});

// A few dozen of them, from the shortest to the longest, for a build that is slow to run.
std::vector<Input> sample_of(const std::vector<Input>& probes);

// Drops presses for as long as the trial still `shows` it.
Trial cut(const Attempt& attempt, Trial trial, const std::function<bool(const Trial&)>& shows);

// Cuts, and tries short inputs too. The result has the same verdict as `failure`.
Trial shrink(const Attempt& attempt, Trial failure);

// For --all: every situation tried, by the shortest input that reaches it.
struct Census {
    std::vector<Trial> failures;  // one for each situation that it gets wrong
    std::size_t unreached = 0;    // situations that lie behind an earlier wrong press
    std::size_t tried = 0;        // fewer than all, if the last failure hit a limit
};

Census take_census(const Attempt& attempt);

// One press of an answer. Its situation has the thumbs where the attempt's own letters put them.
struct Sighting {
    Answered answered;
    std::size_t press;
    Situation situation;
    Thumb thumb;
};

// Not one L or R for each key.
struct Malformed {
    Answered answered;
};

struct WrongSide {
    Sighting seen;
};

// One situation, and both letters.
struct Contradiction {
    Sighting left;
    Sighting right;
};

// One input, and two answers to it.
struct Erratic {
    Input input;
    std::string one;
    std::string another;
};

// Each situation always gets the same letter, but some get the wrong one.
struct WrongChoice {};

// What the answers prove, whether or not a mistake can be named.
using Finding = std::variant<Erratic, Malformed, WrongSide, Contradiction, WrongChoice>;

// Some answer must be wrong. Asks the attempt again, to shorten what it shows.
Finding finding_in(const Attempt& attempt, std::vector<Answered> answers);

struct TakenStep {
    Step step;
    bool was_entered;                 // if it has a body
    bool was_also_passed_by = false;  // in another round
    // Only if the step bears on a wrong length of the answer: the rounds of a loop that ended
    // early, or how often the last key ran a step that writes text.
    std::optional<std::size_t> times = {};

    bool ended_early() const { return times && step.kind == Step::Kind::Loop; }
};

// The way that an attempt went at the last press of a failing input. If the run stopped, or that
// press cannot be told from the others, it is the end of the whole run.
struct Path {
    Input input;
    std::optional<std::string> answer = {};  // only for the last press
    std::vector<TakenStep> steps = {};

    bool is_of_the_last_press() const { return answer.has_value(); }
};

// Nothing if the watched build fails on no short input just as the `plain` one does.
std::optional<Path> find_path(const std::vector<Step>& steps, const Watch& watch,
                              const Attempt& plain, const Trial& failure);

// The loop, or the recursive call, that was still running when an attempt was stopped.
struct Unfinished {
    Input input;
    std::size_t line;
    bool is_a_loop;
    std::size_t repeats;  // at least
    std::vector<TakenStep> repeated;
    bool may_only_be_slow = false;                      // it was seen to make progress
    std::optional<std::string> counter_past_zero = {};  // an unsigned one in its test, as written
};

// How many statements are watched. The first is far more than a right attempt needs. The second
// also gets past real work that comes before the loop, such as filling a large table.
inline constexpr long short_watch = 10'000'000;
inline constexpr long long_watch = 200'000'000;

// For an input that hit a limit. Nothing if no step is seen to repeat far more than the keys ask.
std::optional<Unfinished> find_unfinished(const Watchpoints& points, const WatchUpTo& watch,
                                          const Input& input, long statements = short_watch);

// Two numbers that behave as the thumbs' distances do.
struct DistancePair {
    ComparedPair pair;
    Thumb first;  // whose its first side is
    bool chooses_the_thumb;
    double reliability;  // the share of the attempt's letters that it predicts
};

std::vector<DistancePair> find_distance_pairs(const std::vector<ComparedPair>& pairs,
                                              const Watch& watch);

// Whether the runs show that none of the `pairs` was compared at the first wrong press.
bool compares_no_distances(const std::vector<DistancePair>& pairs, const Watch& watch,
                           const Trial& failure);

// What an attempt's own two distances were at a wrong press. The left thumb's comes first.
struct TheirDistances {
    std::size_t line;  // that compares them
    Input input;       // only its last press is wrong
    std::array<std::string, 2> names;
    std::array<double, 2> values;
    bool in_the_right_order = false;
};

// Nothing if none of the `pairs` chose the thumb at the wrong press.
std::optional<TheirDistances> find_distances(std::vector<DistancePair> pairs, const Watch& watch,
                                             const Trial& failure);

// An input whose answer changes after an earlier call in the same process.
struct SecondCall {
    Input first;
    Trial second;
    std::string alone;
};

struct Examination {
    std::vector<Answered> answers;  // to the inputs that it was given
    std::optional<Trial> failure;   // the shortest found

    // Neither is set if the calls that would show it stop, or give random answers.
    std::optional<SecondCall> kept_state;
    bool is_free_of_state = false;

    // WA only.
    std::optional<Finding> finding;
    std::vector<Explanation> explanations;  // which fit the answers equally well
    std::optional<Trial> also_stopped;
    std::optional<std::size_t> officials_passed;  // unknown where they would take seconds
    std::optional<Census> census;                 // if the caller takes one

    Verdict verdict() const { return failure ? failure->verdict() : Verdict::AC; }
};

// The first of `inputs` that fails gives the verdict. After a wrong answer the rest are run too,
// as evidence of what is wrong.
Examination examine(const Attempt& attempt, const std::vector<Input>& inputs);

}  // namespace keypad
