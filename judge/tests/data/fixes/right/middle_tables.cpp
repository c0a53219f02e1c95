#include <string>
#include <vector>

using namespace std;

// 0~9, *(10), #(11) 에서 가운데 키까지의 거리
int to2[12] = {3, 1, 0, 1, 2, 1, 2, 3, 2, 3, 4, 4};
int to5[12] = {2, 2, 1, 2, 1, 0, 1, 2, 1, 2, 3, 3};
int to8[12] = {1, 3, 2, 3, 2, 1, 2, 1, 0, 1, 2, 2};
int to0[12] = {0, 4, 3, 4, 3, 2, 3, 2, 1, 2, 1, 1};

int lookup(int now, int next) {
    if (next == 2) return to2[now];
    if (next == 5) return to5[now];
    if (next == 8) return to8[now];
    return to0[now];
}

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int lh = 10, rh = 11;
    int i = 0;
    while (i < numbers.size()) {
        int cur = numbers[i];
        i++;
        if (cur % 3 == 1) {
            answer.append("L");
            lh = cur;
        } else if (cur % 3 == 0 && cur > 0) {
            answer.append("R");
            rh = cur;
        } else if (lookup(lh, cur) < lookup(rh, cur)) {
            answer.append("L");
            lh = cur;
        } else if (lookup(lh, cur) > lookup(rh, cur)) {
            answer.append("R");
            rh = cur;
        } else if (hand.compare("right") == 0) {
            answer.append("R");
            rh = cur;
        } else {
            answer.append("L");
            lh = cur;
        }
    }
    return answer;
}
