#include <queue>
#include <string>
#include <vector>

using namespace std;

struct Spot { int y, x, steps; };
int pad[4][3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {10, 0, 11}};
int dy[4] = {1, -1, 0, 0}, dx[4] = {0, 0, 1, -1};

int bfs(int from, int to) {
    bool seen[4][3] = {};
    queue<Spot> open;
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 3; x++)
            if (pad[y][x] == from) open.push({y, x, 0});
    while (!open.empty()) {
        Spot at = open.front();
        open.pop();
        if (pad[at.y][at.x] == to) return at.steps;
        for (int d = 0; d < 4; d++) {
            int y = at.y + dy[d], x = at.x + dx[d];
            if (y < 0 || y > 3 || x < 0 || x > 2 || seen[y][x]) continue;
            seen[y][x] = true;
            open.push({y, x, at.steps + 1});
        }
    }
    return -1;
}

string solution(vector<int> numbers, string hand) {
    string answer;
    int l = 10, r = 11;
    for (int n : numbers) {
        bool left = n == 1 || n == 4 || n == 7;
        if (n == 2 || n == 5 || n == 8 || n == 0) {
            int a = bfs(l, n), b = bfs(r, n);
            left = a == b ? hand == "left" : a < b;
        }
        if (left) { answer += 'L'; l = n; }
        else { answer += 'R'; r = n; }
    }
    return answer;
}
