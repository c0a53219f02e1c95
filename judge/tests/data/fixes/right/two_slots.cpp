#include <algorithm>
#include <string>
#include <vector>
using namespace std;

int Y[10] = {3, 0, 0, 0, 1, 1, 1, 2, 2, 2};
int X[10] = {1, 0, 1, 2, 0, 1, 2, 0, 1, 2};

string solution(vector<int> numbers, string hand) {
    string answer(numbers.size(), ' ');
    int hy[2] = {3, 3};
    int hx[2] = {0, 2};
    int favourite = (hand == "right") ? 1 : 0;

    for (int i = 0; i < (int)numbers.size(); i++) {
        int v = numbers[i];
        int who = favourite;
        if (X[v] == 0) who = 0;
        else if (X[v] == 2) who = 1;
        else {
            int d[2];
            for (int h = 0; h < 2; h++)
                d[h] = abs(hy[h] - Y[v]) + abs(hx[h] - X[v]);
            if (d[0] < d[1]) who = 0;
            if (d[1] < d[0]) who = 1;
        }
        hy[who] = Y[v];
        hx[who] = X[v];
        answer[i] = who == 0 ? 'L' : 'R';
    }
    return answer;
}
