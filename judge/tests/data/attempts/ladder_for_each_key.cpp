#include <string>
#include <vector>
#include <map>
#include <set>
#include <iostream>
#include <cstdlib>
using namespace std;

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int lpos = 10, rpos = 12;
    for (int i = 0; i < numbers.size(); i++) {
        int n = numbers[i];
        char pick = hand == "left" ? 'L' : 'R';
        switch (n) {
        case 1: case 4: case 7: pick = 'L'; break;
        case 3: case 6: case 9: pick = 'R'; break;
        case 2:
            if (lpos < rpos) pick = 'L';   // 숫자가 작으면 위쪽
            else pick = 'R';
            break;
        case 5:
            if (lpos == 4 && rpos != 6) pick = 'L';
            else if (rpos == 6 && lpos != 4) pick = 'R';
            break;
        case 8:
            if (lpos == 7 && rpos != 9) pick = 'L';
            else if (rpos == 9 && lpos != 7) pick = 'R';
            break;
        case 0:
            if (lpos > rpos) pick = 'L';
            else pick = 'R';
            break;
        }
        if (pick == 'L') lpos = n == 0 ? 11 : n;
        else rpos = n == 0 ? 11 : n;
        answer += pick;
        cout << lpos << " " << rpos << endl;
    }
    return answer;
}
