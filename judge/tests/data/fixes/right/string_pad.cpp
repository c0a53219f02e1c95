#include <cstdlib>
#include <string>
#include <vector>

using namespace std;

const string KEYS = "123456789*0#";

int between(char a, char b) {
    int i = KEYS.find(a);
    int j = KEYS.find(b);
    int vertical = abs(i / 3 - j / 3);
    int horizontal = abs(i % 3 - j % 3);
    return vertical + horizontal;
}

string solution(vector<int> numbers, string hand) {
    string answer = "";
    char leftKey = '*';
    char rightKey = '#';
    for (int number : numbers) {
        char key = number + '0';
        int column = KEYS.find(key) % 3;
        char used;
        if (column == 0) used = 'L';
        else if (column == 2) used = 'R';
        else {
            int gap = between(leftKey, key) - between(rightKey, key);
            if (gap < 0) used = 'L';
            else if (gap > 0) used = 'R';
            else used = hand == "left" ? 'L' : 'R';
        }
        if (used == 'L') leftKey = key;
        else rightKey = key;
        answer.push_back(used);
    }
    return answer;
}
