#include <string>
#include <vector>
#include <cstdlib>
#include <algorithm>

using namespace std;

bool beside(int a, int b) { return abs(a - b) == 1 || abs(a - b) == 3; }
int steps(int a, int b) { return abs(a - b) / 3 + abs(a - b) % 3; }

string solution(vector<int> numbers, string hand) {
    string answer;
    int l = 10, r = 12;
    char own = hand == "left" ? 'L' : 'R';
    for (int n : numbers) {
        if (!n) n = 11;
        bool nl = beside(l, n), nr = beside(r, n);
        char c = n % 3 == 1 ? 'L'
               : n % 3 == 0 ? 'R'
               : nl && nr ? own
               : nl ? 'L'
               : nr ? 'R'
               : steps(l, n) < steps(r, n) ? 'L'
               : steps(l, n) > steps(r, n) ? 'R' : own;
        answer += c;
        if (c == 'L') l = n; else r = n;
    }
    return answer;
}
