#include <string>
#include <vector>

using namespace std;

// To 2, 5, 8 and 0, from 0 to 9, * and #.
int steps[4][12] = {{3, 1, 0, 1, 2, 1, 2, 3, 2, 3, 4, 4},
                    {2, 2, 1, 2, 1, 0, 1, 2, 1, 2, 3, 3},
                    {1, 3, 2, 3, 2, 1, 2, 1, 0, 1, 2, 2},
                    {0, 4, 3, 4, 3, 2, 3, 2, 1, 2, 1, 1}};

string solution(vector<int> numbers, string hand) {
    string answer;
    int l = 10, r = 11;
    for (int n : numbers) {
        char c = 'L';
        if (n % 3 == 0 && n != 0) c = 'R';
        else if (n % 3 != 1) {
            int row = n == 0 ? 3 : n / 3;
            if (steps[row][l] == steps[row][r]) c = hand == "right" ? 'R' : 'L';
            else if (steps[row][l] > steps[row][r]) c = 'R';
        }
        answer.push_back(c);
        if (c == 'L') l = n;
        else r = n;
    }
    return answer;
}
