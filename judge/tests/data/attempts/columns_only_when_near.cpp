#include <string>
#include <vector>
#include <cstdlib>
#include <algorithm>

using namespace std;

int dist(int from, int to) {
    int rows = abs(from / 3 - to / 3);
    int cols = abs(from % 3 - to % 3);
    return rows < 2 ? rows + cols : rows;
}

string solution(vector<int> numbers, string hand) {
    string answer;
    int L = 9, R = 11;
    for (size_t i = 0; i < numbers.size(); ++i) {
        int k = numbers[i] ? numbers[i] - 1 : 10;
        bool useLeft = k % 3 == 0;
        if (k % 3 == 1) {
            int a = dist(L, k), b = dist(R, k);
            useLeft = a < b || (a == b && hand == "left");
        }
        if (useLeft) { answer.push_back('L'); L = k; }
        else { answer.push_back('R'); R = k; }
    }
    return answer;
}
