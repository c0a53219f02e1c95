#include <string>
#include <vector>
#include <map>
#include <set>
#include <iostream>
#include <cstdlib>
using namespace std;

string solution(vector<int> numbers, string hand) {
    string answer;
    int l = 10, r = 12;
    for (int n : numbers) {
        char c = n % 3 == 1 ? 'L' : 'R';
        if (n == 2) c = abs(l - 2) < abs(r - 2) ? 'L' : 'R';
        if (n == 5) c = abs(l - 5) < abs(r - 5) ? 'L' : 'R';
        if (n == 8) c = abs(l - 8) < abs(r - 8) ? 'L' : 'R';
        if (n == 0) c = abs(l - 11) <= abs(r - 11) ? 'L' : 'R';
        if (c == 'L') l = n == 0 ? 11 : n;
        else r = n == 0 ? 11 : n;
        answer += c;
    }
    return answer;
}
