#include <map>
#include <string>
#include <vector>
using namespace std;

string solution(vector<int> numbers, string hand) {
    map<int, vector<int>> dist;  // 0~9, *, #에서의 거리
    dist[2] = {3, 1, 0, 1, 2, 1, 2, 3, 2, 3, 4, 4};
    dist[5] = {2, 2, 1, 2, 1, 0, 1, 2, 1, 2, 3, 3};
    dist[8] = {1, 3, 2, 3, 2, 1, 2, 1, 0, 1, 2, 2};
    dist[0] = {0, 4, 3, 4, 3, 2, 3, 2, 1, 2, 1, 1};
    string answer = "";
    int L = 10;
    int R = 11;
    int i = 0;
    while (i < numbers.size()) {
        int num = numbers[i++];
        bool right;
        if (dist.find(num) == dist.end()) right = num % 3 == 0;
        else if (dist[num][L] == dist[num][R]) right = hand == "right";
        else right = dist[num][R] < dist[num][L];
        if (right) {
            R = num;
            answer.push_back('R');
        } else {
            L = num;
            answer.push_back('L');
        }
    }
    return answer;
}
