#include <string>
#include <vector>
#include <map>
#include <set>
#include <iostream>
#include <cstdlib>
using namespace std;

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int L = 10, R = 12;
    for (int num : numbers) {
        if (num == 0) num = 11;
        char c;
        if (num % 3 == 1) c = 'L';
        else if (num % 3 == 0) c = 'R';
        else if (num - L == R - num) c = hand == "left" ? 'L' : 'R';  // 양쪽이 대칭
        else if (L == num || L == num - 1 || L == num + 3 || L == num - 3) c = 'L';
        else if (R == num || R == num + 1 || R == num + 3 || R == num - 3) c = 'R';
        else if (L % 3 == 2) c = 'L';
        else c = 'R';
        if (c == 'L') L = num;
        else R = num;
        answer += c;
    }
    return answer;
}
