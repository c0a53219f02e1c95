#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

string solution(vector<int> numbers, string hand) {
    int n = numbers.size();
    string answer(n, '?');
    // 1) 양옆 키
    for (int i = 0; i < n; i++) {
        if (numbers[i] == 1 || numbers[i] == 4 || numbers[i] == 7) answer[i] = 'L';
        if (numbers[i] == 3 || numbers[i] == 6 || numbers[i] == 9) answer[i] = 'R';
    }
    // 2) 가운데 키는 바로 앞에 누른 손으로
    for (int i = 0; i < n; i++) {
        if (answer[i] != '?') continue;
        if (i > 0) answer[i] = answer[i - 1];
        else answer[i] = hand == "left" ? 'L' : 'R';
    }
    return answer;
}
