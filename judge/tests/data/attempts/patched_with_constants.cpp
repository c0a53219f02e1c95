#include <string>
#include <vector>
#include <cstdlib>
#include <algorithm>

using namespace std;

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int left = 10, right = 12;
    for (int n : numbers) {
        if (n == 0) n = 11;
        if (n % 3 == 1) { answer += "L"; left = n; }
        else if (n % 3 == 0) { answer += "R"; right = n; }
        else {
            int gapL = abs(left - n);
            int gapR = abs(right - n);
            if (gapL == 6) gapL = 2;
            if (gapR == 6) gapR = 2;
            if (gapL < gapR || (gapL == gapR && hand == "left")) { answer += "L"; left = n; }
            else { answer += "R"; right = n; }
        }
    }
    return answer;
}
