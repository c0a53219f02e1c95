#include "command/pipeline.hpp"

#include <atomic>
#include <future>
#include <thread>

#include "examine/examine.hpp"
#include "execute/execute.hpp"
#include "execute/process.hpp"
#include "files/files.hpp"

namespace keypad {
namespace {

// What stopped or failed comes first, since its line is the one that the learner is after.
std::vector<Input> inputs_to_check(const Examination& examination,
                                   const std::vector<Input>& probes) {
    std::vector<Input> inputs;
    for (const auto& trial : {examination.failure, examination.also_stopped})
        if (trial && trial->verdict() != Verdict::MLE) inputs.push_back(trial->input);
    if (examination.verdict() == Verdict::AC || examination.verdict() == Verdict::WA)
        for (Input& input : sample_of(probes)) inputs.push_back(std::move(input));
    return inputs;
}

void check(Build& build, const std::vector<Input>& inputs, JudgedFile& file) {
    Verdict verdict = file.passed() ? Verdict::AC : Verdict::WA;
    if (file.crashed()) verdict = Verdict::RE;
    const std::optional<std::vector<Hazard>> checked = check(build, inputs, verdict);
    file.check_left_out = !checked;
    if (!checked) return;
    const std::vector<Hazard>& complaints = *checked;
    std::vector<Hazard>& hazards = file.hazards;
    std::erase_if(hazards, [&](const Hazard& warning) {
        // g++ suspects every search that fills in a row and a column. These runs have cleared it.
        if (complaints.empty()) return warning.kind == &say::maybe_uninitialised && file.passed();
        return std::ranges::any_of(complaints, [&](const Hazard& complaint) {
            return warning.line == complaint.line && warning.kind == complaint.kind;
        });
    });
    if (hazards.empty() || (!complaints.empty() && complaints[0].kind != &say::unstable))
        hazards.insert(hazards.begin(), complaints.begin(), complaints.end());
}

void run(Build& build, const Task& task, Stage& stage, JudgedFile& file) {
    std::vector<Input> inputs =
        task.trace ? task.inputs : probes(task.inputs);  // while it compiles
    build.finish_plain();
    Program program(build, Build::Kind::Plain, Seconds(task.time_limit_seconds));
    const Attempt attempt = [&](const std::vector<Input>& calls) {
        ++stage.cases;
        return program(calls);
    };
    if (task.trace) {
        Trials trials;
        for (const Input& input : inputs) trials.push_back(ask(attempt, input));
        file.result = std::move(trials);
    } else {
        Examination examination = examine(attempt, inputs);
        if (task.census && examination.verdict() == Verdict::WA)
            examination.census = take_census(attempt);
        inputs = inputs_to_check(examination, inputs);
        file.result = std::move(examination);
    }
    file.compiler = program.compiler();
    for (const Hazard& each : build.warnings())
        (each.kind == &say::asked ? file.warnings : file.hazards).push_back(each);
    check(build, inputs, file);

    // What an earlier call left on the stack is no global to reset.
    auto* examination = std::get_if<Examination>(&file.result);
    for (const Hazard& each : file.hazards)
        if (examination &&
            (each.kind == &say::uninitialised || each.kind == &say::maybe_uninitialised))
            examination->kept_state.reset();
}

bool has_a_new_complaint(const JudgedFile& fixed, const JudgedFile& file) {
    return std::ranges::any_of(fixed.hazards, [&](const Hazard& it) {
        return it.input && std::ranges::count(file.hazards, it.kind, &Hazard::kind) == 0;
    });
}

// Builds the edited texts where the file itself was built.
void seek_a_fix(Build& build, const Source& source, Task task, Stage& stage, JudgedFile& file) {
    const Clock::time_point deadline = Clock::now() + std::chrono::seconds(12);  // only a backstop
    const auto& examination = std::get<Examination>(file.result);
    stage.seeking_a_fix = true;
    task.census = false;

    std::optional<SwitchedProgram> switched;
    Bench bench;
    bench.keeps_state = examination.kept_state.has_value() || has_state(source.text);
    bench.build = [&](const std::string& text) {
        return Clock::now() < deadline
                   ? build.build_switched(text, file.compiler.starts_with("clang"))
                   : "";
    };
    bench.run = [&](const std::vector<Switches>& settings, const std::vector<Input>& inputs) {
        if (!switched) switched.emplace(build, bench.keeps_state, deadline);
        return (*switched)(settings, inputs);
    };
    bench.passes = [&](const std::string& text) {
        JudgedFile fixed;
        try {
            build.start(text);
            run(build, task, stage, fixed);
        } catch (const CompileError&) {
            return false;
        }
        return fixed.passed() && !has_a_new_complaint(fixed, file);
    };
    file.fix = find_fix(source.text, examination.suspects(), probes(task.inputs), bench);
    file.search = JudgedFile::Search::Done;
}

void judge_one(const Source& source, const Task& task, Stage& stage, JudgedFile& file) {
    try {
        Build build(source);
        try {
            run(build, task, stage, file);
            if (!task.seek_a_fix || !file.might_be_fixed()) return;
            file.search = JudgedFile::Search::Unsafe;
            if (!reaches_outside(source.text)) seek_a_fix(build, source, task, stage, file);
        } catch (const CompileError& error) {
            file.result = error;
            // The compiler's message, where it is quoted, has the warnings in it.
            if (error.message.empty()) file.hazards = build.warnings();
        }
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
