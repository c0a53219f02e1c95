#include <iostream>
#include <string>
#include <vector>
#include <cstdlib>
using namespace std;

int getDist(int from, int to) {
    int gap = abs(from - to);
    int rows = gap / 3;
    int cols = gap % 3;
    return rows + cols;
}

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int leftPos = 10, rightPos = 12;
    int idx = 0;
    while (idx < numbers.size()) {
        int cur = numbers[idx];
        cout << "cur: " << cur << endl;
        if (cur == 0) cur = 11;
        if (cur == 1 || cur == 4 || cur == 7) {
            answer += "L"; leftPos = cur; idx++;
        } else if (cur == 3 || cur == 6 || cur == 9) {
            answer += "R"; rightPos = cur; idx++;
        } else {
            int dl = getDist(leftPos, cur);
            int dr = getDist(rightPos, cur);
            if (dl < dr) {
                answer += "L"; leftPos = cur; idx++;
            } else if (dl > dr) {
                answer += "R"; rightPos = cur; idx++;
            } else if (hand == "Left") {
                answer += "L"; leftPos = cur; idx++;
            } else if (hand == "Right") {
                answer += "R"; rightPos = cur; idx++;
            }
        }
    }
    return answer;
}
