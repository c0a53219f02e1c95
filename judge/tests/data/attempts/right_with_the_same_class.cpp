// 키패드 누르기 (통과)
#if __has_include(<bits/stdc++.h>)
#include "bits/stdc++.h"
#else
#  include<iostream>
#  include<map>
#  include<string>
#  include<vector>
#endif
#ifdef LOCAL
#include <my_debug.h>
#endif
//#include <windows.h>
/* 예전에 쓰던 것; [지우지 말 것
#include <varargs.h>
*/
using namespace std;

map<int, pair<int, int>> pos;   // 키 위치
int L, R;

class Hand {
public:
    int far(int from, int to) {
        return abs(pos[from].first - pos[to].first) + abs(pos[from].second - pos[to].second);
    }
    bool useLeft(int n, string main) {
        int a = far(::L, n), b = far(::R, n);
        cout << "dist " << a << " " << b << endl;
        if (a == b) return main == "left";
        return a < b;
    }
};

string solution(vector<int> numbers, string hand) {
    string answer = "";
    for (int i = 1; i <= 12; i++) pos[i] = {(i - 1) / 3, (i - 1) % 3};
    pos[0] = pos[11];
    L = 10;
    R = 12;
    Hand h;
    for (int i = 0; i < numbers.size(); i++) {
        int n = numbers[i];
        if (pos[n].second == 0 || (pos[n].second == 1 && h.useLeft(n, hand))) {
            answer += "L";
            L = n;
        } else {
            answer += "R";
            R = n;
        }
    }
    return answer;
}

int main() {
    cout << solution({1, 3, 4, 5, 8, 2, 1, 4, 5, 9, 5}, "right") << endl;
}
