#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/excerpt.hpp"
#include "problem/rules.hpp"
#include "problem/sentence.hpp"
#include "report/page.hpp"
#include "words/reports.hpp"

namespace keypad {
namespace {

std::string reason(const Page& page, const Press& press) {
    const bool left = press.thumb == Thumb::Left;
    switch (press.reason) {
        case Reason::SideColumn: return page.word(left ? say::left_column : say::right_column);
        case Reason::AlreadyOnTheKey: return page.word(say::on_the_key);
        case Reason::Nearer: return page.word(say::nearer);
        case Reason::Tie: return page.word(left ? say::left_tie : say::right_tie);
    }
    return {};
}

std::string letter_at(const Page& page, std::string_view answer, std::size_t press) {
    if (press >= answer.size()) return page.word(say::nothing);
    const std::string_view letter = answer.substr(press, 1);
    return letter == "L" || letter == "R" ? std::string(letter) : literal(letter);
}

}  // namespace

void print_presses(const Page& page, const Input& input, Window window, std::string_view answer,
                   const Sentence& author) {
    const std::vector<Press> played = play(input);
    const std::optional<std::size_t> wrong = first_difference(right_answer(input), answer);

    std::vector<Row> rows(1);
    for (const Sentence& title : {say::press, say::left, say::right, say::key, say::distances,
                                  say::thumb, say::reason, author})
        rows[0].push_back(page.word(title));
    for (std::size_t i = window.begin; i < window.end; ++i) {
        const auto [state, key] = played[i].situation;
        std::string answered = letter_at(page, answer, i);
        // Once a letter is missing or extra, the later ones belong to other presses.
        if (i == wrong || (answered != name(played[i].thumb) && answer.size() == played.size()))
            answered = page.bad(
                answered.append(" ").append(page.word(i == wrong ? say::first_wrong : say::wrong)));
        const std::string distances =
            "L " + count(distance(state.left, key)) + ", R " + count(distance(state.right, key));
        rows.push_back({count(i + 1), name(state.left), name(state.right), name(key), distances,
                        name(played[i].thumb), reason(page, played[i]), answered});
    }
    page.line(say::by_the_rules);
    print_table(page, rows);
}

void print_keypad(const Page& page, const Input& input, std::string_view answer) {
    const std::size_t wrong = first_difference(right_answer(input), answer).value_or(max_presses);
    if (wrong >= input.keys.size()) return;
    const Press press = play(input)[wrong];
    const auto [state, key] = press.situation;
    const std::array<std::string, 4> captions = {
        page.word(say::before_press, nth(wrong + 1), key),
        page.word(say::left_is_on, state.left, std::to_string(distance(state.left, key))),
        page.word(say::right_is_on, state.right, std::to_string(distance(state.right, key))),
        page.word(wrong < answer.size() ? say::rules_give : say::rules_give_a_letter,
                  page.good(name(press.thumb)), reason(page, press),
                  page.bad(letter_at(page, answer, wrong)))};
    page.out << '\n';
    for (std::size_t row = 0; row < layout.size(); ++row) {
        page.out << "  ";
        for (const Key each : layout[row]) {
            std::string cell = each == key ? '[' + name(each) + ']' : name(each);
            if (each == state.left) cell.insert(0, 1, 'L');
            if (each == state.right) cell += 'R';
            cell.insert(0, 2 - cell.find(name(each)), ' ');
            cell.resize(5, ' ');
            page.out << cell;
        }
        page.out << "   " << captions[row] << '\n';
    }
}

}  // namespace keypad
