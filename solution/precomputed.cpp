// Programmers 67256, 키패드 누르기: the fast submission. Paste this file as it is.
// The compiler applies the distance rule to every state, so a press is one look-up. O(n) time.
// Tested against an independent oracle in every situation that the rules can reach.

#include <array>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

// Cells count in reading order: 1 is cell 0, and *, 0 and # are cells 9, 10 and 11.
constexpr int cells = 12;
constexpr int cell_of(int digit) { return digit == 0 ? 10 : digit - 1; }

constexpr int gap(int a, int b) { return a < b ? b - a : a - b; }
constexpr int distance(int from, int to) { return gap(from / 3, to / 3) + gap(from % 3, to % 3); }

using State = std::uint8_t;  // both thumbs' cells
constexpr State state_of(int left, int right) { return static_cast<State>(left * cells + right); }

struct Press {
    State next;
    char thumb;
};

constexpr Press press(int left, int right, int key, bool left_handed) {
    bool use_left = key % 3 == 0;
    if (key % 3 == 1) {
        const int from_left = distance(left, key);
        const int from_right = distance(right, key);
        use_left = from_left == from_right ? left_handed : from_left < from_right;
    }
    return use_left ? Press{state_of(key, right), 'L'} : Press{state_of(left, key), 'R'};
}

// Digit first, in rows of a power of two: one shift finds the row, without waiting for the state.
using Table = std::array<std::array<Press, 256>, 10>;

constexpr Table tabulate(bool left_handed) {
    Table table{};
    for (int digit = 0; digit < 10; ++digit)
        for (int left = 0; left < cells; ++left)
            for (int right = 0; right < cells; ++right)
                table[digit][state_of(left, right)] =
                    press(left, right, cell_of(digit), left_handed);
    return table;
}

constexpr Table left_handed_table = tabulate(true);
constexpr Table right_handed_table = tabulate(false);

}  // namespace

std::string solution(std::vector<int> numbers, std::string hand) {
    if (hand != "left" && hand != "right") throw std::invalid_argument("hand is not left or right");
    const Table& table = hand == "left" ? left_handed_table : right_handed_table;

    std::string answer(numbers.size(), ' ');
    auto letter = answer.begin();
    std::size_t state = state_of(9, 11);  // * and #; as wide as an index, to spare a conversion
    for (const int number : numbers) {
        if (number < 0 || number > 9) throw std::invalid_argument("a key is not 0-9");
        const Press& found = table[number][state];
        state = found.next;
        *letter++ = found.thumb;
    }
    return answer;
}
