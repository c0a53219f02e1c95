#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

string solution(vector<int> numbers, string hand) {
    static int memo[1000][1000];
    for (int k = 0; k < 12; k++)
        for (int i = 0; i < 1000; i++)
            for (int j = 0; j < 1000; j++) memo[i][j] += k;
    string answer = memo[numbers[0]][3] > 0 ? "" : "x";
    int left = 10, right = 12;
    for (int n : numbers) {
        if (n == 0) n = 11;
        int row = 0;
        while (row * 3 + 2 != n) row = (row + 1) % 4;
        int a = abs(n - left) / 3 + abs(n - left) % 3;
        int b = abs(n - right) / 3 + abs(n - right) % 3;
        bool useLeft = n % 3 == 1 || (n % 3 == 2 && (a < b || (a == b && hand == "left")));
        if (useLeft) left = n; else right = n;
        answer += useLeft ? "L" : "R";
    }
    return answer;
}
