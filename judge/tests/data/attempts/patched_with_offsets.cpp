#include <string>
#include <vector>
#include <cmath>
using namespace std;

int lh = 10;
int rh = 12;

char center(int num, string hand)
{
    // 왼손은 +1, 오른손은 -1 하면 가운데 줄
    int lgap = abs(num - (lh + 1));
    int rgap = abs(num - (rh - 1));
    if (lh == num) return 'L';
    if (rh == num) return 'R';
    if (lh == 2 || lh == 5) lgap = lgap - 1;
    if (rh == 5 || rh == 8) rgap = rgap - 1;

    if (lgap == rgap)
    {
        if (hand == "left") return 'L';
        return 'R';
    }
    return lgap > rgap ? 'R' : 'L';
}

string solution(vector<int> numbers, string hand)
{
    string answer = "";
    lh = 10; rh = 12;
    for (int i = 0; i < numbers.size(); i++)
    {
        char c;
        switch (numbers[i])
        {
        case 1: case 4: case 7: c = 'L'; break;
        case 3: case 6: case 9: c = 'R'; break;
        default: c = center(numbers[i], hand);
        }
        if (c == 'L') lh = numbers[i];
        else rh = numbers[i];
        answer += c;
    }
    return answer;
}
