#include <string>
#include <vector>
using namespace std;

class Hand {
public:
    int y, x;
    Hand(int y, int x) : y(y), x(x) {}
    int to(int ty, int tx) const { return abs(y - ty) + abs(x - tx); }
};

string solution(vector<int> numbers, string hand) {
    string answer;
    Hand l(3, 0), r(3, 2);
    for (int n : numbers) {
        int y = n ? (n - 1) / 3 : 3, x = n ? (n - 1) % 3 : 1;
        bool useLeft;
        if (x != 1) useLeft = x == 0;
        else if (l.to(y, x) == 1 && r.to(y, x) == 1) useLeft = hand == "left";
        else if (l.to(y, x) == 1) useLeft = true;   // 바로 옆
        else if (r.to(y, x) == 1) useLeft = false;
        else if (l.to(y, x) == r.to(y, x)) useLeft = hand == "left";
        else useLeft = l.to(y, x) < r.to(y, x);
        (useLeft ? l : r) = Hand(y, x);
        answer += useLeft ? 'L' : 'R';
    }
    return answer;
}
