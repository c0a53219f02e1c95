#include "yardsticks.hpp"

#include <cstdlib>
#include <string>
#include <vector>

std::string baseline_solution(std::vector<int> numbers, std::string hand) {
    const bool left_handed = hand == "left";
    int left = 9;
    int right = 11;
    std::string answer;
    answer.reserve(numbers.size());
    for (const int number : numbers) {
        const int cell = number == 0 ? 10 : number - 1;
        if (cell % 3 == 0) {
            answer += 'L';
            left = cell;
        } else if (cell % 3 == 2) {
            answer += 'R';
            right = cell;
        } else {
            const int from_left = std::abs(left / 3 - cell / 3) + std::abs(left % 3 - cell % 3);
            const int from_right = std::abs(right / 3 - cell / 3) + std::abs(right % 3 - cell % 3);
            if (from_left < from_right || (from_left == from_right && left_handed)) {
                answer += 'L';
                left = cell;
            } else {
                answer += 'R';
                right = cell;
            }
        }
    }
    return answer;
}

std::string letter_by_letter(std::vector<int> numbers, std::string /*hand*/) {
    std::string answer(numbers.size(), ' ');
    auto letter = answer.begin();
    for (const int number : numbers) *letter++ = static_cast<char>('L' + number);
    return answer;
}
