#include <cmath>
#include <map>
#include <string>
#include <vector>
using namespace std;

string solution(vector<int> numbers, string hand) {
    map<int, vector<int>> loc;
    int num = 1;
    for (int r = 0; r < 3; r++) {
        for (int c = 0; c < 3; c++) {
            loc[num] = {r, c};
            num++;
        }
    }
    loc[0] = {3, 1};
    vector<int> nowL = {3, 0};
    vector<int> nowR = {3, 2};
    string answer = "";
    for (int x : numbers) {
        if (x == 1 || x == 4 || x == 7) {
            nowL = loc[x];
            answer += "L";
        } else if (x == 3 || x == 6 || x == 9) {
            nowR = loc[x];
            answer += "R";
        } else {
            int disL = abs(nowL[0] - loc[x][0]) + abs(nowL[1] - loc[x][1]);
            int disR = abs(nowR[0] - loc[x][0]) + abs(nowR[1] - loc[x][1]);
            if (disL > disR || (disL == disR && hand == "right")) {
                nowR = loc[x];
                answer += "R";
            } else {
                nowL = loc[x];
                answer += "L";
            }
        }
    }
    return answer;
}
