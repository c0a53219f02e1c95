// Programmers 67256, 키패드 누르기: which thumb presses each key. Paste this file as it is.
// Follows the statement press by press, in O(n) time.
// Tested against an independent oracle in every situation that the rules can reach.

#include <array>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

struct Key {
    int row;
    int column;
};

// clang-format off
constexpr std::array<Key, 10> digit_keys = {{
            {3, 1},          //   0
    {0, 0}, {0, 1}, {0, 2},  // 1 2 3
    {1, 0}, {1, 1}, {1, 2},  // 4 5 6
    {2, 0}, {2, 1}, {2, 2},  // 7 8 9
}};
// clang-format on

// Thumbs move up, down, left and right, never diagonally.
int distance(Key from, Key to) {
    return std::abs(from.row - to.row) + std::abs(from.column - to.column);
}

}  // namespace

std::string solution(std::vector<int> numbers, std::string hand) {
    if (hand != "left" && hand != "right") throw std::invalid_argument("hand is not left or right");
    const bool left_handed = hand == "left";

    Key left = {3, 0};   // *
    Key right = {3, 2};  // #
    std::string answer;
    answer.reserve(numbers.size());

    for (const int number : numbers) {
        if (number < 0 || number > 9) throw std::invalid_argument("a key is not 0-9");
        const Key key = digit_keys[number];

        bool use_left = key.column == 0;
        if (key.column == 1) {
            const int from_left = distance(left, key);
            const int from_right = distance(right, key);
            // The nearer thumb presses, and a tie goes to the hand.
            use_left = left_handed ? from_left <= from_right : from_left < from_right;
        }

        answer += use_left ? 'L' : 'R';
        Key& thumb = use_left ? left : right;
        thumb = key;
    }
    return answer;
}
