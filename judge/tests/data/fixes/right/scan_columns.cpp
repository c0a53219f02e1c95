#include <string>
#include <vector>
using namespace std;

string solution(vector<int> numbers, string hand) {
    string answer = "";
    vector<vector<int>> columns = {{1, 4, 7, -1}, {2, 5, 8, 0}, {3, 6, 9, -2}};
    int lx = 0, ly = 3;
    int rx = 2, ry = 3;
    for (int n = 0; n < numbers.size(); n++) {
        for (int x = 0; x < 3; x++) {
            for (int y = 0; y < 4; y++) {
                if (columns[x][y] != numbers[n]) continue;
                int diff = (abs(lx - x) + abs(ly - y)) - (abs(rx - x) + abs(ry - y));
                if (x == 1 && diff == 0) diff = hand == "left" ? -1 : 1;
                if (x == 0 || (x == 1 && diff < 0)) {
                    answer.append("L");
                    lx = x;
                    ly = y;
                } else {
                    answer.append("R");
                    rx = x;
                    ry = y;
                }
            }
        }
    }
    return answer;
}
