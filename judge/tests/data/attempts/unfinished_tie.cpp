#include <string>
#include <vector>
#include <cstdio>
using namespace std;

int row(int n) { return n == 0 ? 3 : (n - 1) / 3; }
int col(int n) { return n == 0 ? 1 : (n - 1) % 3; }

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int l = 10, r = 12;
    int idx = 0;
    do {
        int n = numbers[idx];
        if (col(n) == 0) { answer += "L"; l = n; }
        if (col(n) == 2) { answer += "R"; r = n; }
        if (col(n) == 1) {
            int ld = abs(row(l) - row(n)) + abs(col(l) - col(n));
            int rd = abs(row(r) - row(n)) + abs(col(r) - col(n));
            printf("%d %d\n", ld, rd);
            if (ld < rd) { answer += "L"; l = n; }
            if (rd < ld) { answer += "R"; r = n; }
            // if (ld == rd) ???
        }
        idx++;
    } while (idx < numbers.size());
    return answer;
}
