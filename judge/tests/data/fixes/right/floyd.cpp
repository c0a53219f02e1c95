#include <algorithm>
#include <string>
#include <vector>
using namespace std;

int d[13][13];

void prepare() {
    for (int i = 1; i <= 12; i++)
        for (int j = 1; j <= 12; j++) d[i][j] = i == j ? 0 : 9;
    for (int i = 1; i <= 12; i++) {
        if (i % 3 != 0) d[i][i + 1] = d[i + 1][i] = 1;
        if (i <= 9) d[i][i + 3] = d[i + 3][i] = 1;
    }
    for (int k = 1; k <= 12; k++)
        for (int i = 1; i <= 12; i++)
            for (int j = 1; j <= 12; j++) d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
}

string solution(vector<int> numbers, string hand) {
    prepare();
    string answer;
    int left = 10, right = 12;
    for (int n : numbers) {
        if (n == 0) n = 11;
        if (n % 3 == 1) { left = n; answer += 'L'; }
        else if (n % 3 == 0) { right = n; answer += 'R'; }
        else if (d[left][n] < d[right][n]) { left = n; answer += 'L'; }
        else if (d[left][n] > d[right][n]) { right = n; answer += 'R'; }
        else if (hand == "left") { left = n; answer += 'L'; }
        else { right = n; answer += 'R'; }
    }
    return answer;
}
