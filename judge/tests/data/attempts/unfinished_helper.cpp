#include <string>
#include <vector>
using namespace std;

struct Finger { int row; int col; };

int getDist(Finger f, int number) {
    // 나중에 구현
    return 0;
}

string solution(vector<int> numbers, string hand) {
    string answer = "";
    Finger leftF = {3, 0};
    Finger rightF = {3, 2};
    for (int number : numbers) {
        if (number % 3 == 1) {
            answer += 'L';
            leftF = {number / 3, 0};
        } else if (number != 0 && number % 3 == 0) {
            answer += 'R';
            rightF = {number / 3 - 1, 2};
        } else {
            int distL = getDist(leftF, number);
            int distR = getDist(rightF, number);
            if (distL < distR) answer += 'L';
            else if (distL > distR) answer += 'R';
            else answer += hand == "left" ? 'L' : 'R';
        }
    }
    return answer;
}
