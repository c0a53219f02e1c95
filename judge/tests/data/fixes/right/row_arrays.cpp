#include <cstdio>
#include <string>
#include <vector>
using namespace std;

const int ROW[12] = {3, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3};
const int COL[12] = {1, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 2};

int myAbs(int v) { return v < 0 ? -v : v; }

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int lastL = 10, lastR = 11;
    for (int i = 0; i < numbers.size(); i++) {
        int cur = numbers[i];
        int costL = myAbs(ROW[lastL] - ROW[cur]) + myAbs(COL[lastL] - COL[cur]);
        int costR = myAbs(ROW[lastR] - ROW[cur]) + myAbs(COL[lastR] - COL[cur]);
        printf("%d: %d %d\n", cur, costL, costR);
        string now;
        switch (cur) {
        case 1: case 4: case 7:
            now = "L";
            break;
        case 3: case 6: case 9:
            now = "R";
            break;
        default:
            if (costL == costR) now = (hand == "left" ? "L" : "R");
            else now = (costL < costR ? "L" : "R");
        }
        if (now == "L") lastL = cur;
        else lastR = cur;
        answer += now;
    }
    return answer;
}
