#include <string>
#include <vector>
#include <cstdlib>
#include <algorithm>

using namespace std;

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int thumb[2] = {10, 12};
    for (int n : numbers) {
        if (n == 0) n = 11;
        int who;
        if (n % 3 == 1) who = 0;
        else if (n % 3 == 0) who = 1;
        else {
            int d[2];
            for (int k = 0; k < 2; k++) {
                int diff = abs(thumb[k] - n);
                int gap = diff / 3 + diff % 3;
                d[k] = gap > 3 ? gap / 2 : gap;
            }
            if (d[0] == d[1]) who = hand == "left" ? 0 : 1;
            else who = d[0] < d[1] ? 0 : 1;
        }
        thumb[who] = n;
        answer += "LR"[who];
    }
    return answer;
}
