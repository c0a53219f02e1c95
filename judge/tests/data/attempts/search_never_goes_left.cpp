#include <bits/stdc++.h>
using namespace std;

int pad[4][3] = {{1,2,3},{4,5,6},{7,8,9},{10,0,11}};
int bfs(int from, int to) {
    int dist[4][3]; memset(dist, -1, sizeof dist);
    queue<pair<int,int>> q;
    for (int i = 0; i < 4; i++) for (int j = 0; j < 3; j++) if (pad[i][j] == from) { q.push({i,j}); dist[i][j] = 0; }
    int dy[] = {1,-1,0,0}, dx[] = {0,0,1,1};
    while (!q.empty()) {
        auto [y, x] = q.front(); q.pop();
        if (pad[y][x] == to) return dist[y][x];
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny >= 0 && ny < 4 && nx >= 0 && nx < 3) {
                if (dist[ny][nx] == -1) { dist[ny][nx] = dist[y][x] + 1; q.push({ny,nx}); }
            }
        }
    }
    return 99;
}
string solution(vector<int> numbers, string hand) {
    string ans; int l = 10, r = 11;
    for (int n : numbers) {
        bool left;
        if (n == 1 || n == 4 || n == 7) left = true;
        else if (n == 3 || n == 6 || n == 9) left = false;
        else { int a = bfs(l, n), b = bfs(r, n); left = a == b ? hand == "left" : a < b; }
        if (left) { ans += "L"; l = n; } else { ans += "R"; r = n; }
    }
    return ans;
}
