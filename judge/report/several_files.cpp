#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "evidence/judged_file.hpp"
#include "examine/attempt.hpp"
#include "examine/examine.hpp"
#include "problem/files.hpp"
#include "problem/sentence.hpp"
#include "report/page.hpp"
#include "report/report.hpp"
#include "source/compile_error.hpp"
#include "words/reports.hpp"

namespace keypad {
namespace {

std::string findings_in(const Page& page, const JudgedFile& file, const Examination& examination) {
    std::vector<std::string> notes;
    if (!file.hazards.empty()) {
        const std::size_t line = file.hazards.front().line;
        notes.push_back(
            page.word(line > 0 ? say::see_line : say::see_warning, std::to_string(line)));
    }
    if (file.passed_by_luck()) notes.push_back(page.word(say::row_may_fail));
    if (examination.finding)
        for (std::string& part : finding_in_brief(page, examination))
            notes.push_back(std::move(part));
    if (examination.failure && examination.failure->stop())
        notes.push_back(page.word(examination.failure->stop()->cause));
    if (examination.also_stopped) notes.push_back(name(examination.also_stopped->verdict()));
    if (examination.kept_state) notes.push_back(page.word(say::state_kept));
    if (file.check_left_out) notes.push_back(page.word(say::unchecked));
    if (const auto& part = file.partly_checked)
        notes.push_back(page.word(say::row_partly_checked, part->checked, part->cases));

    std::string text;
    for (const std::string& note : notes) text.append(text.empty() ? "" : ", ").append(note);
    return text;
}

Row row_of(const Page& page, const JudgedFile& file) {
    const std::string label = printable(file_name(file.path));
    if (const Refusal* refusal = file.refusal()) {
        const std::string cause = printable(refusal->cause.in(page.language), "\t\n");
        return {label, "-", "", cause.substr(0, cause.find('\n'))};
    }
    if (const auto* error = std::get_if<CompileError>(&file.result))
        return {label, page.bad(name(Verdict::CE)), "", page.word(error->cause)};

    const auto& examination = std::get<Examination>(file.result);
    const std::string findings = findings_in(page, file, examination);
    const auto& failure = examination.failure;
    if (!failure) return {label, page.good(name(Verdict::AC)), "", findings};
    return {label, page.bad(name(failure->verdict())),
            page.brief(failure->input, press_of_interest(*failure)), findings};
}

}  // namespace

void print_judged_files(const Page& page, const std::vector<JudgedFile>& files) {
    std::vector<Row> rows = {{page.word(say::file), page.word(say::verdict),
                              page.word(say::shortest), page.word(say::findings)}};
    for (const JudgedFile& each : files) rows.push_back(row_of(page, each));
    print_table(page, rows);

    const std::size_t passed = std::ranges::count_if(files, &JudgedFile::passed);
    const std::size_t lucky = std::ranges::count_if(files, &JudgedFile::passed_by_luck);
    const std::size_t refused = std::ranges::count_if(files, &JudgedFile::refusal);
    page.out << page.word(say::tally, passed, files.size());
    if (lucky > 0) page.out << ' ' << page.word(say::some_may_fail, lucky);
    if (refused > 0) page.out << ' ' << page.word(say::not_judged, refused);
    page.out << '\n';
}

}  // namespace keypad
