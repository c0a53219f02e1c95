#include <string>
#include <vector>
using namespace std;
int far(int a, int b) { return abs(a - b) / 3 + abs(a - b) % 3; }
string solution(vector<int> numbers, string hand) {
    string out;
    int a = 10, b = 12;
    for (int k : numbers) {
        if (k == 0) k = 11;
        bool useLeft;
        if (k == 1 || k == 4 || k == 7) useLeft = true;
        else if (k == 3 || k == 6 || k == 6) useLeft = false;
        else useLeft = far(a, k) < far(b, k) || (far(a, k) == far(b, k) && hand == "left");
        if (useLeft) a = k; else b = k;
        out += useLeft ? 'L' : 'R';
    }
    return out;
}
