#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

class Typist {
public:
    explicit Typist(bool lefty) : lastWasLeft(!lefty) {}
    void type(int digit)
    {
        switch (digit)
        {
        case 1:
        case 4:
        case 7:
            tap(true);
            break;
        case 3:
        case 6:
        case 9:
            tap(false);
            break;
        default:
            tap(!lastWasLeft);   // 번갈아 누른다
            break;
        }
    }
    string text;

private:
    void tap(bool left)
    {
        text += left ? "L" : "R";
        lastWasLeft = left;
    }
    bool lastWasLeft;
};

string solution(vector<int> numbers, string hand)
{
    Typist typist(hand == "left");
    for (size_t i = 0; i < numbers.size(); ++i) typist.type(numbers[i]);
    return typist.text;
}
