#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

int steps(int a, int b) { return abs(a / 3 - b / 3) + abs(a % 3 - b % 3); }

string go(const vector<int>& keys, int i, int l, int r, bool lefty) {
    if (i < 0) return "";
    int k = keys[i] == 0 ? 10 : keys[i] - 1;
    bool left = k % 3 == 0;
    if (k % 3 == 1) left = steps(l, k) * 2 - lefty < steps(r, k) * 2;
    if (left) return go(keys, i - 1, k, r, lefty) + "L";
    return go(keys, i - 1, l, k, lefty) + "R";
}

string solution(vector<int> numbers, string hand) {
    return go(numbers, (int)numbers.size() - 1, 9, 11, hand == "left");
}
