#include <string>
#include <vector>
#include <cstdlib>
using namespace std;

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int leftNum = 10, rightNum = 12;
    for (int i = 0; i < numbers.size(); i++) {
        int cur = numbers[i];
        if (cur == 1 || cur == 4 || cur == 7) {
            answer += "L";
            leftNum = cur;
        } else if (cur == 3 || cur == 6 || cur == 9) {
            answer += "R";
            rightNum = cur;
        } else {
            if (cur == 0) cur = 11;
            int a = abs(leftNum - cur);
            int b = abs(rightNum - cur);
            // 위아래는 한 칸
            if (a % 3 == 0) a /= 3;
            if (b % 3 == 0) b /= 3;
            if (a == 4) a = 2;
            if (b == 4) b = 2;
            if (a > 5) a -= 3;
            if (b > 5) b -= 3;
            if (a < b) { answer += "L"; leftNum = cur; }
            else if (a > b) { answer += "R"; rightNum = cur; }
            else if (hand == "left") answer += "L";
            else answer += "R";
        }
    }
    return answer;
}
