#include <string>
#include <vector>
#include <cstdlib>
using namespace std;

string solution(vector<int> numbers, string hand) {
    string answer;
    int lr, lc;
    int rr = 3, rc = 2;
    for (int n : numbers) {
        int r = n ? (n - 1) / 3 : 3, c = n ? (n - 1) % 3 : 1;
        char who = c == 0 ? 'L' : 'R';
        if (c == 1) {
            int dl = abs(lr - r) * 2 + abs(lc - c) * 3;
            int dr = abs(rr - r) * 2 + abs(rc - c) * 3;
            if (dl < dr) who = 'L';
        }
        if (who == 'L') { lr = r; lc = c; } else { rr = r; rc = c; }
        answer += who;
    }
    return answer;
}
