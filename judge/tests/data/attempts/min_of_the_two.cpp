#include <string>
#include <vector>
#include <cstdlib>
#include <algorithm>

using namespace std;

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int lp = 10, rp = 11;
    for (int i = 0; i < (int)numbers.size(); i++) {
        int n = numbers[i];
        if (n == 1 || n == 4 || n == 7) { answer += "L"; lp = n; }
        else if (n == 3 || n == 6 || n == 9) { answer += "R"; rp = n; }
        else {
            int ld = abs(lp - n) / 2;
            int rd = abs(rp - n) / 2;
            int best = min(ld, rd);
            if (best == ld && best == rd) answer += hand == "left" ? "L" : "R";
            else if (best == ld) { answer += "L"; lp = n; }
            else { answer += "R"; rp = n; }
        }
    }
    return answer;
}
