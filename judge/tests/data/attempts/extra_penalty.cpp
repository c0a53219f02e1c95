#include <string>
#include <vector>
#include <cstdlib>
#include <algorithm>

using namespace std;

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int lr = 3, lc = 0, rr = 3, rc = 2;
    for (int n : numbers) {
        int r = 3, c = 1;
        if (n != 0) { r = (n - 1) / 3; c = (n - 1) % 3; }
        int dl = abs(lr - r) + abs(lc - c) + (lc == 1 ? 1 : 0);
        int dr = abs(rr - r) + abs(rc - c) + (rc == 1 ? 1 : 0);
        bool left = c == 0;
        if (c == 1) left = dl == dr ? hand == "left" : dl < dr;
        if (left) { lr = r; lc = c; } else { rr = r; rc = c; }
        answer += left ? "L" : "R";
    }
    return answer;
}
