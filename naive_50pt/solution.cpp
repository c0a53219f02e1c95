// WRONG ON PURPOSE: the neighbour-check attempt at Programmers 67256, kept for study.
// It passes the three official examples and fails on [0, 0]. README.md, beside it, says why.
// Tested to give the recorded answers of the original attempt, the wrong ones too. O(n) time.

#include <array>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

// A thumb is remembered by the value of its key, and * and # share one value.
constexpr int corner = -1;
constexpr std::array<std::array<int, 3>, 4> grid = {
    {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {corner, 0, corner}}};

struct Cell {
    int row;
    int column;
};

Cell cell_of(int key) {
    for (int row = 0; row < 4; ++row)
        for (int column = 0; column < 3; ++column)
            if (grid[row][column] == key) return {row, column};
    throw std::invalid_argument("a key is not on the keypad");
}

// Only asked about middle keys, which always have a cell on either side.
bool is_next_to(int thumb, int key) {
    const auto [row, column] = cell_of(key);
    return (row > 0 && grid[row - 1][column] == thumb) ||
           (row < 3 && grid[row + 1][column] == thumb) || grid[row][column - 1] == thumb ||
           grid[row][column + 1] == thumb;
}

int distance(int thumb, int key) {
    const Cell from = cell_of(thumb);
    const Cell to = cell_of(key);
    return std::abs(from.row - to.row) + std::abs(from.column - to.column);
}

bool left_presses(int key, int left, int right, bool left_handed) {
    if (key == 1 || key == 4 || key == 7) return true;
    if (key == 3 || key == 6 || key == 9) return false;

    const bool left_is_next = is_next_to(left, key);
    const bool right_is_next = is_next_to(right, key);
    if (left_is_next && right_is_next) return left_handed;
    if (left_is_next || right_is_next) return left_is_next;

    const int from_left = distance(left, key);
    const int from_right = distance(right, key);
    return from_left == from_right ? left_handed : from_left < from_right;
}

}  // namespace

std::string solution(std::vector<int> numbers, std::string hand) {
    if (hand != "left" && hand != "right") throw std::invalid_argument("hand is not left or right");
    const bool left_handed = hand == "left";

    int left = corner;
    int right = corner;
    std::string answer;
    for (const int key : numbers) {
        if (key < 0 || key > 9) throw std::invalid_argument("a key is not 0-9");
        if (left_presses(key, left, right, left_handed)) {
            left = key;
            answer += 'L';
        } else {
            right = key;
            answer += 'R';
        }
    }
    return answer;
}
