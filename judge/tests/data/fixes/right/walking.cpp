#include <string>
#include <vector>

using namespace std;

// 손가락을 한 칸씩 옮기면서 센다
int walk(int finger, int goal) {
    int cnt = 0;
    if (finger % 3 == 1) {
        finger += 1;
        cnt++;
    } else if (finger % 3 == 0) {
        finger -= 1;
        cnt++;
    }
    while (finger != goal) {
        if (finger < goal) finger += 3;
        else finger -= 3;
        cnt++;
    }
    return cnt;
}

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int leftF = 10;
    int rightF = 12;
    for (auto it = numbers.begin(); it != numbers.end(); it++) {
        int goal = *it;
        if (goal == 0) goal = 11;
        string pick = "";
        if (goal % 3 == 1) pick = "L";
        if (goal % 3 == 0) pick = "R";
        if (goal % 3 == 2) {
            int a = walk(leftF, goal);
            int b = walk(rightF, goal);
            if (a == b) pick = hand == "right" ? "R" : "L";
            else pick = a > b ? "R" : "L";
        }
        if (pick == "L") leftF = goal;
        if (pick == "R") rightF = goal;
        answer = answer + pick;
    }
    return answer;
}
