#include "report/one_file.hpp"

#include <algorithm>
#include <sstream>

#include "cases/cases.hpp"
#include "report/presses.hpp"
#include "rules/inputs.hpp"

namespace keypad {
namespace {

std::string name(Verdict verdict) {
    constexpr std::array names = {"AC", "WA", "TLE", "MLE", "RE", "CE"};
    return names.at(static_cast<std::size_t>(verdict));
}

std::string sentence(Pattern pattern) {
    switch (pattern) {
        case Pattern::AlreadyOnTheKey: return "In each, a thumb was already on the key.";
        case Pattern::StraightLine:
            return "Each answer is what straight-line distance gives; thumbs cannot move "
                   "diagonally.";
        case Pattern::Tie: return "Each is a tie.";
        case Pattern::TieOrAfterOne: return "Each is a tie or follows one.";
        case Pattern::ZeroKey:
            return "Each involves the 0 key: it is pressed, or a thumb is on it.";
    }
    return {};
}

// Other people's text, behind a margin so that it cannot pass for ours. A long one keeps its first
// `head` and last `tail` lines.
void print_quoted(const Page& page, const std::string& title, const std::string& text,
                  std::size_t head, std::size_t tail) {
    constexpr std::size_t widest = 400;
    if (text.empty()) return;
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);

    page.out << title << '\n';
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (i == head && lines.size() > head + tail + 1) {
            page.out << "  ...\n";
            i = lines.size() - tail;
        }
        page.out << "  | " << printable(lines[i].substr(0, widest))
                 << (lines[i].size() > widest ? "...\n" : "\n");
    }
    page.out << '\n';
}

// A sanitizer's report is quoted apart, so that debugging prints cannot crowd it out.
void print_output(const Page& page, const std::string& printed) {
    std::size_t begin = std::min(printed.find("==ERROR: "), printed.find(": runtime error: "));
    begin = begin == std::string::npos ? printed.size() : printed.rfind('\n', begin) + 1;
    const std::size_t end = printed.find('\n', printed.find("SUMMARY: ", begin));
    const std::string rule = std::string(65, '=') + '\n';  // AddressSanitizer draws it first
    std::string theirs = printed.substr(0, begin);
    if (begin < printed.size() && theirs.ends_with(rule)) theirs.resize(begin - rule.size());
    print_quoted(page, "Your code printed:", theirs, 10, 10);
    print_quoted(page, "The sanitizer's report:", printed.substr(begin, end - begin), 30, 1);
}

std::string result_of(const Trial& trial) {
    if (trial.outcome.stopped) return name(trial.verdict()) + ", " + trial.outcome.cause;
    return literal(excerpt(trial.outcome.answer, {0, 24}));
}

Window window_of(const Trial& trial) {
    const std::size_t size = trial.input.keys.size();
    const auto wrong = first_difference(right_answer(trial.input), trial.outcome.answer);
    return window_around(trial.outcome.stopped ? size : wrong.value_or(0), size);
}

void print_input(const Page& page, const std::string& title, const Trial& trial, bool all) {
    const std::size_t size = trial.input.keys.size();
    const Window window = all ? Window{0, size} : window_of(trial);
    page.out << title << notation(trial.input, window) << '\n';
    if (window.end - window.begin < size)
        page.out << "  (presses " << count(window.begin + 1) << " to " << count(window.end)
                 << " of " << count(size) << "; --all prints the whole input)\n";
}

void print_answers(const Page& page, const Trial& trial) {
    const std::string& answer = trial.outcome.answer;
    const std::size_t size = trial.input.keys.size();
    Window window = window_of(trial);
    page.out << "  expected " << literal(excerpt(right_answer(trial.input), window)) << '\n';
    if (window.end == size) window.end += 24;  // room for what should not be there
    page.out << "  returned " << page.bad(literal(excerpt(answer, window))) << '\n';

    if (trial.outcome.answer_size != size)
        page.out << "  The answer has the wrong length: " << count(trial.outcome.answer_size)
                 << " for " << presses(size) << ". It needs one letter a press.\n";
    if (const std::size_t other = answer.find_first_not_of("LR"); other != std::string::npos)
        page.out << "  The answer has letters other than L and R, starting with "
                 << literal(answer.substr(other, 1)) << ".\n";
}

void print_failures(const Page& page, const std::vector<Trial>& failures) {
    std::vector<Row> rows = {{"input", "expected", "returned"}};
    for (const Trial& each : failures)
        rows.push_back({notation(each.input), literal(right_answer(each.input)), result_of(each)});
    print_table(page, rows);
}

void print_census(const Page& page, const Census& census, bool all) {
    page.out << "Is it my only bug?\n";
    if (census.cut_short_by) {
        page.out << "  No. " << notation(census.cut_short_by->input) << " ends in "
                 << result_of(*census.cut_short_by) << ", so the situations were not counted.\n";
        return;
    }
    page.out << "  Wrong in " << count(census.failures.size()) << " of the "
             << count(routes().size())
             << " situations (a hand, the thumbs' keys and the next key).\n";
    if (census.failures.empty()) {
        page.out << "  Each was tried by its shortest input, so the fault needs other or more "
                    "presses.\n";
        return;
    }
    for (const Pattern pattern : census.patterns) page.out << "  " << sentence(pattern) << '\n';
    if (census.unreached > 0)
        page.out << "  Not counted: " << count(census.unreached)
                 << " more, where an earlier press had already gone wrong.\n";
    if (all) {
        page.out << '\n';
        print_failures(page, census.failures);
    } else {
        page.out << "  --all lists the failures.\n";
    }
}

void print_wrong_answer(const Page& page, const Judgement& judgement, bool all) {
    const Trial& failure = *judgement.failure;
    page.out << "Official examples: " << judgement.officials_passed << " of "
             << project_cases().front().cases.size() << " passed.\n\n";
    print_input(page, "Shortest failing input found: ", failure, all);
    print_answers(page, failure);
    page.out << '\n';
    print_presses(page, failure.input, window_of(failure), failure.outcome.answer, "yours");
    page.out << '\n';
    print_output(page, failure.outcome.printed);
    print_census(page, judgement.census, all);
    page.out << '\n'
             << page.bad("WA") << ": wrong answer on an input of "
             << presses(failure.input.keys.size()) << ".\n";
}

void print_stopped(const Page& page, const Trial& failure, const std::string& warnings, bool all) {
    print_input(page, "Failing input: ", failure, all);
    if (!failure.outcome.called)
        page.out << "  Any input does this: it stopped while its globals were being built.\n";
    page.out << '\n';
    print_output(page, failure.outcome.printed);
    print_quoted(page, "The compiler's warnings:", warnings, 20, 1);
    page.out << page.bad(name(failure.verdict())) << ": " << failure.outcome.cause
             << (failure.outcome.called ? ".\n" : ", before solution() was called.\n");
}

void print_accepted(const Page& page, const Judgement& judgement) {
    if (const auto& kept = judgement.kept_state)
        page.out << "Note: your code keeps state between calls. After " << notation(kept->first)
                 << " in the same process,\n"
                 << notation(kept->second.input) << " gives " << result_of(kept->second) << ", not "
                 << literal(right_answer(kept->second.input))
                 << ". Reset globals and statics at the start of solution().\n\n";
    page.out << page.good("AC") << ": " << count(judgement.cases_passed)
             << " cases passed, each in a fresh process. These are not the site's tests.\n";
}

}  // namespace

void print_judgement(const Page& page, const Judgement& judgement, const std::string& warnings,
                     bool all) {
    switch (judgement.verdict()) {
        case Verdict::AC: return print_accepted(page, judgement);
        case Verdict::WA: return print_wrong_answer(page, judgement, all);
        default: return print_stopped(page, *judgement.failure, warnings, all);
    }
}

void print_compile_error(const Page& page, const std::string& message) {
    print_quoted(page, "The compiler says:", message, 60, 10);
    page.out << page.bad(name(Verdict::CE))
             << (message.empty() ? ": the file must define std::string solution(std::vector<int> "
                                   "numbers, std::string hand)\n"
                                 : ": the file does not compile.\n");
}

}  // namespace keypad
