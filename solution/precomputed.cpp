// Programmers 67256, 키패드 누르기: the fast submission. Paste this file as it is.
// The compiler applies the distance rule to every state, so a press is one look-up, and four parts
// of a long input are run at once. O(n) time.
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
constexpr int cells = 12;
constexpr int cell_of(int digit) { return digit == 0 ? 10 : digit - 1; }

constexpr int gap(int a, int b) { return a < b ? b - a : a - b; }
constexpr int distance(int from, int to) { return gap(from / 3, to / 3) + gap(from % 3, to % 3); }

// Both thumbs' cells, as the place in the table where their ten presses begin.
using State = std::uint16_t;
constexpr State state_of(int left, int right) {
    return static_cast<State>((left * cells + right) * 10);
}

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

using Table = std::array<Press, state_of(cells, 0)>;

constexpr Table tabulate(bool left_handed) {
    Table table{};
    for (int left = 0; left < cells; ++left)
        for (int right = 0; right < cells; ++right)
            for (int digit = 0; digit < 10; ++digit)
                table[state_of(left, right) + digit] =
                    press(left, right, cell_of(digit), left_handed);
    return table;
}

constexpr Table left_handed_table = tabulate(true);
constexpr Table right_handed_table = tabulate(false);

// On * and #. A running state is as wide as an index, to spare a conversion.
constexpr std::size_t start = state_of(9, 11);

// Apart from the look-up, to keep its loops small.
[[noreturn]] void refuse_key() { throw std::invalid_argument("a key is not 0-9"); }

// The letter for one press, which also moves `state` on.
inline char look_up(const Table& table, std::size_t& state, int number) {
    if (number < 0 || number > 9) refuse_key();
    const Press& found = table[state + static_cast<unsigned>(number)];
    state = found.next;
    return found.thumb;
}

// Four presses at a time, so that their letters take one store.
inline void look_up_four(const Table& table, std::size_t& state, const int* keys, char* letters) {
    const std::array<char, 4> four = {
        look_up(table, state, keys[0]), look_up(table, state, keys[1]),
        look_up(table, state, keys[2]), look_up(table, state, keys[3])};
    std::memcpy(letters, four.data(), four.size());
}

// Each look-up waits for the one before, so the processor has time for four parts side by side,
// each of `size` presses, a multiple of 4. All begin at `start`: for the last three, only a guess.
std::size_t run_four_parts(const Table& table, const int* keys, char* letters, std::size_t size) {
    std::array<std::size_t, 4> ends = {start, start, start, start};
    for (std::size_t i = 0; i < size; i += 4) {
        look_up_four(table, ends[0], keys + i, letters + i);
        look_up_four(table, ends[1], keys + i + size, letters + i + size);
        look_up_four(table, ends[2], keys + i + 2 * size, letters + i + 2 * size);
        look_up_four(table, ends[3], keys + i + 3 * size, letters + i + 3 * size);
    }

    // Each part is redone from its true state until the guess agrees. That is usually soon, since
    // a key in each side column fixes both thumbs.
    std::size_t state = ends[0];
    for (std::size_t part = 1; part < 4; ++part) {
        std::size_t guess = start;
        for (std::size_t i = part * size; i < (part + 1) * size && state != guess; ++i) {
            look_up(table, guess, keys[i]);
            letters[i] = look_up(table, state, keys[i]);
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

    std::string answer(numbers.size(), ' ');
    const int* key = numbers.data();
    const int* const end = key + numbers.size();
    char* letter = answer.data();
    std::size_t state = start;
    if (numbers.size() >= 100) {  // on fewer presses, redoing costs more than the parts save
        const std::size_t part = numbers.size() / 16 * 4;
        state = run_four_parts(table, key, letter, part);
        key += 4 * part;
        letter += 4 * part;
    }
    while (key != end) *letter++ = look_up(table, state, *key++);
    return answer;
}
