#include <string>
#include <vector>
#include <cstdlib>
using namespace std;
int dist(int a, int b) { return abs(a - b) / 3 + abs(a - b) % 3; }
string solution(vector<int> numbers, string hand) {
    string answer;
    int l = 10, r = 12;
    for (int n : numbers) {
        if (n == 0) n = 11;
        char c;
        if (n % 3 == 1) c = 'L';
        else if (n % 3 == 0) c = 'R';
        else {
            bool ln = abs(l - n) == 1 || abs(l - n) == 3;
            bool rn = abs(r - n) == 1 || abs(r - n) == 3;
            int a = dist(l, n), b = dist(r, n);
            bool useL = ln != rn ? ln : a == b ? hand == "left" : a < b;
            c = useL ? 'L' : 'R';
        }
        if (c == 'L') l = n; else r = n;
        answer += c;
    }
    return answer;
}
