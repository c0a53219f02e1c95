#include <string>
#include <vector>
#include <iostream>
using namespace std;

int gap(int from, int to) {
    int d = from > to ? from - to : to - from;
    switch (d) {
        case 0: return 0;
        case 1: case 3: return 1;
        case 2: case 4: return 2;
        case 5: case 6: return 3;
    }
    return d / 2;
}

string solution(vector<int> numbers, string hand) {
    string answer;
    int L = -1, R = -1;
    for (auto n : numbers) {
        cout << n << " " << L << " " << R << endl;
        if (n % 3 == 1) { L = n; answer.push_back('L'); continue; }
        if (n % 3 == 0 && n) { R = n; answer.push_back('R'); continue; }
        if (gap(L, n) - gap(R, n) > 0) { R = n; answer.push_back('R'); }
        else if (gap(L, n) - gap(R, n) < 0) { L = n; answer.push_back('L'); }
        else if (hand == "right") { R = n; answer.push_back('R'); }
        else { L = n; answer.push_back('L'); }
    }
    return answer;
}
