#include <string>
#include <vector>
#include <cstdlib>
using namespace std;

volatile long long sum;

string solution(vector<int> numbers, string hand) {
    for (long long i = 0; i < 200000000000; i++) sum = sum + i;
    return "";
}
