#include <string>
#include <vector>
#include <map>
#include <set>
#include <iostream>
#include <cstdlib>
using namespace std;

map<int, set<int>> around = {{2, {1, 3, 5}}, {5, {2, 4, 6, 8}}, {8, {5, 7, 9, 0}}, {0, {8, -1, -2}}};

int score(int finger, int key) {
    if (finger == key) return 100;
    if (around[key].count(finger)) return 50;
    return 0;
}

string solution(vector<int> numbers, string hand) {
    string answer;
    int first = -1, second = -2;
    for (int key : numbers) {
        bool useFirst;
        if (key % 3 == 1) useFirst = true;
        else if (key != 0 && key % 3 == 0) useFirst = false;
        else {
            int p = score(first, key);
            int q = score(second, key);
            if (p == q) useFirst = hand == "left";
            else useFirst = p > q;
        }
        if (useFirst) first = key;
        else second = key;
        answer += useFirst ? "L" : "R";
    }
    return answer;
}
