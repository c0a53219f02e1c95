#include <string>
#include <vector>
#include <map>
#include <set>
#include <iostream>
#include <cstdlib>
using namespace std;

int L = 10, R = 12;

bool isTop(int k) { return k >= 1 && k <= 6; }
bool isMid(int k) { return k % 3 == 2; }

char choose(int k, string hand) {
    if (k % 3 == 1) return 'L';
    if (k % 3 == 0) return 'R';
    if (isTop(L) == isTop(k) && isTop(R) != isTop(k)) return 'L';
    if (isTop(R) == isTop(k) && isTop(L) != isTop(k)) return 'R';
    if (isMid(L) && !isMid(R)) return 'L';
    if (isMid(R) && !isMid(L)) return 'R';
    return hand == "right" ? 'R' : 'L';
}

string solution(vector<int> numbers, string hand) {
    string answer = "";
    L = 10;
    R = 12;
    for (auto k : numbers) {
        if (k == 0) k = 11;
        char c = choose(k, hand);
        // printf("%d %d %d\n", L, R, k);
        if (c == 'L') L = k;
        else R = k;
        answer.push_back(c);
    }
    return answer;
}

int main() {
    cout << solution({1, 3, 4, 5, 8, 2, 1, 4, 5, 9, 5}, "right") << endl;
}
