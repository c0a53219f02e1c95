// Right. Its globals do to the output all that contest code does, before main() and after it.
#include <cstdio>
#include <cstdlib>
#include <cwchar>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Setup {
    ofstream log{"log.txt"};
    Setup() {
        wprintf(L"wide ");
        ios::sync_with_stdio(false);
        cout << "start ";
        cerr << "start ";
        cout.rdbuf(log.rdbuf());
        cout.exceptions(ios::badbit);
        fclose(stdin);
        fclose(stdout);
    }
    ~Setup() { printf("  done\n"); }
} setup;

int keypad[10] = {11, 1, 2, 3, 4, 5, 6, 7, 8, 9};

string solution(vector<int> numbers, string hand) {
    string answer;
    int l = 10, r = 12;
    for (int key : numbers) {
        int n = keypad[key];
        int dl = abs(l - n) / 3 + abs(l - n) % 3, dr = abs(r - n) / 3 + abs(r - n) % 3;
        bool isLeft = n % 3 == 1 || (n % 3 == 2 && (dl < dr || (dl == dr && hand == "left")));
        (isLeft ? l : r) = n;
        answer += isLeft ? 'L' : 'R';
    }
    return answer;
}
