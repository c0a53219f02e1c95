#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "problem/cases.hpp"
#include "problem/compare.hpp"
#include "problem/excerpt.hpp"
#include "problem/rules.hpp"
#include "problem/submission_words.hpp"
#include "problem/submissions.hpp"
#include "report/page.hpp"
#include "report/report.hpp"
#include "words/reports.hpp"

namespace keypad {
namespace {

void print_summary(const Page& page, const Comparison& comparison) {
    const std::size_t all = comparison.file.cases.size();
    const auto count_of = [&](const Tally& tally) {
        if (!tally.is_counted()) return page.bad(page.word(say::not_counted));
        const std::string text = page.word(say::passed, tally.passed, all);
        return tally.passed == all ? page.good(text) : page.bad(text);
    };
    page.line(say::summary, printable(comparison.file.name), count_of(comparison.ours),
              count_of(comparison.naive));
}

std::string pointer(const Page& page, const Letters& letters, Window window) {
    if (!letters.first_wrong) return "";
    const std::string label = page.word(say::at_press, nth(*letters.first_wrong + 1));
    if (*letters.first_wrong >= window.end) return page.bad(label);
    const std::size_t dots = window.begin > 0 ? 3 : 0;
    return std::string(dots + *letters.first_wrong - window.begin, ' ') + page.bad("^ " + label);
}

void add_rows(const Page& page, const Case& each, const Comparison& comparison,
              const RowTaker& take) {
    const std::string expected = right_answer(each.input);
    const Letters ours = letters_of(comparison.ours.attempt.solution, each.input, expected);
    const Letters naive = letters_of(comparison.naive.attempt.solution, each.input, expected);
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
        for (const Case& each : comparison.file.cases) add_rows(page, each, comparison, take);
    });
}

// Of one of the two attempts, over all the files.
std::optional<Miss> shortest_miss(const std::vector<Comparison>& comparisons,
                                  Tally Comparison::*attempt) {
    std::optional<Miss> shortest;
    for (const Comparison& each : comparisons) {
        const std::optional<Miss>& miss = (each.*attempt).shortest_miss;
        if (miss && (!shortest || miss->input < shortest->input)) shortest = miss;
    }
    return shortest;
}

// Nothing if the solution passes every case.
std::optional<std::string> fault_of_the_solution(const Page& page,
                                                 const std::vector<Comparison>& comparisons) {
    if (const auto& state = comparisons.front().ours.attempt.kept_state)
        return page.word(state->message());
    const std::optional<Miss> miss = shortest_miss(comparisons, &Comparison::ours);
    if (!miss) return std::nullopt;
    const std::string expected = right_answer(miss->input);
    const std::size_t press = first_difference(expected, miss->answer).value_or(0);
    const Window window = window_on_answers(press, expected.size());
    return page.word(say::solution_is_wrong, page.brief(miss->input, press),
                     literal(excerpt(miss->answer, window)), literal(excerpt(expected, window)));
}

void print_summaries(const Page& page, const std::vector<Comparison>& comparisons) {
    for (const Comparison& each : comparisons) print_summary(page, each);
}

// A wrong solution matters more than all the rest, so it is told both first and last.
void print_around(const Page& page, const std::vector<Comparison>& comparisons,
                  const std::function<void()>& print_the_answers) {
    const std::optional<std::string> fault = fault_of_the_solution(page, comparisons);
    if (fault) page.out << page.bad(*fault) << "\n\n";
    if (const auto& state = comparisons.front().naive.attempt.kept_state) {
        print_kept_state(page, *state);
        page.out << '\n';
    }
    if (comparisons.front().both_are_counted()) {
        print_the_answers();
    } else {
        print_summaries(page, comparisons);
    }
    if (comparisons.front().naive_is_mended)
        page.out << '\n' << page.bad(page.word(say::stays_wrong)) << '\n';
    if (fault) page.out << '\n' << page.bad(*fault) << '\n';
}

// The solution is right on every case here.
void print_where_they_part(const Page& page, const std::vector<Comparison>& comparisons) {
    const std::span<const Comparison> our_own = std::span(comparisons).subspan(1);
    const auto tells_them_apart = [](const Comparison& it) {
        return it.naive.shortest_miss.has_value();
    };
    const bool examples_agree = !tells_them_apart(comparisons.front());
    if (examples_agree) page.line(say::examples_agree);
    print_comparison(page, comparisons.front());

    page.out << '\n';
    if (examples_agree && std::ranges::any_of(our_own, tells_them_apart))
        page.line(say::ours_differ);
    for (const Comparison& each : our_own) print_summary(page, each);
    const std::optional<Miss> miss = shortest_miss(comparisons, &Comparison::naive);
    if (!miss) return;

    page.out << '\n';
    page.line(say::shortest_divergence);
    print_naive_trace(page, miss->input);
    const std::vector<Press> presses = play(miss->input);
    const std::size_t wrong = first_difference(right_answer(miss->input), miss->answer).value_or(0);
    if (wrong >= presses.size() || presses[wrong].reason != Reason::AlreadyOnTheKey) return;
    page.out << '\n';
    page.line(say::moral);
}

}  // namespace

void print_comparisons(const Page& page, const std::vector<Comparison>& comparisons) {
    print_around(page, comparisons, [&] {
        for (const Comparison& each : comparisons) {
            if (&each != &comparisons.front()) page.out << '\n';
            print_comparison(page, each);
        }
    });
}

void print_front_page(const Page& page, const std::vector<Comparison>& comparisons) {
    print_around(page, comparisons, [&] {
        if (std::ranges::all_of(comparisons, &Comparison::solution_passes))
            return print_where_they_part(page, comparisons);
        print_summaries(page, comparisons);
    });
}

void print_kept_state(const Page& page, const ChangedAnswer& changed) {
    page.out << page.bad(page.word(changed.message())) << '\n';
}

void print_naive_trace(const Page& page, const Input& input) {
    const std::string expected = right_answer(input);
    const std::string naive = answer_of(naive_solution, input);
    page.line(naive == expected ? say::naive_agrees : say::naive_differs, notation(input),
              literal(expected), literal(naive));
    print_presses(page, input, {0, input.keys.size()}, naive, say::naive);
    print_keypad(page, input, naive);
}

}  // namespace keypad
