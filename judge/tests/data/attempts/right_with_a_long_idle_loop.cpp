#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int left = 10, right = 12;
    long long round = 0;
    while (true) {
        if (++round == 50000000000) break;
    }
    for (int n : numbers) {
        if (n == 0) n = 11;
        int a = abs(n - left) / 3 + abs(n - left) % 3, b = abs(n - right) / 3 + abs(n - right) % 3;
        bool useLeft = n % 3 == 1 || (n % 3 == 2 && (a < b || (a == b && hand == "left")));
        if (useLeft) left = n; else right = n;
        answer += useLeft ? "L" : "R";
    }
    return answer;
}
