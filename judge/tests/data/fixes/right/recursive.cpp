#include <string>
#include <vector>
using namespace std;

// 가운데 열로 옮긴 뒤 한 줄씩 이동
int moves(int from, int to) {
    if (from == to) return 0;
    if (from % 3 == 1) return 1 + moves(from + 1, to);
    if (from % 3 == 0) return 1 + moves(from - 1, to);
    return 1 + moves(from < to ? from + 3 : from - 3, to);
}

string solution(vector<int> numbers, string hand) {
    string answer;
    vector<int> thumb = {10, 12};
    for (int number : numbers) {
        int key = number;
        if (key == 0) key = 11;
        int who = 0;
        if (key == 3 || key == 6 || key == 9) who = 1;
        else if (key != 1 && key != 4 && key != 7) {
            int m1 = moves(thumb[0], key);
            int m2 = moves(thumb[1], key);
            if (m1 > m2) who = 1;
            if (m1 == m2 && hand == "right") who = 1;
        }
        thumb[who] = key;
        answer += who == 0 ? 'L' : 'R';
    }
    return answer;
}
