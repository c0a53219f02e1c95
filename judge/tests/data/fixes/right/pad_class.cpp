#include <string>
#include <utility>
#include <vector>
using namespace std;

class Pad {
public:
    string log;
    void type(int n, bool lefty) {
        pair<int, int> to = n ? make_pair((n - 1) / 3, (n - 1) % 3) : make_pair(3, 1);
        if (to.second == 0) return useLeft(to);
        if (to.second == 2) return useRight(to);
        int dl = between(leftAt, to), dr = between(rightAt, to);
        if (dl < dr || (dl == dr && lefty)) useLeft(to);
        else useRight(to);
    }

private:
    pair<int, int> leftAt = {3, 0};
    pair<int, int> rightAt = {3, 2};
    int between(pair<int, int> p, pair<int, int> q) {
        return abs(p.first - q.first) + abs(p.second - q.second);
    }
    void useLeft(pair<int, int> to) { log += 'L'; leftAt = to; }
    void useRight(pair<int, int> to) { log += 'R'; rightAt = to; }
};

string solution(vector<int> numbers, string hand) {
    Pad pad;
    for (int n : numbers) pad.type(n, hand == "left");
    return pad.log;
}
