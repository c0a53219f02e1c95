#include <iostream>
#include <stack>
#include <string>
#include <vector>
using namespace std;

int px[13] = {0, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2};
int py[13] = {0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3};

string solution(vector<int> numbers, string hand) {
    string answer = "";
    stack<int> ls, rs;
    ls.push(10);
    rs.push(12);
    for (auto v : numbers) {
        int key = v ? v : 11;
        int l = abs(px[ls.top()] - px[key]) + abs(py[ls.top()] - py[key]);
        int r = abs(px[rs.top()] - px[key]) + abs(py[rs.top()] - py[key]);
        if (px[key] == 0) r = 100;
        if (px[key] == 2) l = 100;
        if (l < r || (l == r && hand == "left")) {
            ls.push(key);
            answer += 'L';
        } else {
            rs.push(key);
            answer += 'R';
        }
    }
    cout << answer << '\n';
    return answer;
}
