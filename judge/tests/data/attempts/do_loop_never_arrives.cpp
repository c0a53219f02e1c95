#include <string>
#include <vector>
#include <cstdlib>
using namespace std;

int steps(int from, int to) {
    int count = 0;
    if (from % 3 == 1) { from++; count++; }
    if (from % 3 == 0) { from--; count++; }
    do {
        if (from > to) from -= 3;
        else from += 3;
        count++;
    } while (from != to);
    return count;
}

string solution(vector<int> numbers, string hand) {
    string answer;
    int l = 10, r = 12;
    for (int n : numbers) {
        bool left = n % 3 == 1;
        if (n % 3 == 2 || n == 0) left = steps(l, n) < steps(r, n) + (hand == "left");
        answer += left ? 'L' : 'R';
        (left ? l : r) = n;
    }
    return answer;
}
