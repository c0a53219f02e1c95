#include "command/command.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <iostream>
#include <optional>
#include <ostream>
#include <set>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "command/console.hpp"
#include "command/pipeline.hpp"
#include "evidence/judged_file.hpp"
#include "problem/cases.hpp"
#include "problem/compare.hpp"
#include "problem/files.hpp"
#include "problem/guard.hpp"
#include "problem/platform.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "problem/submissions.hpp"
#include "report/page.hpp"
#include "report/report.hpp"
#include "source/source.hpp"
#include "words/refusals.hpp"
#include "words/reports.hpp"

namespace keypad {
namespace {

enum class Exit { Right = 0, Wrong = 1, Refused = 2 };

Exit compare_cases(const Page& page, const Options& options) {
    std::vector<CaseFile> files;
    for (const std::string& path : options.operands) files.push_back(read_cases(path));
    if (options.operands.empty()) files = project_cases();

    const Guard::Silence silence;  // one for all the calls; the page is not affected
    const LinkedAttempt ours(plain_solution);
    const LinkedAttempt naive(naive_solution);
    std::vector<Comparison> comparisons;
    comparisons.reserve(files.size());
    for (CaseFile& file : files) comparisons.push_back(compare(std::move(file), ours, naive));
    (options.operands.empty() && !options.all ? print_front_page : print_comparisons)(page,
                                                                                      comparisons);
    return std::ranges::all_of(comparisons, &Comparison::solution_passes) ? Exit::Right
                                                                          : Exit::Wrong;
}

// A failure is told in the report, since the exit code is the verdict's alone.
Phrase save_fix(const JudgedFile& file, const std::string& path) {
    if (!file.fix) return say::nothing_to_save(path);
    if (write_new_file(path, file.fix->text)) return say::saved(path);
    return say::not_saved(path, std::strerror(errno));
}

Exit run_files(const Page& page, const Options& options, const std::vector<std::string>& paths,
               Task task) {
    task.time_limit_seconds = options.time_limit_seconds.value_or(task.time_limit_seconds);
    std::vector<JudgedFile> files = [&] {
        Progress progress({std::cerr, false, page.language}, paths.size());
        return judge_files(paths, task, [&](const Stage& stage) {
            if (is_terminal(stderr)) progress.show(stage);
        });
    }();

    if (files.size() > 1) {
        print_judged_files(page, files);
    } else if (const Refusal* refusal = files[0].refusal()) {
        throw Refusal(*refusal);
    } else {
        if (options.fixed_copy) files[0].saving = save_fix(files[0], *options.fixed_copy);
        print_judged_file(page, files[0], options.all);
    }
    if (std::ranges::any_of(files, &JudgedFile::refusal)) return Exit::Refused;
    return std::ranges::all_of(files, &JudgedFile::passed) ? Exit::Right : Exit::Wrong;
}

Exit judge(const Page& page, const Options& options) {
    Task task;
    if (std::error_code ignored;
        options.fixed_copy && exists(path_of(*options.fixed_copy), ignored))
        throw Refusal(say::already_exists(), *options.fixed_copy);
    task.seek_a_fix = !options.no_fix && options.operands.size() == 1;
    task.census = options.all && options.operands.size() == 1;
    std::set<Input> distinct;
    for (const std::string& path : options.case_files)
        for (Case& each : read_cases(path).cases) distinct.insert(std::move(each.input));
    task.inputs.assign(distinct.begin(), distinct.end());
    return run_files(page, options, options.operands, task);
}

Exit trace(const Page& page, const Options& options) {
    std::string line;
    for (const std::string& word : options.operands) line += word + ' ';
    const CaseFile file = line == "- " ? read_cases("-") : parse_cases("<arguments>", line);
    if (options.traced_file) {
        Task task;
        task.trace = true;
        file.add_inputs_to(task.inputs);
        return run_files(page, options, {*options.traced_file}, task);
    }
    // State cannot spoil the first call, so a single case is always shown.
    const std::optional<ChangedAnswer> kept_state =
        file.cases.size() > 1 ? find_changed_answer(naive_solution) : std::nullopt;
    if (kept_state) {
        print_kept_state(page, *kept_state);
        return Exit::Right;
    }
    for (const Case& each : file.cases) {
        if (&each != &file.cases.front()) page.out << '\n' << std::flush;
        print_naive_trace(page, each.input);
    }
    return Exit::Right;
}

Exit act(const Options& options, Language language, const char* program) {
    const char* no_colour = std::getenv("NO_COLOR");
    StandardOutput output;
    std::ostream text(&output);
    const Page page{text, is_terminal(stdout) && (no_colour == nullptr || *no_colour == '\0'),
                    language, program};
    Exit code = Exit::Right;
    switch (options.action) {
        case Options::Action::Compare: code = compare_cases(page, options); break;
        case Options::Action::Judge: code = judge(page, options); break;
        case Options::Action::Trace: code = trace(page, options); break;
        case Options::Action::Help: text << page.word(say::help); break;
        case Options::Action::Version: text << "keypad " KEYPAD_VERSION "\n"; break;
    }
    if (!text.flush()) throw Refusal(say::no_output());
    return code;
}

}  // namespace

int run_command(int argc, char** argv, const char* program) {
    Language language = Language::English;
    try {
        const std::vector<std::string> arguments = arguments_of(argc, argv);
        language = parse_language(arguments);
        Guard::tell = [=](const Phrase& message) {
            write(real_stderr(), message.in(language) + '\n');
        };
        return static_cast<int>(act(parse_options(arguments), language, program));
    } catch (const Refusal& refusal) {
        write(stderr, describe(refusal, language) + '\n');
    } catch (const std::exception& error) {
        write(stderr, describe(Refusal(say::system_refused(error.what())), language) + '\n');
    }
    return static_cast<int>(Exit::Refused);
}

}  // namespace keypad
