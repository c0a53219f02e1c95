#include "report/report.hpp"

namespace keypad {
namespace {

void print_summary(const Page& page, const Comparison& comparison) {
    const std::size_t all = comparison.file.cases.size();
    const auto tally = [&](std::size_t passed) {
        const std::string text = page.word(say::passed, passed, all);
        return passed == all ? page.good(text) : page.bad(text);
    };
    page.line(say::summary, printable(comparison.file.name), tally(comparison.ours_passed),
              tally(comparison.naive_passed));
}

std::string pointer(const Page& page, const Letters& letters, Window window) {
    if (!letters.first_wrong) return "";
    const std::string label = page.word(say::at_press, nth(*letters.first_wrong + 1));
    if (*letters.first_wrong >= window.end) return page.bad(label);
    const std::size_t dots = window.begin > 0 ? 3 : 0;
    return std::string(dots + *letters.first_wrong - window.begin, ' ') + page.bad("^ " + label);
}

void add_rows(const Page& page, const Case& each, const RowTaker& take) {
    const auto [ours, naive] = compare(each.input);
    const std::size_t size = each.input.keys.size();
    const std::size_t first =
        std::min(ours.first_wrong.value_or(size), naive.first_wrong.value_or(size));
    const Window window = window_around(first < size ? first : 0, size);

    std::string remark = window.size() < size ? page.word(say::presses, size) + ' ' : "";
    if (!each.comment.empty()) remark += "# " + printable(each.comment);
    take({excerpt(each.input, window), excerpt(ours.text, window), excerpt(naive.text, window),
          remark});
    if (first < size) take({"", pointer(page, ours, window), pointer(page, naive, window)});
}

void print_comparison(const Page& page, const Comparison& comparison) {
    print_summary(page, comparison);
    print_table(page, [&](const RowTaker& take) {
        take({page.word(say::input), page.word(say::solution), page.word(say::naive), ""});
        for (const Case& each : comparison.file.cases) add_rows(page, each, take);
    });
}

}  // namespace

void print_comparisons(const Page& page, const std::vector<Comparison>& comparisons) {
    for (const Comparison& each : comparisons) {
        if (&each != &comparisons.front()) page.out << '\n';
        print_comparison(page, each);
    }
}

void print_front_page(const Page& page, const std::vector<Comparison>& comparisons) {
    page.line(say::examples_agree);
    print_comparison(page, comparisons.front());

    page.out << '\n';
    page.line(say::ours_differ);
    const Input* shortest = nullptr;
    for (const Comparison& comparison : std::span(comparisons).subspan(1)) {
        print_summary(page, comparison);
        for (const Case& each : comparison.file.cases)
            if (compare(each.input).naive.first_wrong &&
                (shortest == nullptr || each.input < *shortest))
                shortest = &each.input;
    }
    if (!shortest) return;

    page.out << '\n';
    page.line(say::shortest_divergence);
    print_naive_trace(page, *shortest);
    page.out << '\n';
    page.line(say::moral);
}

void print_naive_trace(const Page& page, const Input& input) {
    const Compared compared = compare(input);
    page.line(compared.naive.first_wrong ? say::naive_differs : say::naive_agrees, notation(input),
              literal(right_answer(input)), literal(compared.naive.text));
    print_presses(page, input, {0, input.keys.size()}, compared.naive.text, say::naive);
    print_keypad(page, input, compared.naive.text);
}

}  // namespace keypad
