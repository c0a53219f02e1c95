#include <string>
#include <vector>
using namespace std;
int far(int a, int b) { int g = abs(a - b); return g / 3 + g % 3; }
string solution(vector<int> numbers, string hand) {
    string s;
    int L = 10, R = 12;
    for (int k : numbers) {
        if (k == 0) k = 11;
        bool left = k % 3 == 1;
        if (k % 3 == 2) {
            int a = far(L, k), b = far(R, k);
            if (k == 11) { a = a + 1; }
            left = a < b || (a == b && hand == "left");
        }
        s += left ? 'L' : 'R';
        if (left) L = k; else R = k;
    }
    return s;
}
