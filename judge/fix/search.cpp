// Tries each edit, then a second on top of those that lessen the wrong letters, then a third.
#include <algorithm>
#include <utility>

#include "fix/switchboard.hpp"
#include "rules/inputs.hpp"

namespace keypad {
namespace {

constexpr std::size_t most_changes = 3;
constexpr std::size_t beam = 6;            // how many part-fixes get a further edit
constexpr std::size_t batch = 64;          // edits tried before looking for a pass
constexpr std::size_t most_runs = 13000;   // counted, so that every machine finds the same fix
constexpr std::size_t most_builds = 4;     // the first few only show which edits are ill-formed
constexpr std::size_t most_finalists = 3;  // built as ordinary files

// Short starts, where a thumb's first place shows, and then enough presses to mix the thumbs.
std::vector<Input> sample_inputs(bool few) {
    std::vector<Input> inputs;
    for (const Key key : middle_keys)
        for (const Hand hand : hands) inputs.push_back({{key}, hand});
    if (few) inputs.resize(2);
    std::mt19937 random(67256);
    for (const std::size_t size :
         few ? std::vector{6, 60} : std::vector{2, 3, 4, 6, 8, 12, 20, 30}) {
        for (const Hand hand : hands) inputs.push_back({random_input(random, size).keys, hand});
        inputs.push_back(random_input(random, std::min<std::size_t>(size, 8), middle_keys));
    }
    return inputs;
}

// A letter too many or too few spoils all that follow, so only the common start and end are right.
std::size_t wrong_letters(const Input& input, const Answers& answers, std::size_t i) {
    const std::string expected = right_answer(input);
    if (i >= answers.size()) return 2 * expected.size() + 2;
    const std::string& answer = answers[i];
    const std::size_t shorter = std::min(expected.size(), answer.size());
    std::size_t wrong =
        2 * std::min(std::max(expected.size(), answer.size()) - shorter, expected.size());
    for (std::size_t at = 0; at < shorter; ++at) wrong += expected[at] == answer[at] ? 0 : 1;
    return wrong;
}

std::size_t wrong_letters(const std::vector<Input>& inputs, const Answers& answers) {
    std::size_t wrong = 0;
    for (std::size_t i = 0; i < inputs.size(); ++i) wrong += wrong_letters(inputs[i], answers, i);
    return wrong;
}

// Some edits, and how the file does with them.
struct Candidate {
    Switches switches;
    int cost = 0;
    Answers answers = {};            // to the sample
    std::size_t wrong = 0;           // letters there
    std::vector<Input> failed = {};  // a few inputs, which a further edit must do better on
    std::size_t wrong_in_failed = 0;
    double unreached = 1;  // the share of the probes that lies beyond its first failure

    double badness() const { return static_cast<double>(wrong) + unreached; }
};

class FixSearch {
public:
    FixSearch(const std::vector<Edit>& edits, const Switchboard& board,
              const std::vector<Input>& probes, const Bench& bench)
        : edits_(edits), board_(board), probes_(probes), bench_(bench) {}

    Candidate unedited() { return measured({}, run({{}}, sample_).at(0)); }

    // Those with the fewest changes that pass every probe, likeliest first.
    std::vector<Candidate> passing() {
        std::vector<Candidate> parents = {unedited()};
        if (parents[0].failed.empty()) return {};
        for (std::size_t made = 0; made < most_changes && passed_.empty(); ++made) {
            std::vector<Candidate> better;
            for (const Candidate& parent : parents) extend(parent, better);
            parents = most_promising(std::move(better));
        }
        std::ranges::stable_sort(passed_, {}, &Candidate::cost);
        passed_.resize(std::min(passed_.size(), most_finalists));
        return passed_;
    }

private:
    std::vector<Answers> run(const std::vector<Switches>& settings,
                             const std::vector<Input>& inputs) {
        runs_ += settings.size() * (bench_.keeps_state ? inputs.size() : 1);
        return bench_.run(settings, inputs);
    }

    // The shortest failure, and the worst for each hand.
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
        for (std::span<const Input> rest = probes_; !rest.empty() && candidate.failed.empty();) {
            std::vector<Input> some;
            for (std::size_t presses = 0; !rest.empty() && presses < 400; rest = rest.subspan(1))
                presses += some.emplace_back(rest.front()).keys.size();
            note_failures(candidate, some, bench_.run({switches}, some).at(0));
            candidate.unreached =
                static_cast<double>(rest.size()) / static_cast<double>(probes_.size());
        }
        return candidate;
    }

    int cost_of(const Switches& switches) const {
        int cost = 0;
        for (const std::size_t number : switches) cost += edits_[number].cost;
        return cost;
    }

    // Once a fix passes, only those that are as likely are still of interest.
    bool is_likely_enough(int cost) const {
        const auto beats_it = [&](const Candidate& it) { return it.cost < cost; };
        return std::ranges::none_of(passed_, beats_it) &&
               std::ranges::count(passed_, cost, &Candidate::cost) <
                   static_cast<int>(most_finalists);
    }

    void extend(const Candidate& parent, std::vector<Candidate>& better) {
        // Some edit must mend the shortest failure, and only code that ran there can do that.
        const Watched failure = bench_.watch(parent.switches, {parent.failed.front()});
        std::vector<Switches> settings;
        for (const std::size_t number : board_.switches()) {
            if (runs_ >= most_runs || !is_likely_enough(parent.cost + edits_[number].cost)) break;
            if (!board_.was_reached(number, failure)) continue;
            if (!std::ranges::all_of(parent.switches, [&](std::size_t it) {
                    return board_.can_combine(it, number);
                }))
                continue;
            Switches switches = parent.switches;
            switches.insert(std::ranges::upper_bound(switches, number), number);
            if (tried_.insert(switches).second) settings.push_back(switches);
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

    // This build checks no index, so deleting a guard can pass by luck. The edit itself comes next.
    void note_as_passed(const Switches& fix) {
        const Switches plainest = without_dead_code(fix);
        for (const Switches& each : {plainest, fix})
            if (!has_passed(each)) passed_.push_back({each, cost_of(plainest)});
    }

    // An edit that only keeps some code from running is a detour. Deleting that code says so.
    Switches without_dead_code(Switches fix) {
        for (std::size_t& number : fix) {
            const std::vector<Splice>& splices = edits_[number].splices;
            for (const std::size_t deletion : board_.switches()) {
                const Splice& gone = edits_[deletion].splices[0];
                const auto is_in_it = [&](const Splice& it) {
                    return gone.bytes.contains(it.bytes) && !it.bytes.empty();
                };
                if (!gone.text.empty() || deletion == number ||
                    !std::ranges::all_of(splices, is_in_it))
                    continue;
                const std::size_t before = std::exchange(number, deletion);
                if (passes(fix)) break;
                number = before;
            }
        }
        for (std::size_t i = fix.size(); i-- > 0;) {  // which may leave another needless
            Switches fewer = fix;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
            if (!fewer.empty() && passes(fewer)) fix = fewer;
        }
        return fix;
    }

    bool has_passed(const Switches& switches) const {
        return std::ranges::count(passed_, switches, &Candidate::switches) > 0;
    }

    bool passes(const Switches& switches) {
        return has_passed(switches) ||
               measured(switches, run({switches}, sample_).at(0)).failed.empty();
    }

    // An unlikely edit must help much more than a likely one. Of those that act alike, one is kept.
    static std::vector<Candidate> most_promising(std::vector<Candidate> all) {
        std::ranges::stable_sort(
            all, {}, [](const Candidate& it) { return (it.badness() + 0.2) * (it.cost + 6); });
        std::set<std::pair<Answers, std::vector<Input>>> seen;
        std::erase_if(all, [&](const Candidate& it) {
            return seen.size() == beam || !seen.emplace(it.answers, it.failed).second;
        });
        return all;
    }

    const std::vector<Edit>& edits_;
    const Switchboard& board_;
    const std::vector<Input>& probes_;
    const Bench& bench_;
    const std::vector<Input> sample_ = sample_inputs(bench_.keeps_state);
    std::size_t runs_ = 0;
    std::set<Switches> tried_;
    std::vector<Candidate> passed_;
};

bool build(Switchboard& board, const Bench& bench) {
    for (std::size_t builds = 0; builds < most_builds; ++builds) {
        const std::optional<std::string> errors = bench.build(board.text());
        if (!errors) return true;
        if (!board.drop_refused(*errors)) break;
    }
    return false;
}

}  // namespace

std::optional<std::vector<Fix>> find_fixes(const std::string& text,
                                           const std::vector<std::string_view>& suspects,
                                           const std::vector<Input>& probes, const Bench& bench) {
    Editor editor(text);
    if (!editor.outline.has_a_solution) return std::nullopt;
    std::vector<Edit> edits = edits_for(editor, suspects);

    // A function that is called with a plain value cannot take a reference.
    const auto adds_references =
        std::ranges::find_if(edits, [](const Edit& it) { return !it.references.empty(); });
    if (adds_references != edits.end() &&
        bench.build(Switchboard(editor, {*adds_references}).text()))
        edits.erase(adds_references);

    Switchboard board(editor, edits);
    if (!build(board, bench)) return std::nullopt;
    std::vector<Fix> fixes;
    for (const Candidate& finalist : FixSearch(edits, board, probes, bench).passing()) {
        std::vector<Edit> chosen;
        for (const std::size_t number : finalist.switches) chosen.push_back(edits[number]);
        fixes.push_back(fix_of(text, chosen));
    }
    return fixes;
}

}  // namespace keypad
