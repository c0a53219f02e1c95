#include <string>
#include <vector>
#include <cstdlib>
using namespace std;

int steps(int a, int b) { return abs(a - b) / 2 + (a > b); }

string solution(vector<int> numbers, string hand) {
    string out;
    int lt, rt = 11;
    for (int k : numbers) {
        int p = k == 0 ? 10 : k - 1;
        bool useLeft = p % 3 == 0;
        if (p % 3 == 1) {
            int a = steps(lt, p), b = steps(rt, p);
            useLeft = a == b ? hand == "left" : a < b;
        }
        if (useLeft) lt = p; else rt = p;
        out += useLeft ? 'L' : 'R';
    }
    return out;
}
