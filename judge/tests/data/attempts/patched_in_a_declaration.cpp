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
            int a = gapL > 5 ? gapL - 4 : gapL;
            int b = gapR > 5 ? gapR - 4 : gapR;
            if (a < b || (a == b && hand == "left")) { answer += "L"; left = n; }
            else { answer += "R"; right = n; }
        }
    }
    return answer;
}
