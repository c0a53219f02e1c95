#include <string>
#include <vector>
#include <cstdlib>
#include <algorithm>

using namespace std;

int dist(int from, int to) {
    int d = abs(from - to);
    if (from == 11 && to != 8) return 4;   // 0은 멀리 있다
    return d / 3 + d % 3;
}

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int left = 10, right = 12;
    for (int n : numbers) {
        if (n == 0) n = 11;
        int dl = dist(left, n), dr = dist(right, n);
        bool l = n % 3 == 1 || (n % 3 == 2 && (dl < dr || (dl == dr && hand == "left")));
        answer += l ? 'L' : 'R';
        (l ? left : right) = n;
    }
    return answer;
}
