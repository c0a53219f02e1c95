// Tries each edit. Those that lessen the wrong letters get a second edit on top, and then a third.
#include "fix/search.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <random>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "examine/watched.hpp"
#include "fix/bench.hpp"
#include "fix/edits.hpp"
#include "fix/finalist.hpp"
#include "fix/fix.hpp"
#include "fix/switchboard.hpp"
#include "problem/inputs.hpp"
#include "problem/rules.hpp"
#include "source/code.hpp"

namespace keypad {
namespace {

constexpr std::size_t most_changes = 3;
constexpr std::size_t beam = 6;            // how many partial fixes get a further edit
constexpr std::size_t batch = 64;          // edits tried before looking for a pass
constexpr std::size_t most_runs = 10000;   // counted, so that every machine finds the same fix
constexpr std::size_t most_finalists = 4;  // each may cost an ordinary build
constexpr std::size_t presses_per_run = 400;

// Single presses show where the thumbs start, and longer inputs show how they move.
std::vector<Input> sample_inputs(bool few) {
    constexpr std::size_t longest_of_middle_keys = 8;
    std::vector<Input> inputs;
    for (const Key key : middle_keys)
        for (const Hand hand : hands) inputs.push_back({{key}, hand});
    if (few) inputs.resize(hands.size());
    std::mt19937 random(67256);
    for (const std::size_t size :
         few ? std::vector{6, 60} : std::vector{2, 3, 4, 6, 8, 12, 20, 30}) {
        for (const Hand hand : hands) inputs.push_back({random_input(random, size).keys, hand});
        inputs.push_back(random_input(random, std::min(size, longest_of_middle_keys), middle_keys));
    }
    return inputs;
}

// A missing or extra letter counts twice. No answer at all is worse than any answer that is short.
std::size_t wrong_letters(const Input& input, const Answers& answers, std::size_t i) {
    const std::string expected = right_answer(input);
    if (i >= answers.size()) return 2 * (expected.size() + 1);
    const std::string& answer = answers[i];
    const auto [shorter, longer] = std::minmax({expected.size(), answer.size()});
    std::size_t wrong = 2 * std::min(longer - shorter, expected.size());
    for (std::size_t at = 0; at < shorter; ++at) wrong += expected[at] == answer[at] ? 0 : 1;
    return wrong;
}

std::size_t wrong_letters(const std::vector<Input>& inputs, const Answers& answers) {
    std::size_t wrong = 0;
    for (std::size_t i = 0; i < inputs.size(); ++i) wrong += wrong_letters(inputs[i], answers, i);
    return wrong;
}

// Whether a less likely edit is worth a try in place of one that passes. It may also mend a copy of
// that line, which does no harm in this build by luck. Or it may mend code that is dead.
bool may_be_better(const Edit& rival, const Edit& edit, const std::vector<ByteSpan>& dead_code) {
    const auto is_edited = [&](ByteSpan it) { return it.contains(rival.splices[0].bytes); };
    return rival.repeats(edit) || std::ranges::any_of(dead_code, is_edited);
}

// Some edits, and how the file does with them.
struct Candidate {
    Switches switches;
    int cost = 0;
    Answers answers = {};            // to the sample
    std::size_t wrong = 0;           // letters there
    std::vector<Input> failed = {};  // a few inputs, which a further edit must do better on
    std::size_t wrong_in_failed = 0;
    double unreached = 1;  // the share of the probes that come after its first failure

    double badness() const { return static_cast<double>(wrong) + unreached; }

    // Lower is better. An unlikely edit must help more than a likely one, but help matters most.
    double score() const {
        constexpr double least_badness = 0.2;
        return (badness() + least_badness) * (cost + static_cast<int>(Likelihood::LastResort));
    }
};

class FixSearch {
public:
    explicit FixSearch(SwitchedFile file) : file_(std::move(file)) {
        file_.passes = [this](const Switches& it) { return passes(it); };
        file_.on_the_probes = [this](const Switches& it) -> const Watched& {
            return on_the_probes(it);
        };
        for (const std::size_t number : switches_)
            if (file_.edits[number].only_deletes()) file_.deletions.push_back(number);
        std::ranges::stable_sort(file_.deletions, std::greater{},
                                 [&](std::size_t it) { return file_.bytes_of(it).size(); });
    }

    bool seek(const FixChooser& chooser) {
        std::vector<Candidate> parents = {measured({}, run({{}}, sample_).at(0))};
        if (parents[0].failed.empty()) return false;
        FixChoice choice = FixChoice::NoneWillDo;
        for (std::size_t made = 0;
             made < most_changes && finalists_left_ > 0 && choice != FixChoice::Made;) {
            std::vector<Candidate> better;
            tried_.clear();
            for (const Candidate& parent : parents) extend(parent, better);
            if (!passed_.empty()) {
                choice = chooser(take_finalists());
            } else if (choice == FixChoice::OnlyALastResort) {
                break;
            } else {
                parents = most_promising(std::move(better));
                ++made;
            }
        }
        return true;
    }

private:
    // First those that leave the least code that never runs, and then the likeliest. They are not
    // admitted again, so a further round finds the next best.
    std::vector<Fix> take_finalists() {
        std::ranges::stable_sort(passed_, {}, [](const Finalist& it) {
            return std::pair{it.dead_code.size(), it.cost};
        });
        std::vector<Fix> best;
        for (const Finalist& each : std::exchange(passed_, {}))
            if (best.size() < finalists_left_) best.push_back(each.fix);
        finalists_left_ -= best.size();
        return best;
    }

    std::vector<Answers> run(const std::vector<Switches>& settings,
                             const std::vector<Input>& inputs) {
        runs_ += settings.size() * (file_.brief.keeps_state ? inputs.size() : 1);
        return file_.bench.run(settings, inputs);
    }

    // The first failure, and the worst for each hand.
    static void note_failures(Candidate& candidate, const std::vector<Input>& inputs,
                              const Answers& answers) {
        std::map<Hand, std::pair<std::size_t, std::size_t>> worst;
        std::set<std::size_t> chosen;
        for (std::size_t i = 0; i < inputs.size() && i <= answers.size(); ++i) {
            const std::size_t wrong = wrong_letters(inputs[i], answers, i);
            if (wrong > 0 && chosen.empty()) chosen.insert(i);
            if (wrong > 0) worst[inputs[i].hand] = std::max(worst[inputs[i].hand], {wrong, i});
        }
        for (const auto& [hand, entry] : worst) chosen.insert(entry.second);
        for (const std::size_t i : chosen) {
            candidate.failed.push_back(inputs[i]);
            candidate.wrong_in_failed += wrong_letters(inputs[i], answers, i);
        }
    }

    // One that passes the sample goes on to the probes, as far as its first failure there.
    Candidate measured(const Switches& switches, const Answers& answers) {
        Candidate candidate = {switches, cost_of(switches), answers,
                               wrong_letters(sample_, answers)};
        note_failures(candidate, sample_, answers);
        Watched so_far;
        for (std::span<const Input> rest = file_.brief.probes;
             !rest.empty() && candidate.failed.empty();) {
            std::vector<Input> some;
            for (std::size_t presses = 0; !rest.empty() && presses < presses_per_run;
                 rest = rest.subspan(1))
                presses += some.emplace_back(rest.front()).keys.size();
            const Watched part = file_.bench.watch(switches, some);
            note_failures(candidate, some, part.answers);
            so_far.append(part);
        }
        if (candidate.failed.empty()) watched_.try_emplace(switches, std::move(so_far));
        if (candidate.wrong == 0 && !candidate.failed.empty()) {
            const auto rest = file_.brief.probes.end() -
                              std::ranges::find(file_.brief.probes, candidate.failed[0]);
            candidate.unreached =
                static_cast<double>(rest) / static_cast<double>(file_.brief.probes.size());
        }
        return candidate;
    }

    bool passes(const Switches& switches) {
        if (const auto known = watched_.find(switches); known != watched_.end())
            return wrong_letters(file_.brief.probes, known->second.answers) == 0;
        return measured(switches, run({switches}, sample_).at(0)).failed.empty();
    }

    const Watched& on_the_probes(const Switches& switches) {
        const auto [known, is_new] = watched_.try_emplace(switches);
        if (is_new) known->second = file_.bench.watch(switches, file_.brief.probes);
        return known->second;
    }

    int cost_of(const Switches& switches) const {
        int cost = 0;
        for (const std::size_t number : switches)
            if (number < most_edits) cost += file_.edits[number].cost;
        return cost;
    }

    // Once a fix passes, only those that are as likely are still of interest.
    bool is_likely_enough(int cost) const {
        const auto beats_it = [&](const Finalist& it) { return it.cost < cost; };
        return std::ranges::none_of(passed_, beats_it) &&
               std::ranges::count(passed_, cost, &Finalist::cost) <
                   static_cast<int>(most_finalists);
    }

    void extend(const Candidate& parent, std::vector<Candidate>& better) {
        // Only code that ran on a failing input can mend it. The first edit may be for any of the
        // failures. A later one must mend the shortest that is left, which rules out far more.
        const Watched failure = file_.bench.watch(
            parent.switches,
            parent.switches.empty() ? parent.failed : std::vector{parent.failed[0]});
        std::vector<Switches> settings;
        for (const std::size_t number : switches_) {
            if (runs_ >= most_runs || !is_likely_enough(parent.cost + file_.edits[number].cost))
                break;
            if (!file_.board.was_reached(number, failure) ||
                !file_.board.can_combine(parent.switches, number))
                continue;
            const Switches switches = parent.switches + Switches{number};
            if (!tried_.contains(switches)) settings.push_back(switches);
            if (settings.size() == batch) try_all(parent, std::exchange(settings, {}), better);
        }
        try_all(parent, settings, better);
    }

    void try_all(const Candidate& parent, const std::vector<Switches>& settings,
                 std::vector<Candidate>& better) {
        const std::vector<Answers> first = run(settings, parent.failed);
        std::vector<Switches> helpful;
        for (std::size_t i = 0; i < settings.size(); ++i)
            if (wrong_letters(parent.failed, first[i]) < parent.wrong_in_failed)
                helpful.push_back(settings[i]);
        // The others may still help on the failures of another parent.
        tried_.insert(helpful.begin(), helpful.end());

        const std::vector<Answers> answers = run(helpful, sample_);
        for (std::size_t i = 0; i < helpful.size() && is_likely_enough(cost_of(helpful[i])); ++i) {
            const std::size_t wrong = wrong_letters(sample_, answers[i]);
            if (wrong >= parent.wrong && wrong > 0) continue;
            const Candidate candidate = measured(helpful[i], answers[i]);
            if (candidate.failed.empty()) {
                note_as_passed(helpful[i]);
            } else if (candidate.badness() < parent.badness()) {
                better.push_back(candidate);
            }
        }
    }

    void note_as_passed(Switches fix) {
        for (const std::size_t number : Switches(fix))  // one edit can make another needless
            if (passes(without(fix, number))) fix.erase(number);
        if (!admit(fix, cost_of(fix))) return;

        const std::vector<ByteSpan> dead_code = passed_.back().dead_code;
        for (const std::size_t number : fix) {
            for (const std::size_t rival : switches_) {
                if (!may_be_better(file_.edits[rival], file_.edits[number], dead_code)) continue;
                const Switches rest = without(fix, number);
                if (file_.board.can_combine(rest, rival) && passes(rest + Switches{rival}))
                    admit(rest + Switches{rival}, cost_of(fix));
            }
        }
    }

    // Makes it a finalist, unless it is refused or is one already.
    bool admit(const Switches& fix, int cost) {
        Finalist finalist = with_its_leftovers(file_, fix);
        const bool is_new = judged_.insert(finalist.fix.text).second;
        if (!is_new || is_refused(file_, finalist)) return false;
        if (file_.bench.expired()) return false;  // so idle code may have been missed
        finalist.cost = cost;
        finalist.fix.edits_a_reset = edits_a_reset(file_, fix);
        finalist.dead_code = dead_code_of(file_, finalist);
        passed_.push_back(std::move(finalist));
        return true;
    }

    bool deletes_an_edit_of(const Candidate& one, const Candidate& another) const {
        for (const std::size_t deletion : one.switches)
            for (const std::size_t edit : another.switches)
                if (edit != deletion && file_.edits[deletion].deletes_all_of(file_.edits[edit]))
                    return true;
        return false;
    }

    // Of those that give the same answers, one is kept. To delete code is better than to switch it
    // off.
    std::vector<Candidate> most_promising(std::vector<Candidate> all) const {
        std::ranges::stable_sort(all, {}, &Candidate::score);
        std::vector<Candidate> kept;
        for (const Candidate& each : all) {
            const auto same = std::ranges::find_if(kept, [&](const Candidate& it) {
                return it.answers == each.answers && it.failed == each.failed;
            });
            if (same != kept.end() && deletes_an_edit_of(each, *same)) *same = each;
            if (same == kept.end() && kept.size() < beam) kept.push_back(each);
        }
        return kept;
    }

    SwitchedFile file_;
    // Tried before the probes.
    const std::vector<Input> sample_ = sample_inputs(file_.brief.keeps_state);
    const std::vector<std::size_t> switches_ = file_.board.switches();
    std::size_t runs_ = 0;
    std::size_t finalists_left_ = most_finalists;
    std::set<Switches> tried_;
    std::map<Switches, Watched> watched_;  // on all the probes, which takes too long to do twice
    std::set<std::string> judged_;         // the texts of the fixes that passed
    std::vector<Finalist> passed_;
};

}  // namespace

bool try_the_edits(const SwitchedFile& file, const FixChooser& chooser) {
    return FixSearch(file).seek(chooser);
}

}  // namespace keypad
