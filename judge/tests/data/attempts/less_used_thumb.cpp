#include <string>
#include <vector>
#include <map>
#include <set>
#include <iostream>
#include <cstdlib>
using namespace std;

struct Thumb {
    char at;
    int used;
};

string solution(vector<int> numbers, string hand) {
    string pad = "123456789*0#";
    string result;
    Thumb l = {'*', 0}, r = {'#', 0};
    for (size_t i = 0; i < numbers.size(); ++i) {
        char c = '0' + numbers[i];
        int column = pad.find(c) % 3;
        Thumb* t;
        if (column == 0) t = &l;
        else if (column == 2) t = &r;
        else if (l.at == c) t = &l;
        else if (r.at == c) t = &r;
        else if (l.used == r.used) t = hand == "left" ? &l : &r;
        else t = l.used < r.used ? &l : &r;  // 덜 쓴 손이 쉬고 있었으니까
        t->at = c;
        t->used++;
        result += t == &l ? 'L' : 'R';
    }
    return result;
}
