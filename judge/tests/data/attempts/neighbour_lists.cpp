#include <string>
#include <vector>
#include <algorithm>
using namespace std;

vector<int> around[10] = {{8, 10, 12}, {}, {1, 3, 5}, {}, {}, {2, 4, 6, 8}, {}, {}, {5, 7, 9, 0}, {}};

int dist(int a, int b) {
    if (a == 0) a = 11;
    if (b == 0) b = 11;
    return abs((a - 1) / 3 - (b - 1) / 3) + abs((a - 1) % 3 - (b - 1) % 3);
}

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int left = 10, right = 12;
    for (int n : numbers) {
        if (n == 1 || n == 4 || n == 7) { answer += "L"; left = n; continue; }
        if (n == 3 || n == 6 || n == 9) { answer += "R"; right = n; continue; }

        bool nearL = count(around[n].begin(), around[n].end(), left) > 0;
        bool nearR = count(around[n].begin(), around[n].end(), right) > 0;
        if (nearL && !nearR) {
            answer += "L";
            left = n;
            continue;
        }
        if (nearR && !nearL) {
            answer += "R";
            right = n;
            continue;
        }
        int dl = dist(left, n), dr = dist(right, n);
        if (dl < dr || (dl == dr && hand == "left")) { answer += "L"; left = n; }
        else { answer += "R"; right = n; }
    }
    return answer;
}
