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

std::optional<Hazard> first_complaint(Build& build, const std::vector<Input>& inputs,
                                      const JudgedFile& file) {
    Program checked(build, Build::Kind::Checked, Seconds(3));
    for (const Input& input : inputs) {
        const Trial trial = ask(std::ref(checked), input);
        if (const std::string& report = trial.outcome.sanitizer_report; !report.empty()) {
            Hazard complaint = read_complaint(trial.outcome.printed, report, file_name(file.path));
            complaint.input = input;
            return complaint;
        }
        if (trial.hit_a_limit()) break;
        if (trial.verdict() == Verdict::WA && file.passed())
            return Hazard{&say::unstable, 0, "", input};
    }
    return std::nullopt;
}

// A bad value stops only the checked build, so the line of a crash may lie beyond the first.
std::vector<Hazard> complaints_of(Build& build, const std::vector<Input>& inputs,
                                  const JudgedFile& file) {
    const std::optional<Hazard> first = first_complaint(build, inputs, file);
    if (!first) return {};
    if (file.crashed() && (first->kind == &say::overflow || first->kind == &say::uninitialised) &&
        build.tolerate_bad_values()) {
        const std::optional<Hazard> next = first_complaint(build, inputs, file);
        if (next && next->line != first->line) return {*first, *next};
    }
    return {*first};
}

void check(Build& build, const std::vector<Input>& inputs, JudgedFile& file) {
    std::vector<Hazard> complaints;
    file.check_left_out = true;
    try {
        if (!build.finish_checked()) return;
        complaints = complaints_of(build, inputs, file);
        file.check_left_out = false;
    } catch (const Refusal&) {  // sanitizers that build, but do not start on this machine
        return;
    } catch (const CompileError&) {  // -O0 needs a definition that -O2 did without
        return;
    }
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

void run(Build& build, const Task& task, std::atomic<std::size_t>& cases, JudgedFile& file) {
    std::vector<Input> inputs =
        task.trace ? task.inputs : probes(task.inputs);  // while it compiles
    build.finish_plain();
    Program program(build, Build::Kind::Plain, Seconds(task.time_limit_seconds));
    const Attempt attempt = [&](const std::vector<Input>& calls) {
        ++cases;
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

void judge_one(const Source& source, const Task& task, std::atomic<std::size_t>& cases,
               JudgedFile& file) {
    try {
        Build build(source);
        try {
            run(build, task, cases, file);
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
    std::atomic<std::size_t> done = 0;
    std::atomic<std::size_t> cases = 0;
    std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
    for (std::future<void>& worker : workers)
        worker = std::async(std::launch::async, [&] {
            for (std::size_t i = next++; i < paths.size(); i = next++, ++done)
                if (sources[i]) judge_one(*sources[i], task, cases, files[i]);
        });
    for (std::future<void>& worker : workers) {
        while (worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready)
            if (watcher) watcher(done, cases);
        worker.get();
    }
    return files;
}

}  // namespace keypad
