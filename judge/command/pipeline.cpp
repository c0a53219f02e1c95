#include "command/pipeline.hpp"

#include <atomic>
#include <future>
#include <thread>

#include "examine/probes.hpp"
#include "execute/program.hpp"
#include "execute/signals.hpp"
#include "files/files.hpp"

namespace keypad {
namespace {

using Kind = Hazard::Kind;

// What stopped or failed comes first, since its line is the one that the learner is after.
std::vector<Input> inputs_to_check(const Judgement& judgement, const std::vector<Input>& probes) {
    std::vector<Input> inputs;
    for (const auto& trial : {judgement.failure, judgement.also_stopped})
        if (trial && trial->verdict() != Verdict::MLE) inputs.push_back(trial->input);
    if (judgement.verdict() == Verdict::AC || judgement.verdict() == Verdict::WA)
        for (Input& input : sample_of(probes)) inputs.push_back(std::move(input));
    return inputs;
}

std::optional<Hazard> first_complaint(Build& build, const std::vector<Input>& inputs,
                                      const Assessment& assessment) {
    Program checked(build, Build::Kind::Checked, Seconds(3));
    for (const Input& input : inputs) {
        const Trial trial = ask(std::ref(checked), input);
        if (const std::string& report = trial.outcome.sanitizer_report; !report.empty()) {
            Hazard complaint =
                read_complaint(trial.outcome.printed, report, file_name(assessment.path));
            complaint.input = input;
            return complaint;
        }
        if (trial.hit_a_limit()) break;
        if (trial.verdict() == Verdict::WA && assessment.passed())
            return Hazard{Kind::Unstable, 0, "", input};
    }
    return std::nullopt;
}

// A bad value stops only the checked build, so the line of a crash may lie beyond the first.
std::vector<Hazard> complaints_of(Build& build, const std::vector<Input>& inputs,
                                  const Assessment& assessment) {
    const std::optional<Hazard> first = first_complaint(build, inputs, assessment);
    if (!first) return {};
    if (assessment.crashed() &&
        (first->kind == Kind::Overflow || first->kind == Kind::Uninitialised) &&
        build.tolerate_bad_values()) {
        const std::optional<Hazard> next = first_complaint(build, inputs, assessment);
        if (next && next->line != first->line) return {*first, *next};
    }
    return {*first};
}

void check(Build& build, const std::vector<Input>& inputs, Assessment& assessment) {
    std::vector<Hazard> complaints;
    assessment.check_left_out = true;
    try {
        if (!build.finish_checked()) return;
        complaints = complaints_of(build, inputs, assessment);
        assessment.check_left_out = false;
    } catch (const Refusal&) {  // sanitizers that build, but do not start on this machine
        return;
    } catch (const CompileError&) {  // -O0 needs a definition that -O2 did without
        return;
    }
    std::vector<Hazard>& hazards = assessment.hazards;
    std::erase_if(hazards, [&](const Hazard& warning) {
        // g++ suspects every search that fills in a row and a column. These runs have cleared it.
        if (complaints.empty())
            return warning.kind == Kind::MaybeUninitialised && assessment.passed();
        return std::ranges::any_of(complaints, [&](const Hazard& complaint) {
            return warning.line == complaint.line && warning.kind == complaint.kind;
        });
    });
    if (hazards.empty() || (!complaints.empty() && complaints[0].kind != Kind::Unstable))
        hazards.insert(hazards.begin(), complaints.begin(), complaints.end());
}

void run(Build& build, const Task& task, std::atomic<std::size_t>& cases, Assessment& assessment) {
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
        assessment.result = std::move(trials);
    } else {
        Judgement judgement = judge(attempt, inputs);
        if (task.census && judgement.verdict() == Verdict::WA)
            judgement.census = take_census(attempt);
        inputs = inputs_to_check(judgement, inputs);
        assessment.result = std::move(judgement);
    }
    assessment.compiler = program.compiler();
    for (const Hazard& each : build.warnings())
        (each.kind == Kind::Asked ? assessment.warnings : assessment.hazards).push_back(each);
    check(build, inputs, assessment);

    // What an earlier call left on the stack is no global to reset.
    auto* judgement = std::get_if<Judgement>(&assessment.result);
    for (const Hazard& each : assessment.hazards)
        if (judgement &&
            (each.kind == Kind::Uninitialised || each.kind == Kind::MaybeUninitialised))
            judgement->kept_state.reset();
}

void assess_one(const Source& source, const Task& task, std::atomic<std::size_t>& cases,
                Assessment& assessment) {
    try {
        Build build(source);
        try {
            run(build, task, cases, assessment);
        } catch (const CompileError& error) {
            assessment.result = error;
            // The compiler's message, where it is quoted, has the warnings in it.
            if (error.message.empty()) assessment.hazards = build.warnings();
        }
    } catch (const Refusal& refusal) {
        assessment.result = refusal;
    }
}

}  // namespace

std::vector<Assessment> assess(const std::vector<std::string>& paths, const Task& task,
                               const Watcher& watcher) {
    std::vector<Assessment> assessments;
    std::vector<std::optional<Source>> sources(paths.size());
    for (std::size_t i = 0; i < paths.size(); ++i) {
        assessments.push_back({paths[i]});
        try {
            sources[i] = read_source(paths[i]);  // while Ctrl-C still works, since stdin may block
        } catch (const Refusal& refusal) {
            assessments[i].result = refusal;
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
                if (sources[i]) assess_one(*sources[i], task, cases, assessments[i]);
        });
    for (std::future<void>& worker : workers) {
        while (worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready)
            watcher(done, cases);
        worker.get();
    }
    return assessments;
}

}  // namespace keypad
