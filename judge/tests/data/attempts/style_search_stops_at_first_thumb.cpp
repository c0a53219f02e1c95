#include <iostream>
#include <queue>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

int board[4][3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {-1, 0, -2}};
int dy[4] = {0, 0, 1, -1};
int dx[4] = {-1, 1, 0, 0};

char firstThumb(int key, int L, int R) {
    bool seen[4][3] = {};
    queue<pair<int, int>> q;
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 3; x++)
            if (board[y][x] == key) q.push({y, x});
    while (!q.empty()) {
        int y = q.front().first, x = q.front().second;
        q.pop();
        cout << "visit " << y << "," << x << endl;
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || ny > 3 || nx < 0 || nx > 2 || seen[ny][nx]) continue;
            if (board[ny][nx] == L) return 'L';
            if (board[ny][nx] == R) return 'R';
            seen[ny][nx] = true;
            q.push({ny, nx});
        }
    }
    return 'L';
}

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int L = -1, R = -2;
    for (int key : numbers) {
        char c = key % 3 == 1 ? 'L' : (key % 3 == 0 && key) ? 'R' : firstThumb(key, L, R);
        cout << key << " -> " << c << endl;
        if (c == 'L') L = key;
        else R = key;
        answer += c;
    }
    return answer;
}
