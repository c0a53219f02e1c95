#include <stack>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

string solution(vector<int> numbers, string hand) {
    string answer = "";
    vector<int> lefts, rights;
    int i = 0;
    do {
        int n = numbers[i];
        if (n % 3 == 1) { lefts.push_back(n); answer += 'L'; continue; }
        if (n % 3 == 0 && n > 0) { rights.push_back(n); answer += 'R'; continue; }
        int a = lefts.at(lefts.size() - 1);
        int b = rights.at(rights.size() - 1);
        answer += n - a < b - n ? 'L' : 'R';
    } while (++i < (int)numbers.size());
    return answer;
}
