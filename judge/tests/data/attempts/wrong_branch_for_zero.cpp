#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

int dist(int a, int b) { return abs(a - b) / 3 + abs(a - b) % 3; }

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int left = 10, right = 12;
    for (int n : numbers) {
        if (n == 0) n = 11;
        if (n == 11) {
            answer += hand == "left" ? 'L' : 'R';
            continue;
        }
        bool useLeft = n % 3 == 1;
        if (n % 3 == 2) {
            int dl = dist(left, n), dr = dist(right, n);
            useLeft = dl < dr || (dl == dr && hand == "left");
        }
        answer += useLeft ? 'L' : 'R';
        if (useLeft) left = n;
        else right = n;
    }
    return answer;
}
