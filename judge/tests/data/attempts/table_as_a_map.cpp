#include <string>
#include <vector>
#include <map>
using namespace std;

string solution(vector<int> numbers, string hand) {
    map<int, map<int, int>> cost;
    cost[2] = {{1, 1}, {3, 1}, {5, 1}, {4, 2}, {6, 2}, {8, 2}, {7, 3}, {9, 3}};
    cost[5] = {{2, 1}, {4, 1}, {6, 1}, {8, 1}, {1, 2}, {3, 2}, {7, 2}, {9, 2}};
    cost[8] = {{5, 1}, {7, 1}, {9, 1}, {0, 1}, {4, 2}, {6, 2}, {1, 3}, {3, 3}};
    cost[0] = {{8, 1}, {7, 2}, {9, 2}, {5, 2}, {4, 3}, {6, 3}, {1, 4}, {3, 4}};

    string result;
    int thumb[2] = {-1, -2};
    for (size_t k = 0; k != numbers.size(); ++k) {
        const int key = numbers[k];
        int who = key % 3 == 1 ? 0 : 1;
        if (cost.count(key)) {
            if (cost[key][thumb[0]] == cost[key][thumb[1]]) who = hand == "right";
            else who = cost[key][thumb[0]] > cost[key][thumb[1]];
        }
        thumb[who] = key;
        result += "LR"[who];
    }
    return result;
}
