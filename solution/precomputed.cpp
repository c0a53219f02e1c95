// Programmers 67256, 키패드 누르기: the fast submission. Paste this file as it is.
// The compiler applies the distance rule to every state, so two presses are one look-up, and four
// parts of a long input are run at once. O(n) time.
// Tested against the rules in every state, at every length, and where the parts never agree.

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace {

// Cells count in reading order: 1 is cell 0, and *, 0 and # are cells 9, 10 and 11.
constexpr int cell_of(int digit) { return digit == 0 ? 10 : digit - 1; }

constexpr int gap(int a, int b) { return a < b ? b - a : a - b; }
constexpr int distance(int from, int to) { return gap(from / 3, to / 3) + gap(from % 3, to % 3); }

struct Thumbs {
    int left;
    int right;
};

constexpr char press(Thumbs& thumbs, int key, bool left_handed) {
    bool use_left = key % 3 == 0;
    if (key % 3 == 1) {
        const int from_left = distance(thumbs.left, key);
        const int from_right = distance(thumbs.right, key);
        use_left = from_left == from_right ? left_handed : from_left < from_right;
    }
    (use_left ? thumbs.left : thumbs.right) = key;
    return use_left ? 'L' : 'R';
}

// A thumb is in its own side column or in the middle one, so it has only 8 places.
constexpr std::array<int, 8> left_cells = {0, 1, 3, 4, 6, 7, 9, 10};
constexpr std::array<int, 8> right_cells = {2, 1, 5, 4, 8, 7, 11, 10};
constexpr int place_of(int cell) { return cell / 3 * 2 + (cell % 3 == 1 ? 1 : 0); }

// Both thumbs, as the index in the table where their 100 pairs of digits begin.
using State = std::uint16_t;
constexpr State state_of(Thumbs thumbs) {
    return static_cast<State>((place_of(thumbs.left) * 8 + place_of(thumbs.right)) * 100);
}

struct TwoPresses {
    State next;
    std::array<char, 2> letters;
};

using Table = std::array<TwoPresses, left_cells.size() * right_cells.size() * 100>;

constexpr Table tabulate(bool left_handed) {
    Table table{};
    for (const int left : left_cells) {
        for (const int right : right_cells) {
            const State state = state_of({left, right});
            for (int digits = 0; digits < 100; ++digits) {
                Thumbs thumbs = {left, right};
                const char first = press(thumbs, cell_of(digits / 10), left_handed);
                const char second = press(thumbs, cell_of(digits % 10), left_handed);
                table[state + digits] = {state_of(thumbs), {first, second}};
            }
        }
    }
    return table;
}

constexpr Table left_handed_table = tabulate(true);
constexpr Table right_handed_table = tabulate(false);

// On * and #. A running state is as wide as an index, to spare a conversion.
constexpr std::size_t start = state_of({9, 11});

// Apart from the look-up, to keep its loops small.
[[noreturn]] void refuse_key() { throw std::invalid_argument("a key is not 0-9"); }

inline const TwoPresses& look_up(const Table& table, std::size_t state, int first, int second) {
    if (first < 0 || first > 9 || second < 0 || second > 9) refuse_key();
    return table[state + static_cast<unsigned>(first * 10 + second)];
}

// Writes the letters of the next two keys, and moves `state` on.
inline void press_two(const Table& table, std::size_t& state, const int* keys, char* letters) {
    const TwoPresses& found = look_up(table, state, keys[0], keys[1]);
    std::memcpy(letters, found.letters.data(), 2);
    state = found.next;
}

// Each look-up waits for the one before, so the processor has time for four parts side by side,
// each of `size` presses, an even number. All begin at `start`: for the last three, only a guess.
std::size_t run_four_parts(const Table& table, const int* keys, char* letters, std::size_t size) {
    std::array<std::size_t, 4> ends = {start, start, start, start};
    for (std::size_t i = 0; i < size; i += 2) {
        press_two(table, ends[0], keys + i, letters + i);
        press_two(table, ends[1], keys + i + size, letters + i + size);
        press_two(table, ends[2], keys + i + 2 * size, letters + i + 2 * size);
        press_two(table, ends[3], keys + i + 3 * size, letters + i + 3 * size);
    }

    // Each part is redone from its true state until the guess agrees. That is usually soon, since
    // a key in each side column fixes both thumbs.
    std::size_t state = ends[0];
    for (std::size_t part = 1; part < 4; ++part) {
        std::size_t guess = start;
        for (std::size_t i = part * size; i < (part + 1) * size && state != guess; i += 2) {
            guess = look_up(table, guess, keys[i], keys[i + 1]).next;
            press_two(table, state, keys + i, letters + i);
        }
        if (state == guess) state = ends[part];
    }
    return state;
}

}  // namespace

std::string solution(std::vector<int> numbers, std::string hand) {
    using namespace std::string_view_literals;  // compared without a call
    const bool left_handed = hand == "left"sv;
    if (!left_handed && hand != "right"sv) throw std::invalid_argument("hand is not left or right");
    const Table& table = left_handed ? left_handed_table : right_handed_table;

    const std::size_t size = numbers.size();
    std::string answer(size, ' ');
    const int* const keys = numbers.data();
    char* const letters = answer.data();
    std::size_t state = start;
    std::size_t done = 0;
    if (size >= 100) {  // on fewer presses, redoing costs more than the parts save
        done = size / 8 * 8;
        state = run_four_parts(table, keys, letters, done / 4);
    }
    for (; done + 2 <= size; done += 2) press_two(table, state, keys + done, letters + done);
    // The first letter of a pair does not depend on its second key, so any will do.
    if (done < size) letters[done] = look_up(table, state, keys[done], 0).letters[0];
    return answer;
}
