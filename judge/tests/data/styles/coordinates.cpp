#include <cstdlib>
#include <string>
#include <vector>

using namespace std;

int pos[10][2] = {{3, 1}, {0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {1, 2}, {2, 0}, {2, 1}, {2, 2}};

string solution(vector<int> numbers, string hand) {
    string answer;
    int ly = 3, lx = 0, ry = 3, rx = 2;
    for (int n : numbers) {
        int y = pos[n][0], x = pos[n][1];
        if (x == 0) { answer += 'L'; ly = y; lx = x; continue; }
        if (x == 2) { answer += 'R'; ry = y; rx = x; continue; }
        int a = abs(ly - y) + abs(lx - x);
        int b = abs(ry - y) + abs(rx - x);
        if (a < b || a == b && hand == "left") { answer += 'L'; ly = y; lx = x; }
        else { answer += 'R'; ry = y; rx = x; }
    }
    return answer;
}
