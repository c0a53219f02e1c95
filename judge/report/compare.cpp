#include "report/compare.hpp"

#include <algorithm>
#include <span>

#include "report/presses.hpp"

namespace keypad {
namespace {

struct Answer {
    std::string letters;
    std::optional<std::size_t> wrong;

    Answer(std::string given, const std::string& expected)
        : letters(std::move(given)), wrong(first_difference(expected, letters)) {}
};

struct Comparison {
    const Case& source;
    Answer ours;
    Answer naive;
};

std::vector<Comparison> compare(const CaseFile& file, Solution* solution) {
    std::vector<Comparison> compared;
    for (const Case& each : file.cases) {
        const std::string expected = right_answer(each.input);
        compared.push_back({each, Answer(answer_of(solution, each.input), expected),
                            Answer(answer_of(naive_solution, each.input), expected)});
    }
    return compared;
}

std::string tally(const Page& page, std::size_t right, std::size_t cases) {
    const std::string text = count(right) + " of " + count(cases);
    return right == cases ? page.good(text) : page.bad(text);
}

bool print_summary(const Page& page, const std::string& file_name,
                   const std::vector<Comparison>& compared) {
    std::size_t ours = 0;
    std::size_t naive = 0;
    for (const Comparison& each : compared) {
        if (!each.ours.wrong) ++ours;
        if (!each.naive.wrong) ++naive;
    }
    page.out << printable(file_name) << ": solution " << tally(page, ours, compared.size())
             << ", naive " << tally(page, naive, compared.size()) << '\n';
    return ours == compared.size();
}

std::string pointer(const Page& page, const Answer& answer, Window window) {
    if (!answer.wrong) return "";
    const std::string label = "press " + count(*answer.wrong + 1);
    if (*answer.wrong >= window.end) return page.bad(label);
    const std::size_t dots = window.begin > 0 ? 3 : 0;
    return std::string(dots + *answer.wrong - window.begin, ' ') + page.bad("^ " + label);
}

void print_cases(const Page& page, const std::vector<Comparison>& compared) {
    std::vector<Row> rows = {{"input", "solution", "naive", ""}};
    for (const auto& [each, ours, naive] : compared) {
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
            if (answer_of(naive_solution, each.input) != right_answer(each.input) &&
                (shortest == nullptr || each.input < *shortest))
                shortest = &each.input;
    return shortest;
}

}  // namespace

bool print_comparison(const Page& page, const std::vector<CaseFile>& files, Solution* solution) {
    bool right = true;
    for (const CaseFile& file : files) {
        if (&file != &files.front()) page.out << '\n';
        const std::vector<Comparison> compared = compare(file, solution);
        right = print_summary(page, file.name, compared) && right;
        print_cases(page, compared);
    }
    return right;
}

bool print_front_page(const Page& page, Solution* solution) {
    const std::vector<CaseFile>& files = project_cases();
    page.out << "The site's examples cannot tell the two attempts apart.\n";
    bool right = print_comparison(page, {files.front()}, solution);

    page.out << "\nCases of our own can (--all lists them).\n";
    for (const CaseFile& file : std::span(files).subspan(1))
        right = print_summary(page, file.name, compare(file, solution)) && right;

    if (const Input* input = shortest_divergence()) {
        page.out << "\nThe shortest divergence:\n";
        print_trace(page, *input);
        page.out
            << "\nThe naive attempt looks for a thumb next to the key, and so misses one on it.\n";
    }
    return right;
}

}  // namespace keypad
