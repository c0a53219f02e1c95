#include <string>
#include <vector>
using namespace std;

string solution(vector<int> numbers, string hand) {
    const string keys = "123456789*0#";
    auto cost = [&](char a, char b) {
        int i = keys.find(a), j = keys.find(b);
        return 10 * (abs(i / 3 - j / 3) + abs(i % 3 - j % 3));
    };
    string answer;
    char lastLeft = '*', lastRight = '#';
    char previous = 'R';
    for (int n : numbers) {
        char key = '0' + n, use;
        if (keys.find(key) % 3 == 0) use = 'L';
        else if (keys.find(key) % 3 == 2) use = 'R';
        else {
            int costLeft = cost(lastLeft, key), costRight = cost(lastRight, key);
            if (costLeft < costRight) use = 'L';
            else if (costRight < costLeft) use = 'R';
            else use = previous;  // 같으면 방금 쓴 손으로
        }
        if (use == 'L') lastLeft = key;
        else lastRight = key;
        answer += previous = use;
    }
    return answer;
}
