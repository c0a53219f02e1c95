#include <string>
#include <vector>
using namespace std;

int pad[4][3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {-1, 0, -2}};
int dr[] = {0, 0, 1, -1};
int dc[] = {1, -1, 0, 0};
int L = -1, R = -2;
string answer = "";

void find(int v, int& r, int& c) {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 3; j++)
            if (pad[i][j] == v) { r = i; c = j; }
}

void press(char who, int n) {
    answer += who;
    if (who == 'L') L = n;
    else R = n;
}

void middle(int n, string hand) {
    int r = 0, c = 0;
    find(n, r, c);
    int found = 0;
    char who = ' ';
    for (int k = 0; k < 4; k++) {
        int nr = r + dr[k], nc = c + dc[k];
        if (nr < 0 || nr >= 4) continue;
        if (pad[nr][nc] == L) { found++; who = 'L'; }
        if (pad[nr][nc] == R) { found++; who = 'R'; }
    }
    if (found == 1) {
        press(who, n);
    } else if (found == 2) {
        press(hand == "left" ? 'L' : 'R', n);
    } else {
        int lr = 0, lc = 0, rr = 0, rc = 0;
        find(L, lr, lc);
        find(R, rr, rc);
        int a = abs(lr - r) + abs(lc - c), b = abs(rr - r) + abs(rc - c);
        if (a == b) press(hand == "left" ? 'L' : 'R', n);
        else press(a < b ? 'L' : 'R', n);
    }
}

string solution(vector<int> numbers, string hand) {
    for (int n : numbers) {
        if (n == 1 || n == 4 || n == 7) press('L', n);
        else if (n == 3 || n == 6 || n == 9) press('R', n);
        else middle(n, hand);
    }
    return answer;
}
