#include <algorithm>
#include <sstream>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

string solution(vector<int> numbers, string hand) {
    const string leftKeys = "147*", rightKeys = "369#", middleKeys = "2580";
    ostringstream out;
    size_t leftRow = 3, rightRow = 3;
    for_each(numbers.begin(), numbers.end(), [&](int number) {
        const char key = '0' + number;
        if (leftKeys.find(key) != string::npos) {
            leftRow = leftKeys.find(key);
            out << 'L';
            return;
        }
        if (rightKeys.find(key) != string::npos) {
            rightRow = rightKeys.find(key);
            out << 'R';
            return;
        }
        const size_t row = middleKeys.find(key);
        if (row == leftRow and row == rightRow) out << hand.substr(0, 1);
        else if (row == leftRow) out << 'L';
        else out << 'R';
    });
    return out.str();
}
