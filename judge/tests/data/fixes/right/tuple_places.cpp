#include <array>
#include <string>
#include <vector>
using namespace std;

array<int, 2> place(int key) {
    int order = key == 0 ? 10 : key - 1;
    return {order / 3, order % 3};
}

string solution(vector<int> numbers, string hand) {
    string answer = "";
    array<int, 2> lp = {3, 0};
    array<int, 2> rp = {3, 2};
    for (const auto& key : numbers) {
        array<int, 2> kp = place(key);
        int lsum = 0, rsum = 0;
        for (int axis = 0; axis < 2; axis++) {
            lsum += abs(lp[axis] - kp[axis]);
            rsum += abs(rp[axis] - kp[axis]);
        }
        bool goLeft = lsum < rsum;
        if (lsum == rsum) goLeft = hand == "left";
        if (kp[1] == 0) goLeft = true;
        if (kp[1] == 2) goLeft = false;
        if (goLeft) { lp = kp; answer += "L"; }
        else { rp = kp; answer += "R"; }
    }
    return answer;
}
