#include "report/presses.hpp"

#include "submissions.hpp"

namespace keypad {
namespace {

std::string side(Thumb thumb) { return thumb == Thumb::Left ? "left" : "right"; }

std::string reason(const Press& press) {
    switch (press.reason) {
        case Reason::SideColumn: return side(press.thumb) + " column";
        case Reason::AlreadyOnTheKey: return "already on the key";
        case Reason::Nearer: return "nearer";
        case Reason::Tie: return "tie, " + side(press.thumb) + "-handed";
    }
    return {};
}

std::string letter_at(std::string_view answer, std::size_t press) {
    if (press >= answer.size()) return "nothing";
    const std::string_view letter = answer.substr(press, 1);
    return letter == "L" || letter == "R" ? std::string(letter) : literal(letter);
}

std::string whereabouts(Thumb thumb, Key on, Key key) {
    return "The " + side(thumb) + " thumb is on " + name(on) + ", at distance " +
           std::to_string(distance(on, key)) + ".";
}

void print_keypad(const Page& page, const Press& press, std::size_t number,
                  const std::string& answered) {
    const auto [state, key] = press.situation;
    const std::array<std::string, 4> captions = {
        "Before press " + count(number) + ", of key " + name(key) + ":",
        whereabouts(Thumb::Left, state.left, key), whereabouts(Thumb::Right, state.right, key),
        "The rules give " + page.good({static_cast<char>(press.thumb)}) + " (" + reason(press) +
            "), not " + page.bad(answered) + "."};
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

}  // namespace

void print_presses(const Page& page, const Input& input, Window window, std::string_view answer,
                   const std::string& author) {
    const std::vector<Press> played = play(input);
    const std::optional<std::size_t> wrong = first_difference(right_answer(input), answer);

    std::vector<Row> rows = {
        {"press", "left", "right", "key", "distances", "thumb", "reason", author}};
    for (std::size_t i = window.begin; i < window.end; ++i) {
        const auto [state, key] = played[i].situation;
        const std::string thumb = {static_cast<char>(played[i].thumb)};
        std::string answered = letter_at(answer, i);
        if (answered != thumb)
            answered = page.bad(answered.append(i == wrong ? " <- first wrong" : " <- wrong"));
        rows.push_back({count(i + 1), name(state.left), name(state.right), name(key),
                        "L " + std::to_string(distance(state.left, key)) + ", R " +
                            std::to_string(distance(state.right, key)),
                        thumb, reason(played[i]), answered});
    }
    print_table(page, rows);

    if (!wrong || *wrong >= played.size()) return;
    page.out << '\n';
    print_keypad(page, played[*wrong], *wrong + 1, letter_at(answer, *wrong));
}

void print_trace(const Page& page, const Input& input) {
    const std::string expected = right_answer(input);
    const std::string naive = answer_of(naive_solution, input);
    page.out << notation(input) << " gives " << literal(expected) << "; the naive attempt "
             << (naive == expected ? "agrees" : "gives " + literal(naive)) << ".\n\n";
    print_presses(page, input, {0, input.keys.size()}, naive, "naive");
}

}  // namespace keypad
