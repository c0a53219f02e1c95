#include <string>
#include <vector>
#include <cmath>
using namespace std;

bool touching(int a, int b) { return abs(a - b) == 1 || abs(a - b) == 3; }

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int l = 10, r = 11;
    for (int i = 0; i < numbers.size(); i++) {
        int n = numbers[i] == 0 ? 11 : numbers[i];
        if (n % 3 == 1) { answer += "L"; l = n; }
        else if (n % 3 == 0) { answer += "R"; r = n; }
        else if (touching(l, n)) { answer += "L"; l = n; }
        else if (touching(r, n)) { answer += "R"; r = n; }
        else {
            int far1 = abs(l - n);
            int far2 = abs(r - n);
            if (far1 <= far2) { answer += "L"; l = n; }
            else { answer += "R"; r = n; }
        }
    }
    return answer;
}
