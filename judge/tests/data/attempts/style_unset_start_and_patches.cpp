#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

string solution(vector<int> numbers, string hand) {
    string answer;
    int lastL, lastR;
    for (int i = 0; i < numbers.size(); i++) {
        int now = numbers[i];
        if (now == 1 || now == 4 || now == 7) {
            answer += "L";
            lastL = now;
        } else if (now == 3 || now == 6 || now == 9) {
            answer += "R";
            lastR = now;
        } else if (lastL + 1 == now || lastL + 3 == now) {
            answer += "L";
            lastL = now;
        } else {
            answer += "R";
            lastR = now;
        }
    }
    return answer;
}
