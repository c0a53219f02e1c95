#include <unistd.h>

#include <cstdlib>
#include <iostream>

#include "examine/probes.hpp"
#include "execute/program.hpp"
#include "options.hpp"
#include "report/compare.hpp"
#include "report/one_file.hpp"
#include "report/presses.hpp"
#include "report/progress.hpp"

namespace keypad {
namespace {

bool compare(const Page& page, const Options& options) {
    if (options.operands.empty())
        return options.all ? print_comparison(page, project_cases()) : print_front_page(page);
    std::vector<CaseFile> files;
    for (const std::string& path : options.operands) files.push_back(read_cases(path));
    return print_comparison(page, files);
}

void trace(const Page& page, const Options& options) {
    std::string line;
    for (const std::string& word : options.operands) line += word + ' ';
    const CaseFile file = line == "- " ? read_cases("-") : parse_cases("<arguments>", line);
    for (const Case& each : file.cases) {
        if (&each != &file.cases.front()) page.out << '\n';
        print_trace(page, each.input);
    }
}

// Returns with the scratch folder gone, so that a reader who closes our stdout leaves nothing.
std::pair<Judgement, std::string> judgement_and_warnings(const Options& options) {
    std::vector<Input> extra;
    for (const std::string& path : options.case_files)
        for (const Case& each : read_cases(path).cases) extra.push_back(each.input);

    Progress progress(isatty(STDERR_FILENO) != 0 ? &std::cerr : nullptr);
    const Build build(options.operands.front(), [&] { progress.show(); });
    Program program(build, Seconds(options.time_limit_seconds));
    const Attempt attempt = [&](const std::vector<Input>& calls) {
        progress.count_case();
        return program.run(calls);
    };
    const Judgement judgement = judge(attempt, probes(std::move(extra)));
    const bool stopped = judgement.failure && judgement.failure->outcome.stopped;
    return {judgement, stopped ? build.warnings() : ""};
}

bool judge_file(const Page& page, const Options& options) {
    try {
        const auto [judgement, warnings] = judgement_and_warnings(options);
        print_judgement(page, judgement, warnings, options.all);
        return judgement.verdict() == Verdict::AC;
    } catch (const CompileError& error) {
        print_compile_error(page, error.message);
        return false;
    }
}

bool act(const Options& options) {
    const char* no_colour = std::getenv("NO_COLOR");
    const Page page{std::cout,
                    isatty(STDOUT_FILENO) != 0 && (no_colour == nullptr || *no_colour == '\0')};
    switch (options.action) {
        case Options::Action::Compare: return compare(page, options);
        case Options::Action::Judge: return judge_file(page, options);
        case Options::Action::Trace: trace(page, options); break;
        case Options::Action::Help: page.out << help; break;
        case Options::Action::Version: page.out << "keypad " KEYPAD_VERSION "\n"; break;
    }
    return true;
}

}  // namespace
}  // namespace keypad

int main(int argc, char** argv) {
    try {
        const bool right = keypad::act(keypad::parse_options(argc, argv));
        if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
        return right ? 0 : 1;
    } catch (const keypad::BadFile& error) {
        std::cerr << error.what() << '\n';
    } catch (const std::exception& error) {
        std::cerr << "keypad: " << error.what() << '\n';
    }
    return 2;
}
