#include <string>
#include <vector>
using namespace std;

// 손 위치에서 목표까지 몇 칸?
int howFar(int pos, int target) {
    if (target == 2) {
        if (pos == 1 || pos == 3 || pos == 5) return 1;
        if (pos == 4 || pos == 6 || pos == 8) return 2;
        return 3;
    }
    if (target == 5) {
        if (pos == 2 || pos == 4 || pos == 6 || pos == 8) return 1;
        return 2;
    }
    if (target == 8) {
        if (pos == 5 || pos == 7 || pos == 9) return 1;
        if (pos == 1 || pos == 3) return 3;
        return 2;
    }
    if (pos == 8 || pos == 10) return 1;
    if (pos == 7 || pos == 9 || pos == 5) return 2;
    return 3;
}

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int lpos = 10, rpos = 10;
    for (int i = 0; i < numbers.size(); i++) {
        int t = numbers[i];
        string s;
        if (t == 1 || t == 4 || t == 7) s = "L";
        else if (t == 3 || t == 6 || t == 9) s = "R";
        else if (howFar(lpos, t) > howFar(rpos, t)) s = "R";
        else if (howFar(lpos, t) < howFar(rpos, t)) s = "L";
        else s = hand == "left" ? "L" : "R";
        if (s == "L") lpos = t;
        else rpos = t;
        answer += s;
    }
    return answer;
}
