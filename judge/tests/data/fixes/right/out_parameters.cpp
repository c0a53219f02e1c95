#include <iostream>
#include <stdlib.h>
#include <string>
#include <vector>

using namespace std;

void getXY(int n, int &x, int &y) {
    if (n == 0) {
        x = 2;
        y = 4;
        return;
    }
    x = (n + 2) % 3 + 1;
    y = (n + 2) / 3;
}

void press(string &out, char c, int &fx, int &fy, int x, int y) {
    out += c;
    fx = x;
    fy = y;
}

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int Lx = 1, Ly = 4;
    int Rx = 3, Ry = 4;
    int len = numbers.size();
    for (int i = 0; i < len; i++) {
        int x, y;
        getXY(numbers[i], x, y);
        int Ld = abs(Lx - x) + abs(Ly - y);
        int Rd = abs(Rx - x) + abs(Ry - y);
        // cout << Ld << " " << Rd << endl;
        if (x == 1) press(answer, 'L', Lx, Ly, x, y);
        else if (x == 3) press(answer, 'R', Rx, Ry, x, y);
        else if (Ld < Rd) press(answer, 'L', Lx, Ly, x, y);
        else if (Rd < Ld) press(answer, 'R', Rx, Ry, x, y);
        else if (hand[0] == 'l') press(answer, 'L', Lx, Ly, x, y);
        else press(answer, 'R', Rx, Ry, x, y);
    }
    return answer;
}
