#include <string>
#include <vector>
#include <queue>
using namespace std;

int board[4][3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {10, 0, 11}};
int mx[8] = {1, -1, 0, 0, 1, 1, -1, -1};
int my[8] = {0, 0, 1, -1, 1, -1, 1, -1};

int bfs(int sy, int sx, int goal) {
    int depth[4][3] = {};
    queue<pair<int, int>> q;
    q.push({sy, sx});
    while (!q.empty()) {
        auto [y, x] = q.front();
        q.pop();
        for (int k = 0; k < 8; k++) {
            int ny = y + my[k], nx = x + mx[k];
            if (ny < 0 || nx < 0 || ny > 3 || nx > 2 || depth[ny][nx]) continue;
            depth[ny][nx] = depth[y][x] + 1;
            if (board[ny][nx] == goal) return depth[ny][nx];
            q.push({ny, nx});
        }
    }
    return 0;
}

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int ly = 3, lx = 0, ry = 3, rx = 2;
    for (int n : numbers) {
        int y = (n - 1) / 3, x = n ? (n - 1) % 3 : 1;
        int lcnt = bfs(ly, lx, n);
        int rcnt = bfs(ry, rx, n);
        if (x == 0 || (x == 1 && lcnt <= rcnt)) { answer += 'L'; ly = y; lx = x; }
        else { answer += 'R'; ry = y; rx = x; }
    }
    return answer;
}
