#include <string>
#include <vector>
using namespace std;

// From 0 to 9, * and #.
string stepsTo(int key) {
    if (key == 2) return "310121232344";
    if (key == 5) return "221210122233";
    if (key == 8) return "132321210122";
    return "043432321211";
}

char choose(int key, int& left, int& right, const string& hand) {
    if (key == 1 || key == 4 || key == 7) { left = key; return 'L'; }
    if (key == 3 || key == 6 || key == 9) { right = key; return 'R'; }
    string steps = stepsTo(key);
    if (steps[left] < steps[right]) { left = key; return 'L'; }
    if (steps[left] > steps[right]) { right = key; return 'R'; }
    if (hand.compare("left") == 0) { left = key; return 'L'; }
    right = key;
    return 'R';
}

string solution(vector<int> numbers, string hand) {
    string answer;
    int left = 10;
    int right = 11;
    for (auto key : numbers) answer += choose(key, left, right, hand);
    return answer;
}
