#include "command/pipeline.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <future>
#include <iterator>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <system_error>
#include <thread>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "evidence/judged_file.hpp"
#include "evidence/rule.hpp"
#include "evidence/weigh.hpp"
#include "examine/attempt.hpp"
#include "examine/examine.hpp"
#include "examine/watched.hpp"
#include "execute/diagnostics.hpp"
#include "execute/execute.hpp"
#include "execute/process.hpp"
#include "fix/bench.hpp"
#include "fix/fix.hpp"
#include "mistakes/mistakes.hpp"
#include "problem/files.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "report/page.hpp"
#include "source/compile_error.hpp"
#include "source/source.hpp"
#include "source/survey.hpp"
#include "words/causes.hpp"
#include "words/refusals.hpp"

namespace keypad {
namespace {

// The inputs for the checked build. A failing one comes first, since the learner wants its line,
// and then their own cases. If an input hit a limit, all that are as long or longer are left out.
std::vector<Input> inputs_to_check(const Examination& examination, const std::vector<Input>& probes,
                                   const std::vector<Input>& own_cases = {}) {
    std::vector<Input> inputs;
    std::size_t too_long = max_presses + 1;
    for (const auto& trial : {examination.failure, examination.also_stopped}) {
        if (trial) inputs.push_back(trial->input);
        if (trial && trial->hit_a_limit()) too_long = trial->input.keys.size();
    }
    if (examination.verdict() == Verdict::AC || examination.verdict() == Verdict::WA) {
        inputs.insert(inputs.end(), own_cases.begin(), own_cases.end());
        std::ranges::move(sample_of(probes), std::back_inserter(inputs));
    }
    std::erase_if(inputs, [&](const Input& it) { return it.keys.size() >= too_long; });
    return inputs;
}

// Nothing if they were all checked.
std::optional<PartlyChecked> share_checked(const std::vector<Input>& own_cases,
                                           const std::set<Input>& checked) {
    const auto was_checked = [&](const Input& it) { return checked.contains(it); };
    const std::size_t count = std::ranges::count_if(own_cases, was_checked);
    if (count == own_cases.size()) return std::nullopt;
    return PartlyChecked{count, own_cases.size()};
}

// The count of tries usually ends the search sooner. A slow machine can ask for more time.
Seconds time_to_search(const Task& task) {
    constexpr double at_least = 11;
    constexpr double time_limits = 5;
    return Seconds(std::max(at_least, time_limits * task.time_limit_seconds));
}

bool is_clang(const JudgedFile& file) { return file.compiler.starts_with("clang"); }

// The verdict stands, whatever happens to a later build.
template <class Work>
std::invoke_result_t<Work> unless_refused(Work work, std::invoke_result_t<Work> if_refused) {
    try {
        return work();
    } catch (const Refusal&) {
        return if_refused;
    } catch (const std::system_error&) {
        return if_refused;
    }
}

void watch_the_failure(const Watchpoints& points, Bench& bench, const Attempt& plain,
                       JudgedFile& file) {
    const Watch watch = [&](const Input& input) { return bench.watch({}, {input}); };
    const Trial& failure = *std::get<Examination>(file.result).failure;
    const bool fails_on_a_middle_key =
        failure.answer() != nullptr && is_in_the_middle(failure.input.keys.back());
    // An unset value would make the two distances numbers from nowhere.
    if (fails_on_a_middle_key && !file.reads_an_unset_value()) {
        const std::vector<DistancePair> pairs = find_distance_pairs(points.pairs, watch);
        file.saw_no_distances = compares_no_distances(pairs, watch, failure);
        file.distances = find_distances(pairs, watch, failure);
    }
    // Two distances in the wrong order say more than the lines that ran.
    if (!file.distances || file.distances->in_the_right_order)
        file.path_taken = find_path(points.steps, watch, plain, failure);
}

std::vector<std::string_view> suspects_in(const Examination& examination) {
    std::vector<std::string_view> ids;
    for (const Explanation& each : examination.explanations)
        for (const Mistake* mistake : each.mistakes) ids.push_back(mistake->id);
    return ids;
}

// A fix, and how the fixed text did as an ordinary file.
struct JudgedFix {
    Fix fix;
    JudgedFile fixed;
};

// One file, on its way from the compiler to its fix.
class Pipeline {
public:
    Pipeline(const Source& source, const Task& task, Stage& stage)
        : source_(source), task_(task), stage_(stage) {}

    JudgedFile judge() {
        JudgedFile file = run(source_, original_, Text::AsWritten);
        if (task_.trace) return file;
        const std::optional<Trial>& failure = std::get<Examination>(file.result).failure;
        if (!failure) return file;
        // No edit can be tested in a build that does not finish.
        if (!file.has_a_hidden_loop()) look_into(*failure, file);
        if (!file.fix) weigh_assignments(file);
        file.rule = place_of_the_rule(file);
        return file;
    }

private:
    enum class Text : std::uint8_t { AsWritten, Fixed };

    void look_into(const Trial& failure, JudgedFile& file) {
        if (!task_.seek_a_fix) {
            if (!failure.hit_a_limit()) check_with_zeros(file);
        } else if (failure.hit_a_limit()) {
            file.unfinished = watch_until_stuck(failure.input, short_watch, file);
        } else {
            stage_.seeking_a_fix = true;
            file.search = unless_refused([&] { return seek_a_fix(file); }, Search::Refused);
        }
    }

    Program plain_program() const {
        return {build_, Build::Kind::Plain, Seconds(task_.time_limit_seconds)};
    }

    // Judges the text that is being built.
    JudgedFile run(const Source& source, Program& program, Text text) {
        JudgedFile file = {.path = source.path, .survey = survey(source)};
        build_.finish_plain();
        const Attempt attempt = [&](const std::vector<Input>& calls) {
            ++stage_.cases;
            return program(calls);
        };
        std::vector<Input> to_check;
        if (task_.trace) {
            Trials trials;
            for (const Input& input : inputs_) {
                program.add_prints(trials.emplace_back(ask(attempt, input)));
                if (!trials.back().hit_a_limit()) to_check.push_back(input);
            }
            file.result = std::move(trials);
        } else {
            Examination examination = examine(attempt, inputs_);
            if (examination.failure) program.add_prints(*examination.failure);
            if (task_.census && examination.verdict() == Verdict::WA)
                examination.census = take_census(attempt);
            to_check = inputs_to_check(examination, inputs_, task_.inputs);
            file.result = std::move(examination);
        }
        file.compiler = program.compiler();
        // A fixed text has finished in the switched build, which the search is still using.
        FindStuckLoop find_stuck_loop;
        if (text == Text::AsWritten)
            find_stuck_loop = [&](const Input& input) { return find_hidden_loop(input, file); };
        const Checked checked = check(build_, attempt, to_check, find_stuck_loop);
        weigh_warnings(build_.warnings(), checked.complaints, file);
        if (checked.had_time_only_for)
            file.partly_checked = share_checked(task_.inputs, *checked.had_time_only_for);
        return file;
    }

    // The checked build fills an unset variable with a huge number. The plain build often has such
    // a number there too, and then the two agree. Zero shows whether the value matters. That costs
    // a build, so it is done only if nothing else has led to a line.
    void check_with_zeros(JudgedFile& file) {
        if (!file.survey.may_have_an_unset_value || !file.hazards.empty() || file.check_left_out ||
            !build_.restart_with_zeros(is_clang(file)))
            return;
        const auto complaints = check(build_, std::ref(original_),
                                      inputs_to_check(std::get<Examination>(file.result), inputs_))
                                    .complaints;
        if (!complaints || complaints->empty()) return;
        // Any complaint now comes from our zero, so it shows only that the value matters.
        const Hazard unstable = {HazardKind::Unstable, 0, "", complaints->front().input};
        weigh_warnings(std::exchange(file.notes, {}), std::vector{unstable}, file);
    }

    std::optional<Unfinished> watch_until_stuck(const Input& input, long statements,
                                                const JudgedFile& file) {
        if (file.survey.is_too_large) return std::nullopt;
        const auto build_and_watch = [&]() -> std::optional<Unfinished> {
            SwitchedProgram bench(build_, {.clang = is_clang(file),
                                           .process_per_input = true,
                                           .time = time_to_search(task_),
                                           .typical = {}});
            const WatchUpTo watch = std::bind_front(&SwitchedProgram::watch_up_to, &bench);
            const std::optional<Watchpoints> points = build_to_watch(source_.text, bench);
            return points ? find_unfinished(*points, watch, input, statements) : std::nullopt;
        };
        return unless_refused(build_and_watch, std::nullopt);
    }

    // A loop that is seen to near its end is not blamed.
    std::optional<Hazard> find_hidden_loop(const Input& input, JudgedFile& file) {
        const std::optional<Unfinished> found = watch_until_stuck(input, long_watch, file);
        if (!found || !found->is_a_loop) return std::nullopt;
        if (found->may_only_be_slow) return Hazard{HazardKind::SlowLoop, found->line, "", input};
        if (task_.seek_a_fix) file.hidden_loop = found;
        return Hazard{HazardKind::HiddenLoop, found->line, "", input};
    }

    Search seek_a_fix(JudgedFile& file) {
        if (file.survey.is_too_large) return Search::TooLarge;
        const auto& examination = std::get<Examination>(file.result);
        const Brief brief = {.probes = inputs_,
                             .failure = *examination.failure,
                             .plain = dependable_answers(file, sample_of(inputs_)),
                             .suspects = suspects_in(examination),
                             .keeps_state = examination.kept_state.has_value() ||
                                            file.survey.may_have_state ||
                                            file.survey.a_fix_may_add_state,
                             .may_edit = !file.survey.way_outside};
        SwitchedProgram bench(build_, {is_clang(file), brief.keeps_state, time_to_search(task_),
                                       inputs_to_check(examination, inputs_)});
        std::optional<JudgedFix> best;
        const Searched searched =
            search(source_.text, brief, bench,
                   [&](const std::vector<Fix>& fixes) { return choose_a_fix(fixes, best, file); });

        if (best) {
            file.fix = best->fix;
            weigh_fix(best->fixed, file);
            return searched.search;
        }
        check_with_zeros(file);
        if (searched.watchpoints) {
            bench.restart(time_to_search(task_));
            watch_the_failure(*searched.watchpoints, bench, std::ref(original_), file);
        }
        return searched.search;
    }

    // Judges each as an ordinary file. `best` is the one that leaves the least fault, so far.
    FixChoice choose_a_fix(const std::vector<Fix>& fixes, std::optional<JudgedFix>& best,
                           const JudgedFile& file) {
        for (const Fix& fix : fixes) {
            try {
                build_.start(fix.text);
                Program program = plain_program();
                const JudgedFile fixed = run({source_.path, fix.text}, program, Text::Fixed);
                if (!is_an_improvement(fix, fixed, file) ||
                    (best && fault_left_in(best->fixed, file) <= fault_left_in(fixed, file)))
                    continue;
                best = JudgedFix{fix, fixed};
                if (fault_left_in(fixed, file) == FaultLeft::None) break;
            } catch (const CompileError&) {
                continue;
            }
        }
        if (!best) return FixChoice::NoneWillDo;
        const bool is_a_last_resort =
            fault_left_in(best->fixed, file) == FaultLeft::StateThatWasHidden;
        return is_a_last_resort ? FixChoice::OnlyALastResort : FixChoice::Made;
    }

    const Source& source_;
    const Task& task_;
    Stage& stage_;
    Build build_{source_};
    Program original_ = plain_program();  // it keeps the file loaded, even after a fix is built
    const std::vector<Input> inputs_ = task_.trace ? task_.inputs : probes(task_.inputs);
};

void refuse_a_folder(const std::string& path) {
    if (std::error_code ignored; path == "-" || !is_directory(path_of(path), ignored)) return;
    const std::string pattern = path.ends_with('/') ? "*.cpp" : "/*.cpp";
    throw Refusal(say::folder_for_code(shell_word(path) + pattern), path);
}

JudgedFile judge_one(const Source& source, const Task& task, Stage& stage) try {
    return Pipeline(source, task, stage).judge();
} catch (const CompileError& error) {
    return {source.path, error};
} catch (const Refusal& refusal) {
    return {source.path, refusal};
}

}  // namespace

std::vector<JudgedFile> judge_files(const std::vector<std::string>& paths, const Task& task,
                                    const Watcher& watcher) {
    std::vector<JudgedFile> files;
    std::vector<std::optional<Source>> sources(paths.size());
    for (std::size_t i = 0; i < paths.size(); ++i) {
        files.push_back({paths[i]});
        try {
            refuse_a_folder(paths[i]);
            sources[i] = read_source(paths[i]);  // while Ctrl-C still works, since stdin may block
        } catch (const Refusal& refusal) {
            files[i].result = refusal;
        }
    }

    const DeferredSignals signals;
    std::atomic<std::size_t> next = 0;
    Stage stage;
    std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
    for (std::future<void>& worker : workers)
        worker = std::async(std::launch::async, [&] {
            for (std::size_t i = next++; i < paths.size(); i = next++, ++stage.files_done)
                if (sources[i]) files[i] = judge_one(*sources[i], task, stage);
        });
    for (std::future<void>& worker : workers) {
        while (worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready)
            if (watcher) watcher(stage);
        worker.get();
    }
    return files;
}

}  // namespace keypad
