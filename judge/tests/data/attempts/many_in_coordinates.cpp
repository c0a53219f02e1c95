#include <bits/stdc++.h>
using namespace std;

string solution(vector<int> numbers, string hand) {
    string answer = "";
    pair<int, int> L = {0, 0}, R = {0, 0};
    for (int num : numbers) {
        int y = num / 3;
        int x = num % 3;
        if (num == 1 || num == 4 || num == 7) {
            answer += "L";
            L = {y, x};
        } else if (num == 3 || num == 6 || num == 9) {
            answer += "R";
            R = {y, x};
        } else {
            double d1 = sqrt(pow(L.first - y, 2) + pow(L.second - x, 2));
            double d2 = sqrt(pow(R.first - y, 2) + pow(R.second - x, 2));
            if (d1 > d2) {
                answer += "R";
                R = {y, x};
            } else if (d1 < d2) {
                answer += "L";
                L = {y, x};
            } else {
                answer += (hand == "right" ? "R" : "L");
            }
        }
    }
    return answer;
}
