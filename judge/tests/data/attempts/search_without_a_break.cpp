#include <string>
#include <vector>
#include <cstdlib>
using namespace std;

int pad[4][3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {-1, 0, -2}};

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int ly = 3, lx = 0, ry = 3, rx = 2;
    for (int i = 0; i < numbers.size(); i++) {
        int y = 0, x = 0, row = 0;
        while (true) {
            for (int col = 0; col < 3; col++) {
                if (pad[row][col] == numbers[i]) {
                    y = row;
                    x = col;
                }
            }
            row = (row + 1) % 4;
        }
        int dl = abs(ly - y) + abs(lx - x), dr = abs(ry - y) + abs(rx - x);
        if (x == 0 || (x == 1 && (dl < dr || (dl == dr && hand == "left")))) {
            answer += "L"; ly = y; lx = x;
        } else {
            answer += "R"; ry = y; rx = x;
        }
    }
    return answer;
}
