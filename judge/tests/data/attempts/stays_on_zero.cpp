#include <string>
#include <vector>
#include <cstdlib>
#include <algorithm>

using namespace std;

int far(int a, int b) {
    if (a == 0) a = 11;
    if (b == 0) b = 11;
    return abs(a - b) / 3 + abs(a - b) % 3;
}

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int left = 10, right = 12;
    for (int n : numbers) {
        if (n == 1 || n == 4 || n == 7) { answer += 'L'; left = n; continue; }
        if (n == 3 || n == 6 || n == 9) { answer += 'R'; right = n; continue; }
        int dl = far(left, n), dr = far(right, n);
        if (dl < dr || (dl == dr && hand == "left")) {
            answer += 'L';
            if (n != 0) left = n;
        } else {
            answer += 'R';
            if (n != 0) right = n;
        }
    }
    return answer;
}
