#include <string>
#include <vector>
#include <cstdlib>
#include <algorithm>

using namespace std;

struct Pos { int y, x; };

int steps(Pos a, Pos b)
{
    int total = abs(a.y - b.y);
    if (total < 3)
        total += abs(a.x - b.x);
    return total;
}

string solution(vector<int> numbers, string hand)
{
    Pos pad[10] = {{3,1},{0,0},{0,1},{0,2},{1,0},{1,1},{1,2},{2,0},{2,1},{2,2}};
    Pos left = {3, 0}, right = {3, 2};
    string answer = "";
    for (int n : numbers)
    {
        Pos p = pad[n];
        int dl = steps(left, p);
        int dr = steps(right, p);
        if (p.x == 0 || (p.x == 1 && (dl < dr || (dl == dr && hand == "left"))))
        {
            answer += "L";
            left = p;
        }
        else
        {
            answer += "R";
            right = p;
        }
    }
    return answer;
}
