#include <map>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

string solution(vector<int> numbers, string hand) {
    map<char, int> at = {{'L', 10}, {'R', 12}};
    auto side = [](int key) {
        if (key <= 3) return 'L';
        if (key >= 7) return 'R';
        return '?';
    };
    auto gap = [&](char who, int key) { return abs(at[who] - key) / 2; };
    string out;
    for (int key : numbers) {
        char who = side(key);
        if (who == '?') who = gap('L', key) < gap('R', key) ? 'L' : 'R';
        at[who] = key;
        out.push_back(who);
    }
    return out;
}
