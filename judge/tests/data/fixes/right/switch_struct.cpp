#include <cmath>
#include <string>
#include <vector>
using namespace std;

struct Finger {
	int row, col;
	void moveTo(int r, int c) {
		row = r;
		col = c;
	}
	int costTo(int r, int c) { return abs(row - r) + abs(col - c); }
};

string solution(vector<int> numbers, string hand)
{
	string answer;
	Finger L = { 3, 0 };
	Finger R = { 3, 2 };
	for (size_t k = 0; k < numbers.size(); ++k)
	{
		int num = numbers[k];
		switch (num)
		{
		case 1: case 4: case 7:
			L.moveTo(num / 3, 0);
			answer += 'L';
			break;
		case 3: case 6: case 9:
			R.moveTo(num / 3 - 1, 2);
			answer += 'R';
			break;
		default:
			int line = (num == 0) ? 3 : num / 3;
			int lc = L.costTo(line, 1);
			int rc = R.costTo(line, 1);
			if (lc < rc || (lc == rc && hand == "left")) {
				L.moveTo(line, 1);
				answer += 'L';
			}
			else {
				R.moveTo(line, 1);
				answer += 'R';
			}
		}
	}
	return answer;
}
