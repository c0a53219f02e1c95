#include <string>
#include <vector>
using namespace std;

string solution(vector<int> numbers, string hand) {
    string answer = "";
    int lx = 0, ly = 3;
    int rx = 2, ry = 3;
    for (int i = 0; i < numbers.size(); i++) {
        int y = numbers[i] == 0 ? 3 : (numbers[i] - 1) / 3;
        if (numbers[i] == 1 || numbers[i] == 4 || numbers[i] == 7) {
            answer += "L";
            ly = y;
        } else if (numbers[i] == 3 || numbers[i] == 6 || numbers[i] == 9) {
            answer += "R";
        } else {
            int leftDist = abs(ly - y) + abs(lx - 1);
            int rightDist = 2;  // TODO 오른손도 계산하기
            if (leftDist < rightDist) {
                answer += "L";
            } else {
                answer += "R";
            }
            // 같을 때는?
        }
    }
    return answer;
}
