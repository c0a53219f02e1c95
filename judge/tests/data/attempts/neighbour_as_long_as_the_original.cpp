#include <string>
#include <vector>
#include <cstdlib>

using namespace std;

// * 와 # 은 -1
int phone[4][3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {-1, 0, -1}};
int moveX[4] = {-1, 1, 0, 0};
int moveY[4] = {0, 0, -1, 1};
int leftKey = -1;
int rightKey = -1;
string result = "";

void pressMiddle(int number, string hand) {
    int x = 0, y = 0;
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 3; j++) {
            if (phone[i][j] == number) {
                x = i;
                y = j;
            }
        }
    }

    // 상하좌우에 손가락이 있는지 확인
    bool leftFound = false;
    bool rightFound = false;
    int nx, ny = 0;
    for (int d = 0; d < 4; d++) {
        nx = x + moveX[d];
        ny = y + moveY[d];
        if (nx < 0 || nx > 3 || ny < 0 || ny > 2) continue;
        if (phone[nx][ny] == leftKey) leftFound = true;
        if (phone[nx][ny] == rightKey) rightFound = true;
    }

    if (leftFound && rightFound) {
        if (hand == "left") {
            result += "L";
            leftKey = number;
        } else {
            result += "R";
            rightKey = number;
        }
    } else if (leftFound && !rightFound) {
        result += "L";
        leftKey = number;
    } else if (!leftFound && rightFound) {
        result += "R";
        rightKey = number;
    } else if (!leftFound && !rightFound) {
        // 둘 다 없으면 거리를 계산
        int leftX = 0, leftY = 0, rightX = 0, rightY = 0;
        for (int i = 0; i < 4; i++) {
            for (int j = 0; j < 3; j++) {
                if (phone[i][j] == leftKey) {
                    leftX = i;
                    leftY = j;
                }
                if (phone[i][j] == rightKey) {
                    rightX = i;
                    rightY = j;
                }
            }
        }
        int leftSteps = abs(x - leftX) + abs(y - leftY);
        int rightSteps = abs(x - rightX) + abs(y - rightY);
        if (leftSteps < rightSteps) {
            result += "L";
            leftKey = number;
        } else if (leftSteps > rightSteps) {
            result += "R";
            rightKey = number;
        } else {
            if (hand == "left") {
                result += "L";
                leftKey = number;
            } else {
                result += "R";
                rightKey = number;
            }
        }
    }
}

string solution(vector<int> numbers, string hand) {
    for (int i = 0; i < numbers.size(); i++) {
        if (numbers[i] == 1 || numbers[i] == 4 || numbers[i] == 7) {
            result += "L";
            leftKey = numbers[i];
        } else if (numbers[i] == 3 || numbers[i] == 6 || numbers[i] == 9) {
            result += "R";
            rightKey = numbers[i];
        } else {
            pressMiddle(numbers[i], hand);
        }
    }
    return result;
}
