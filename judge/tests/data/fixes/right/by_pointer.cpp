#include <stdlib.h>
#include <string>
#include <vector>
using namespace std;

int keypad[4][3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {-1, 0, -1}};

pair<int, int> lookup(int n) {
    for (int r = 0; r < 4; ++r)
        for (int c = 0; c < 3; ++c)
            if (keypad[r][c] == n) return make_pair(r, c);
    return make_pair(0, 0);
}

void tap(pair<int, int>& finger, pair<int, int> key, string& text, string letter) {
    finger = key;
    text += letter;
}

string solution(vector<int> numbers, string hand) {
    string answer = "";
    pair<int, int> L(3, 0), R(3, 2);
    for (int i = 0; i < numbers.size(); ++i) {
        pair<int, int> K = lookup(numbers[i]);
        int fromL = abs(L.first - K.first) + abs(L.second - K.second);
        int fromR = abs(R.first - K.first) + abs(R.second - K.second);
        if (K.second == 0) tap(L, K, answer, "L");
        else if (K.second == 2) tap(R, K, answer, "R");
        else if (fromL < fromR) tap(L, K, answer, "L");
        else if (fromL > fromR) tap(R, K, answer, "R");
        else if (hand == "left") tap(L, K, answer, "L");
        else tap(R, K, answer, "R");
    }
    return answer;
}
