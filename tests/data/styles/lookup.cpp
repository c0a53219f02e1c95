#include <cstdlib>
#include <string>
#include <vector>

using namespace std;

// g++ warns that y and x may have no value, though every key is found.
int pad[4][3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {-1, 0, -2}};

string solution(vector<int> numbers, string hand) {
    string answer;
    pair<int, int> l = {3, 0}, r = {3, 2};
    for (int n : numbers) {
        int y, x;
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 3; j++)
                if (pad[i][j] == n) { y = i; x = j; }
        int a = abs(l.first - y) + abs(l.second - x), b = abs(r.first - y) + abs(r.second - x);
        bool left = x == 1 ? (a == b ? hand == "left" : a < b) : x == 0;
        answer += left ? 'L' : 'R';
        (left ? l : r) = {y, x};
    }
    return answer;
}
