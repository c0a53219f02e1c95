#include <string>
#include <vector>
using namespace std;

//            0  1  2  3  4  5  6  7  8  9  *  #
int d2[12] = {3, 1, 0, 1, 1, 1, 1, 2, 2, 2, 3, 3};
int d5[12] = {2, 1, 1, 1, 1, 0, 1, 1, 1, 1, 2, 2};
int d8[12] = {1, 3, 2, 3, 2, 1, 2, 1, 0, 1, 2, 2};
int d0[12] = {0, 3, 3, 4, 3, 2, 2, 2, 1, 2, 1, 1};

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int l = 10, r = 11;
    for (int n : numbers) {
        if (n == 1 || n == 4 || n == 7) { answer += 'L'; l = n; }
        else if (n == 3 || n == 6 || n == 9) { answer += 'R'; r = n; }
        else if (n == 2) {
            if (d2[l] < d2[r] || (d2[l] == d2[r] && hand == "left")) { answer += 'L'; l = 2; }
            else { answer += 'R'; r = 2; }
        } else if (n == 5) {
            if (d5[l] < d5[r] || (d5[l] == d5[r] && hand == "left")) { answer += 'L'; l = 5; }
            else { answer += 'R'; r = 5; }
        } else if (n == 8) {
            if (d8[l] < d8[r] || (d8[l] == d8[r] && hand == "left")) { answer += 'L'; l = 8; }
            else { answer += 'R'; r = 8; }
        } else {
            if (d0[l] < d0[r] || (d0[l] == d0[r] && hand == "left")) { answer += 'L'; l = 0; }
            else { answer += 'R'; r = 0; }
        }
    }
    return answer;
}
