#include <cstdlib>
#include <set>
#include <string>
#include <vector>
using namespace std;

typedef vector<int> Point;

Point whereIs(const vector<vector<int>>& board, int value) {
    for (int r = 0; r < 4; r++) {
        for (int c = 0; c < 3; c++) {
            if (board[r][c] == value) return {r, c};
        }
    }
    return {0, 0};
}

string solution(vector<int> numbers, string hand) {
    vector<vector<int>> board = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {-1, 0, -2}};
    set<int> leftOnly = {1, 4, 7};
    set<int> rightOnly = {3, 6, 9};
    Point leftHand = whereIs(board, -1);
    Point rightHand = whereIs(board, -2);
    string answer = "";

    for (int key : numbers) {
        Point p = whereIs(board, key);
        if (leftOnly.count(key)) {
            answer += "L";
            leftHand = p;
            continue;
        }
        if (rightOnly.count(key)) {
            answer += "R";
            rightHand = p;
            continue;
        }
        int leftLen = abs(leftHand[0] - p[0]) + abs(leftHand[1] - p[1]);
        int rightLen = abs(rightHand[0] - p[0]) + abs(rightHand[1] - p[1]);
        if (leftLen == rightLen) {
            if (hand == "left") leftLen--;
            else rightLen--;
        }
        if (leftLen < rightLen) { answer += "L"; leftHand = p; }
        else { answer += "R"; rightHand = p; }
    }
    return answer;
}
