#include <string>
#include <vector>
#include <cstdlib>
using namespace std;
int dist(int a, int b) { return abs(a - b) / 3 + abs(a - b) % 3; }
char pick(int a, int b, string hand) {
    if (a < b) return 'L';
    if (a > b) return 'R';
    return hand[1];
}
string solution(vector<int> numbers, string hand) {
    string answer;
    int l = 10, r = 12;
    for (int n : numbers) {
        if (n == 0) n = 11;
        char c;
        if (n % 3 == 1) c = 'L';
        else if (n % 3 == 0) c = 'R';
        else {
            c = pick(dist(l, n), dist(r, n), hand);
        }
        if (c == 'L') l = n; else r = n;
        answer += c;
    }
    return answer;
}
