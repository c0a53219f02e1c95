#include <string>
#include <vector>
#include <cstdlib>
#include <algorithm>

using namespace std;

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int lr = 3, lc = 0, rr = 3, rc = 2;
    for (int n : numbers) {
        int r = n == 0 ? 3 : (n - 1) / 3;
        int c = n == 0 ? 1 : (n - 1) % 3;
        int dl = abs(lr - r) + abs(lc - c);
        int dr = abs(rr - r) + abs(rc - c);
        char pick;
        if (c == 0) pick = 'L';
        else if (c == 2) pick = 'R';
        else pick = (lc == 1 && rc != 1) ? 'L'
                  : (rc == 1 && lc != 1) ? 'R'
                  : dl < dr ? 'L'
                  : dr < dl ? 'R'
                  : hand == "left" ? 'L' : 'R';
        if (pick == 'L') { lr = r; lc = c; }
        else { rr = r; rc = c; }
        answer += pick;
    }
    return answer;
}
