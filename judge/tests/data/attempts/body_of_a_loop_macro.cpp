#include <bits/stdc++.h>
#define FOR(i, n) for (int i = 0; i < (n); ++i)
using namespace std;
string solution(vector<int> numbers, string hand) {
    string s;
    int l = 0, r = 0;
    FOR(i, numbers.size()) {
        int n = numbers[i];
        if (n == 1 || n == 4 || n == 7) { s += 'L'; l = n; }
        else if (n == 3 || n == 6 || n == 9) { s += 'R'; r = n; }
        else {
            bool near = false;
            FOR(k, 2) if (l + k == n) near = true;
            if (near) s += 'L';
            else s += 'R';
        }
    }
    return s;
}
