#include <string>
#include <vector>
#include <cstdlib>
using namespace std;

// Tries every walk of up to 30 steps.
int best;
void walk(int y, int x, int ty, int tx, int depth) {
    if (y < 0 || y > 3 || x < 0 || x > 2 || depth > 30) return;
    if (y == ty && x == tx && depth < best) best = depth;
    walk(y + 1, x, ty, tx, depth + 1);
    walk(y - 1, x, ty, tx, depth + 1);
    walk(y, x + 1, ty, tx, depth + 1);
    walk(y, x - 1, ty, tx, depth + 1);
}
string solution(vector<int> numbers, string hand) {
    best = 99;
    walk(3, 0, 0, 1, 0);
    return best ? "L" : "R";
}
