#include <iostream>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int l = 10, r = 12;
    for (int n : numbers) {
        if (n == 0) n = 11;
        int a = abs(n - l) / 3 + abs(n - l) % 3, b = abs(n - r) / 3 + abs(n - r) % 3;
        if (n % 3 == 1 || (n % 3 == 2 && (a < b || (a == b && hand == "left")))) {
            cout << "L";
            l = n;
        } else {
            cout << "R";
            r = n;
        }
    }
    return answer;
}
