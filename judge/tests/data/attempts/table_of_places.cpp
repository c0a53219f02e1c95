#include <string>
#include <vector>
#include <utility>
using namespace std;
typedef pair<int, int> pii;
#define X first
#define Y second

pii place[10] = {{3, 0}, {0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {2, 1}, {2, 0}, {2, 2}, {2, 2}};

int sq(int v) { return v * v; }

string solution(vector<int> numbers, string hand) {
    string answer = "";
    pii a = {4, 0}, b = {4, 3};
    for (auto& v : numbers) {
        pii p = place[v];
        int da = sq(a.X - p.X) + sq(a.Y - p.Y);
        int db = sq(b.X - p.X) + sq(b.Y - p.Y);
        if (v == 1 || v == 4 || v == 7) da = -1;
        if (v == 3 || v == 6 || v == 9) db = -1;
        if (db > da || (db == da && hand[0] == 'l')) a = p, answer += 'L';
        else b = p, answer += 'R';
    }
    return answer;
}
