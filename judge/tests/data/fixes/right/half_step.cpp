#include <string>
#include <vector>
using namespace std;

struct Thumb { int y; int x; };

double reach(Thumb t, int y, int x, bool favourite) {
    double d = abs(t.y - y) + abs(t.x - x);
    if (favourite) d -= 0.5;
    return d;
}

string solution(vector<int> numbers, string hand) {
    Thumb lt = {3, 0}, rt = {3, 2};
    string answer;
    for (int n : numbers) {
        if (n == 0) n = 11;
        int y = (n - 1) / 3;
        int x = (n - 1) % 3;
        char c;
        switch (x) {
            case 0: c = 'L'; break;
            case 2: c = 'R'; break;
            default: c = reach(lt, y, x, hand == "left") < reach(rt, y, x, hand == "right") ? 'L' : 'R';
        }
        if (c == 'L') lt = {y, x};
        else rt = {y, x};
        answer.push_back(c);
    }
    return answer;
}
