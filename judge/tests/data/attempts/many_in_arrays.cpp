#include <iostream>
#include <string>
#include <vector>

std::string solution(std::vector<int> numbers, std::string hand) {
    std::string answer;
    int pos[2][2] = {{0, 3}, {3, 2}};  // 0: 왼손, 1: 오른손
    int len[2];
    for (unsigned i = 0; i < numbers.size(); ++i) {
        int target[2] = {(numbers[i] - 1) / 3, (numbers[i] + 2) % 3};
        for (int h = 0; h < 2; ++h)
            len[h] = std::abs(pos[h][0] - target[0] + pos[h][1] - target[1]);
        int h = 0;
        if (numbers[i] == 3 or numbers[i] == 6 or numbers[i] == 9) h = 1;
        else if (numbers[i] % 3 != 1) {
            if (len[1] < len[0]) h = 1;
            if (len[1] == len[0] and hand == "Right") h = 1;
        }
        pos[h][0] = target[0];
        answer += h ? 'R' : 'L';
    }
    return answer;
}

int main() {
    std::cout << solution({1, 3, 4, 5, 8, 2, 1, 4, 5, 9, 5}, "right") << std::endl;
}
