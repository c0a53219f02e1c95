#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

int moves(int from, int to) { return abs(from - to) / 3 + abs(from - to) % 3; }

string solution(vector<int> numbers, string hand) {
    string answer;
    int leftPos = 10, rightPos = 12;
    for (int key : numbers) {
        if (key == 0) key = 11;
        int leftCost = moves(leftPos, key), rightCost = moves(rightPos, key);
        char pick = hand == "left" ? 'L' : 'R';
        int gap = leftCost - rightCost;
        if (key % 3 == 1) pick = 'L';
        else if (key % 3 == 0) pick = 'R';
        else if (leftCost > rightCost) pick = 'L';
        else if (gap < 0) pick = 'R';
        if (pick == 'L') leftPos = key;
        else rightPos = key;
        answer += pick;
    }
    return answer;
}
