#include "command/pipeline.hpp"

#include <atomic>
#include <future>
#include <thread>
#include <utility>

#include "examine/examine.hpp"
#include "execute/execute.hpp"
#include "execute/process.hpp"
#include "files/files.hpp"

namespace keypad {
namespace {

// What stopped or failed comes first, since its line is the one that the learner is after. Nothing
// is run again that is as long as an input that hit a limit.
std::vector<Input> inputs_to_check(const Examination& examination,
                                   const std::vector<Input>& probes) {
    std::vector<Input> inputs;
    std::size_t too_long = max_presses + 1;
    for (const auto& trial : {examination.failure, examination.also_stopped}) {
        if (trial) inputs.push_back(trial->input);
        if (trial && trial->hit_a_limit()) too_long = trial->input.keys.size();
    }
    if (examination.verdict() == Verdict::AC || examination.verdict() == Verdict::WA)
        std::ranges::move(sample_of(probes), std::back_inserter(inputs));
    std::erase_if(inputs, [&](const Input& it) { return it.keys.size() >= too_long; });
    return inputs;
}

// One file, on its way from the compiler to its fix.
class Pipeline {
public:
    Pipeline(const Source& source, const Task& task, Stage& stage)
        : source_(source), task_(task), stage_(stage) {}

    void judge(JudgedFile& file) {
        run(file, task_.census);
        if (!task_.seek_a_fix || !file.might_be_fixed()) return;
        file.search = JudgedFile::Search::Unsafe;
        if (!survey(source_).way_outside) seek_a_fix(file);
    }

private:
    void run(JudgedFile& file, bool census) {
        build_.finish_plain();
        Program program(build_, Build::Kind::Plain, Seconds(task_.time_limit_seconds));
        const Attempt attempt = [&](const std::vector<Input>& calls) {
            ++stage_.cases;
            return program(calls);
        };
        std::vector<Input> to_check;
        if (task_.trace) {
            Trials trials;
            for (const Input& input : inputs_)
                if (!trials.emplace_back(ask(attempt, input)).hit_a_limit())
                    to_check.push_back(input);
            file.result = std::move(trials);
        } else {
            Examination examination = examine(attempt, inputs_);
            if (census && examination.verdict() == Verdict::WA)
                examination.census = take_census(attempt);
            to_check = inputs_to_check(examination, inputs_);
            file.result = std::move(examination);
        }
        file.compiler = program.compiler();
        const Checked checked = check(build_, abilities_, attempt, to_check, file.crashed());
        abilities_ = checked.abilities;
        weigh_warnings(build_.warnings(), checked.complaints, file);
    }

    // Builds the edited texts where the file itself was built.
    void seek_a_fix(JudgedFile& file) {
        const Clock::time_point deadline =
            Clock::now() + std::chrono::seconds(12);  // only a backstop
        const auto& examination = std::get<Examination>(file.result);
        stage_.seeking_a_fix = true;

        std::optional<SwitchedProgram> switched;
        JudgedFile fixed;
        Bench bench;
        bench.keeps_state = examination.kept_state.has_value() || survey(source_).may_have_state;
        bench.build = [&](const std::string& text) {
            return build_.build_switched(text, file.compiler.starts_with("clang"), abilities_,
                                         deadline);
        };
        bench.run = [&](const std::vector<Switches>& settings, const std::vector<Input>& inputs) {
            if (!switched) switched.emplace(build_, bench.keeps_state, deadline);
            return (*switched)(settings, inputs);
        };
        bench.passes = [&](const std::string& text, bool cleanly) {
            fixed = {};
            try {
                build_.start(text, abilities_);
                run(fixed, false);
            } catch (const CompileError&) {
                return false;
            }
            return is_an_improvement(fixed, file) && (!cleanly || fixed.hazards.empty());
        };

        std::vector<std::string_view> suspects;
        for (const Explanation& each : examination.explanations)
            for (const Mistake* mistake : each.mistakes) suspects.push_back(mistake->id);
        file.fix = find_fix(source_.text, suspects, inputs_, bench);
        file.search = JudgedFile::Search::Done;
        if (file.fix) weigh_fix(fixed, file);
    }

    const Source& source_;
    const Task& task_;
    Stage& stage_;
    Build build_{source_};
    Abilities abilities_;  // as far as the builds so far have shown
    const std::vector<Input> inputs_ =
        task_.trace ? task_.inputs : probes(task_.inputs);  // while it compiles
};

void judge_one(const Source& source, const Task& task, Stage& stage, JudgedFile& file) {
    try {
        Pipeline(source, task, stage).judge(file);
    } catch (const CompileError& error) {
        file.result = error;
    } catch (const Refusal& refusal) {
        file.result = refusal;
    }
}

}  // namespace

std::vector<JudgedFile> judge_files(const std::vector<std::string>& paths, const Task& task,
                                    const Watcher& watcher) {
    std::vector<JudgedFile> files;
    std::vector<std::optional<Source>> sources(paths.size());
    for (std::size_t i = 0; i < paths.size(); ++i) {
        files.push_back({paths[i]});
        try {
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
                if (sources[i]) judge_one(*sources[i], task, stage, files[i]);
        });
    for (std::future<void>& worker : workers) {
        while (worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready)
            if (watcher) watcher(stage);
        worker.get();
    }
    return files;
}

}  // namespace keypad
