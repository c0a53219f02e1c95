#include <cstdlib>
#include <string>
#include <vector>

using namespace std;

int dist(int from, int to) {
    return abs((from - 1) / 3 - (to - 1) / 3) + abs((from - 1) % 3 - (to - 1) % 3);
}

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int left = 10, right = 12;
    for (int i = 0; i < numbers.size(); i++) {
        int n = numbers[i];
        if (n == 0) n = 11;
        if (n == 1 || n == 4 || n == 7) { answer += "L"; left = n; }
        else if (n == 3 || n == 6 || n == 9) { answer += "R"; right = n; }
        else {
            int dl = dist(left, n), dr = dist(right, n);
            if (dl < dr) { answer += "L"; left = n; }
            else if (dl > dr) { answer += "R"; right = n; }
            else if (hand == "left") { answer += "L"; left = n; }
            else { answer += "R"; right = n; }
        }
    }
    return answer;
}
