#include <string>
#include <vector>
using namespace std;

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int a = 4, b = 4;          // 왼손, 오른손의 줄
    int sideA = 1, sideB = 1;  // 가운데 열이면 0
    for (int i = 0; i < numbers.size(); i++) {
        int k = numbers[i];
        if (k == 1 || k == 4 || k == 7) {
            a = (k + 2) / 3; sideA = 1;
            answer += "L";
        }
        else if (k == 3 || k == 6 || k == 9) {
            b = k / 3; sideB = 1;
            answer += "R";
        }
        else {
            int line = 4;
            if (k == 2) line = 1;
            else if (k == 5) line = 2;
            else if (k == 8) line = 3;
            int A = abs(a - line) + sideA;
            int B = abs(b - line) + sideB;
            if (A < B) { a = line; sideA = 0; answer += "L"; }
            else if (B < A) { b = line; sideB = 0; answer += "R"; }
            else if (hand == "left") { a = line; sideA = 0; answer += "L"; }
            else { b = line; sideB = 0; answer += "R"; }
        }
    }
    return answer;
}
