#include <string>
#include <vector>
using namespace std;

typedef struct {
    int x, y;
} Point;

Point keys[10];
Point lHand, rHand;

void init() {
    for (int i = 1; i <= 9; i++) {
        keys[i].x = (i - 1) % 3;
        keys[i].y = (i - 1) / 3;
    }
    keys[0].x = 1; keys[0].y = 3;
    lHand.x = 0; lHand.y = 3;
    rHand.x = 2; rHand.y = 3;
}

string solution(vector<int> numbers, string hand) {
    init();
    string answer = "";
    for (int i = 0; i < numbers.size(); i++) {
        Point p = keys[numbers[i]];
        int left = abs(lHand.x - p.x) + abs(lHand.y - p.y);
        int right = abs(rHand.x - p.x) + abs(rHand.y - p.y);
        if (p.x == 0 || (p.x == 1 && left < right)) { answer += "L"; lHand = p; }
        else if (p.x == 2 || left > right) { answer += "R"; rHand = p; }
        else if (hand == "left") { answer += "L"; lHand = p; }
        else { answer += "R"; rHand = p; }
    }
    return answer;
}
