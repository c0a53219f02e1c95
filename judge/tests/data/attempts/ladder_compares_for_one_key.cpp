#include <string>
#include <vector>
#include <map>
#include <set>
#include <iostream>
#include <cstdlib>
using namespace std;

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int left = 10, right = 12;
    for (int n : numbers) {
        char c = hand == "left" ? 'L' : 'R';
        if (n % 3 == 1) c = 'L';
        else if (n && n % 3 == 0) c = 'R';
        else if (n == 2) c = left < right ? 'L' : 'R';
        else if (n == 8 && left == 7) c = 'L';
        if (c == 'L') left = n ? n : 11; else right = n ? n : 11;
        answer += c;
    }
    return answer;
}
