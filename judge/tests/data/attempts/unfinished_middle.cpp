#include <string>
#include <vector>
using namespace std;

string solution(vector<int> numbers, string hand) {
    string answer = "";
    for (int i = 0; i < numbers.size(); i++) {
        switch (numbers[i]) {
            case 1: case 4: case 7:
                answer.append("L");
                break;
            case 3: case 6: case 9:
                answer.append("R");
                break;
            default:
                // 거리 계산은 아직
                if (hand == "left") answer.append("L");
                else answer.append("R");
        }
    }
    return answer;
}
