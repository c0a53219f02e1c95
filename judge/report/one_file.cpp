#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "evidence/judged_file.hpp"
#include "examine/attempt.hpp"
#include "examine/examine.hpp"
#include "execute/diagnostics.hpp"
#include "mistakes/mistakes.hpp"
#include "problem/cases.hpp"
#include "problem/excerpt.hpp"
#include "problem/files.hpp"
#include "problem/inputs.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "report/page.hpp"
#include "report/report.hpp"
#include "source/compile_error.hpp"
#include "source/source.hpp"
#include "words/causes.hpp"
#include "words/reports.hpp"

namespace keypad {
namespace {

class Report {
public:
    Report(const Page& page, const JudgedFile& file, bool all)
        : page_(page), file_(file), all_(all) {}

    void operator()(const Refusal& /*for_the_caller*/) const {}

    void operator()(const CompileError& error) const {
        const std::string cause = page_.word(error.cause);
        if (error.line > 0)
            page_.out << printable(file_name(file_.path)) << ':' << error.line << ": " << cause
                      << ".\n\n";
        print_quoted(page_, say::compiler_says, error.message, 6, 0);
        const std::string ending = error.cause == say::signature() ? "" : ".";
        print_verdict(Verdict::CE,
                      error.line > 0 ? page_.word(say::see_the_first_line) : cause + ending);
    }

    void operator()(const Examination& examination) const {
        if (file_.fix) print_fix(page_, *file_.fix, file_name(file_.path));
        print_lines(file_.hazards);
        if (examination.failure && file_.reads_an_unset_value()) page_.line(say::answers_may_vary);
        if (file_.path_taken)
            print_path(page_, *file_.path_taken, file_name(file_.path),
                       file_.reads_an_unset_value());
        if (file_.distances) print_distances(page_, *file_.distances, file_name(file_.path));
        if (file_.unfinished) print_unfinished(page_, *file_.unfinished, file_name(file_.path));
        if (!examination.failure) return print_accepted(examination);
        if (examination.failure->answer()) return print_wrong_answer(examination);

        const Trial& failure = *examination.failure;
        print_what_the_fix_leaves();
        print_kept_state(say::keeps_state, examination.kept_state);
        if (!file_.hazards.empty() || file_.fix || file_.path_taken || file_.unfinished ||
            examination.kept_state)
            page_.out << '\n';
        print_input(say::failing_input, failure);
        if (failure.stop()->before_the_call) page_.indented(page_.word(say::any_input));
        page_.out << '\n';
        print_output(failure.outcome, 10);
        print_trace_command(failure.input);
        print_verdict(failure.verdict(), page_.word(failure.stop()->cause) + '.');
    }

    void operator()(const Trials& trials) const {
        print_lines(file_.hazards);
        if (file_.reads_an_unset_value()) page_.line(say::answers_may_vary);
        for (const Trial& trial : trials) {
            if (&trial != &trials.front() || !file_.hazards.empty()) page_.out << '\n';
            print_trace(trial);
        }
    }

private:
    void print_lines(const std::vector<Hazard>& hazards) const {
        for (const Hazard& each : hazards) {
            page_.out << describe(page_, each, file_name(file_.path)) << '\n';
            if (each.kind == HazardKind::HiddenLoop && file_.hidden_loop)
                print_what_repeats(page_, *file_.hidden_loop);
        }
    }

    void print_verdict(Verdict verdict, const std::string& text) const {
        for (const Hazard& each : file_.notes) {
            const std::string note =
                describe({page_.out, false, page_.language}, each, file_name(file_.path));
            page_.out << (each.kind == HazardKind::Other ? note : page_.word(say::note, note))
                      << '\n';
        }
        if (!file_.fix) print_why_there_is_no_fix(page_, file_.search, file_.survey);
        if (file_.saving) page_.out << page_.word(*file_.saving) << '\n';
        if (file_.check_left_out) page_.line(say::check_left_out);
        if (const auto& part = file_.partly_checked)
            page_.line(say::partly_checked, part->checked, part->cases);
        page_.out << (verdict == Verdict::AC ? page_.good(name(verdict)) : page_.bad(name(verdict)))
                  << ": " << text << '\n';
    }

    static Window window_of(const Trial& trial) {
        return window_around(press_of_interest(trial), trial.input.keys.size());
    }

    void print_input(const Sentence& title, const Trial& trial) const {
        const std::size_t size = trial.input.keys.size();
        const Window window = all_ ? Window{0, size} : window_of(trial);
        page_.line(title, excerpt(trial.input, window));
        if (window.size() < size)
            page_.indented(page_.word(say::in_part, window.begin + 1, window.end, size));
    }

    void print_answers(const Trial& trial, Window window) const {
        const auto& [answer, answer_size] = *trial.answer();
        const std::size_t size = trial.input.keys.size();
        window = with_room_for_extra_letters(window, size);
        const std::string expected = literal(excerpt(right_answer(trial.input), window));
        const std::string returned = literal(excerpt(answer, window));

        std::array labels = {page_.word(say::expected), page_.word(say::returned)};
        labels[0].append(width(labels[1]) - width(labels[0]), ' ');
        page_.indented(labels[0] + ' ' + expected);
        page_.indented(labels[1] + ' ' + (returned == expected ? returned : page_.bad(returned)));
        if (answer_size != size) page_.indented(page_.word(say::wrong_length, answer_size, size));
        if (const std::size_t odd = answer.find_first_not_of("LR"); odd != std::string::npos)
            page_.indented(page_.word(say::other_letters, literal(answer.substr(odd, 1))));
    }

    void print_output(const Outcome& outcome, std::size_t lines) const {
        print_quoted(page_, say::printed, outcome.printed, lines, lines);
        print_quoted(page_, say::sanitizer_report, outcome.sanitizer_report, 30, 1);
    }

    void print_trace_command(const Input& input) const {
        std::string path = file_.path == "-" ? "my.cpp" : file_.path;
        if (path.starts_with('-') ||
            (extension_of(path).empty() && path.find('/') == std::string::npos))
            path.insert(0, "./");  // or it would pass for an option or a key
        const std::string command = shell_word(page_.program) + " trace " + shell_word(path);
        page_.line(say::to_trace,
                   printable(command) + ' ' + list_of(input.keys, " ") + ' ' + name(input.hand));
    }

    void print_census(const Census& census) const {
        page_.line(say::census, census.failures.size(), routes().size());
        if (census.unreached > 0) page_.line(say::census_unreached, census.unreached);
        std::vector<Row> rows = {
            {page_.word(say::input), page_.word(say::expected), page_.word(say::returned)}};
        for (const Trial& each : census.failures)
            rows.push_back(
                {notation(each.input), literal(right_answer(each.input)), result_of(page_, each)});
        if (rows.size() > 1) print_table(page_, rows);
        if (census.tried < routes().size()) page_.line(say::census_cut_short);
        page_.out << '\n';
    }

    // Only a fix that has passed can show that nothing hides behind what was found.
    void print_what_else(const Examination& examination) const {
        if (!file_.fix) page_.line(say::only_cannot_tell);
        if (file_.fix && file_.fix->subjects.size() == 1 && file_.left_by_the_fix.empty())
            page_.line(say::only_yes);
        print_what_the_fix_leaves();
        if (const auto& trial = examination.also_stopped; trial && !file_.fix)
            page_.line(say::also_stops, page_.brief(trial->input), name(trial->verdict()),
                       page_.word(trial->stop()->cause));
        print_kept_state(say::keeps_state, examination.kept_state);
    }

    void print_what_the_fix_leaves() const {
        if (file_.left_by_the_fix.empty()) return;
        page_.out << page_.bad(page_.word(say::fix_leaves)) << '\n';
        print_lines(file_.left_by_the_fix.hazards);
        print_kept_state(say::fix_keeps_state, file_.left_by_the_fix.kept_state);
    }

    void print_kept_state(const Sentence& seen, const std::optional<SecondCall>& kept_state) const {
        if (!kept_state) return;
        const auto& [first, second, alone] = *kept_state;
        page_.line(seen, notation(first), notation(second.input), result_of(page_, second),
                   literal(alone));
        page_.line(say::where_state_hides);
    }

    // A fix takes the place of the keypad, and a long one of the table too, to fit one screen.
    void print_wrong_answer(const Examination& examination) const {
        const Trial& failure = *examination.failure;
        const std::vector<Explanation>& explanations = examination.explanations;
        const bool has_lines = !file_.hazards.empty() || !file_.left_by_the_fix.hazards.empty();
        const bool has_a_reason =
            file_.has_a_hidden_loop() || (file_.fix && has_lines && explanations.size() != 1);
        if (!has_a_reason && file_.fix) print_reason_for_the_fix(page_, examination);
        if (!has_a_reason && !file_.fix) print_finding(page_, examination, file_.rule);
        print_what_else(examination);
        page_.out << '\n';

        print_input(say::shortest_input, failure);
        print_answers(failure, window_of(failure));
        if (!file_.fix || file_.fix->hunks.size() == 1)
            print_presses(page_, failure.input, window_of(failure), failure.answer()->text,
                          say::yours);
        if (!file_.fix) print_keypad(page_, failure.input, failure.answer()->text);
        page_.out << '\n';
        print_output(failure.outcome, file_.fix ? 1 : 3);
        if (examination.census) print_census(*examination.census);
        print_trace_command(failure.input);

        std::string verdict = page_.word(say::wrong_answer, failure.input.keys.size());
        if (examination.officials_passed)
            verdict += ' ' + page_.word(say::officials, *examination.officials_passed,
                                        official_examples().cases.size());
        print_verdict(Verdict::WA, verdict);
    }

    void print_accepted(const Examination& examination) const {
        if (file_.passed_by_luck()) page_.line(say::may_fail);
        print_kept_state(say::keeps_state, examination.kept_state);
        print_verdict(Verdict::AC,
                      page_.word(say::accepted, examination.answers.size(), file_.compiler));
    }

    void print_trace(const Trial& trial) const {
        const Window whole = {0, trial.input.keys.size()};
        page_.out << notation(trial.input) << '\n';
        if (const Answer* answer = trial.answer()) {
            print_answers(trial, whole);
            print_presses(page_, trial.input, whole, answer->text, say::yours);
            print_keypad(page_, trial.input, answer->text);
        }
        page_.out << '\n';
        print_output(trial.outcome, 5 * max_presses);
        page_.line(say::to_debug);
        page_.indented("int main() { std::vector<int> numbers = {" + list_of(trial.input.keys) +
                       "}; std::string hand = " + literal(name(trial.input.hand)) +
                       "; solution(numbers, hand); }");
        const Sentence& judged = trial.verdict() == Verdict::AC ? say::right_here : say::wrong_here;
        print_verdict(trial.verdict(),
                      trial.stop() ? page_.word(trial.stop()->cause) + '.' : page_.word(judged));
    }

    const Page& page_;
    const JudgedFile& file_;
    bool all_;
};

}  // namespace

void print_judged_file(const Page& page, const JudgedFile& file, bool all) {
    std::visit(Report(page, file, all), file.result);
}

}  // namespace keypad
