#include <string>
#include <vector>
#include <cmath>
using namespace std;

string solution(vector<int> numbers, string hand) {
    string answer = "";
    float left = 10, right = 12;
    for (float x : numbers) {
        if (x == 0) x = 11;
        float fromLeft = ceil(fabs(x - left) / 3);
        float fromRight = ceil(fabs(x - right) / 3);
        if (fabs(x - left) == 2) fromLeft += 0.5;
        if (fabs(x - right) == 2) fromRight += 0.5;
        float diff = fromLeft - fromRight;
        bool goLeft;
        if (x == 1 || x == 4 || x == 7) goLeft = true;
        else if (x == 3 || x == 6 || x == 9) goLeft = false;
        else if (diff == 0) goLeft = hand == "left";
        else goLeft = diff < 0;
        answer += goLeft ? "L" : "R";
        if (goLeft) left = x; else right = x;
    }
    return answer;
}
