#include <string>
#include <vector>
#include <map>
#include <set>
#include <iostream>
#include <cstdlib>
using namespace std;

int side(int a, int b) { return a < b ? -1 : a > b ? 1 : 0; }
string solution(vector<int> numbers, string hand) {
    string answer = "";
    int ly = 3, ry = 3; char last = 'L';
    for (int num : numbers) {
        int y = num ? (num - 1) / 3 : 3;
        char c;
        int ls = side(ly, y), rs = side(ry, y);
        if (num % 3 == 1) c = 'L';
        else if (num && num % 3 == 0) c = 'R';
        else if (ls == rs) c = hand == "left" ? 'L' : 'R';
        else if (ls == 0) c = 'L';
        else if (rs == 0) c = 'R';
        else c = last;
        if (c == 'L') ly = y; else ry = y;
        answer += last = c;
    }
    return answer;
}
