#include <string>
#include <vector>
using namespace std;

int toIndex(int n) { return n == 0 ? 10 : n - 1; }
int gapOf(int p, int q) { return abs(p / 3 - q / 3) + abs(p % 3 - q % 3); }

bool leftWins(int leftCost, int rightCost, const string& hand) {
    if (leftCost != rightCost) return leftCost < rightCost;
    return hand == "left";
}

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int leftPos = 9, rightPos = 11;
    for (size_t t = 0; t < numbers.size(); ++t) {
        int goal = toIndex(numbers.at(t));
        int column = goal % 3;
        if (column == 0 || (column == 1 && leftWins(gapOf(leftPos, goal), gapOf(rightPos, goal), hand))) {
            answer += 'L';
            leftPos = goal;
        } else {
            answer += 'R';
            rightPos = goal;
        }
    }
    return answer;
}
