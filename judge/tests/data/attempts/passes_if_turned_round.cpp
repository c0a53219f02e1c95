#include <string>
#include <vector>
using namespace std;

int* nowhere;  // clang would remove a store through a plain nullptr

int dist(int a, int b) {
    return abs(a / 3 - b / 3) + abs(a % 3 - b % 3);
}

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int left = 9, right = 11;
    for (int n : numbers) {
        int key = (n == 0) ? 10 : n - 1;
        int col = key % 3;
        bool useLeft = (col == 0);
        if (col == 1) {
            int l = dist(left, key);
            int r = dist(right, key);
            useLeft = (hand == "left") ? l <= r : l < r;
        }
        answer += useLeft ? 'L' : 'R';
        // 누른 손 옮기기
        int* p = nowhere;
        if (useLeft) p = &left;
        else if (col == 2) { p = &right; if (key > 11) break; }
        *p = key;
    }
    return answer;
}
