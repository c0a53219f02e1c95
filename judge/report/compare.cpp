#include "report/compare.hpp"

#include <algorithm>
#include <span>

#include "report/trace.hpp"

namespace keypad {
namespace {

struct Answer {
    std::string letters;
    std::optional<std::size_t> wrong;

    Answer(Solution* solution, const Input& input)
        : letters(answer_of(solution, input)),
          wrong(first_difference(right_answer(input), letters)) {}
};

std::size_t right_in(const CaseFile& file, Solution* solution) {
    return std::ranges::count_if(
        file.cases, [&](const Case& each) { return !Answer(solution, each.input).wrong; });
}

std::string tally(const Page& page, std::size_t right, const CaseFile& file) {
    const std::string text = count(right) + " of " + count(file.cases.size());
    return right == file.cases.size() ? page.good(text) : page.bad(text);
}

bool print_summary(const Page& page, const CaseFile& file, Solution* solution) {
    const std::size_t right = right_in(file, solution);
    page.out << printable(file.name) << ": solution " << tally(page, right, file) << ", naive "
             << tally(page, right_in(file, naive_solution), file) << '\n';
    return right == file.cases.size();
}

std::string pointer(const Page& page, const Answer& answer, Window window) {
    if (!answer.wrong) return "";
    const std::string label = "press " + count(*answer.wrong + 1);
    if (*answer.wrong >= window.end) return page.bad(label);
    const std::size_t dots = window.begin > 0 ? 3 : 0;
    return std::string(dots + *answer.wrong - window.begin, ' ') + page.bad("^ " + label);
}

void print_cases(const Page& page, const CaseFile& file, Solution* solution) {
    std::vector<Row> rows = {{"input", "solution", "naive", ""}};
    for (const Case& each : file.cases) {
        const Answer ours(solution, each.input);
        const Answer naive(naive_solution, each.input);
        const std::size_t size = each.input.keys.size();
        const std::size_t first = std::min(ours.wrong.value_or(size), naive.wrong.value_or(size));
        const Window window = window_around(first < size ? first : 0, size);

        std::string remark = window.end - window.begin < size ? '(' + presses(size) + ") " : "";
        if (!each.comment.empty()) remark += "# " + printable(each.comment);
        rows.push_back({notation(each.input, window), excerpt(ours.letters, window),
                        excerpt(naive.letters, window), remark});
        if (first < size)
            rows.push_back({"", pointer(page, ours, window), pointer(page, naive, window)});
    }
    print_table(page, rows);
}

const Input* shortest_divergence() {
    const Input* shortest = nullptr;
    for (const CaseFile& file : project_cases())
        for (const Case& each : file.cases)
            if (Answer(naive_solution, each.input).wrong &&
                (shortest == nullptr || each.input < *shortest))
                shortest = &each.input;
    return shortest;
}

}  // namespace

bool print_comparison(const Page& page, const std::vector<CaseFile>& files, Solution* solution) {
    bool right = true;
    for (const CaseFile& file : files) {
        if (&file != &files.front()) page.out << '\n';
        right = print_summary(page, file, solution) && right;
        print_cases(page, file, solution);
    }
    return right;
}

bool print_front_page(const Page& page, Solution* solution) {
    const std::vector<CaseFile>& files = project_cases();
    page.out << "The site's examples cannot tell the two attempts apart.\n";
    bool right = print_comparison(page, {files.front()}, solution);

    page.out << "\nCases of our own can (--all lists them).\n";
    for (const CaseFile& file : std::span(files).subspan(1))
        right = print_summary(page, file, solution) && right;

    if (const Input* input = shortest_divergence()) {
        page.out << "\nThe shortest divergence:\n";
        print_trace(page, *input);
        page.out
            << "\nThe naive attempt looks for a thumb next to the key, and so misses one on it.\n";
    }
    return right;
}

}  // namespace keypad
