#include <string>
#include <vector>
#include <cmath>
using namespace std;
string solution(vector<int> numbers, string hand)
{
	string answer = "";
	int L = 10, R = 12;
	int around[4] = { -1, 1, -3, 3 };
	for (int i = 0; i < numbers.size(); i++)
	{
		int n = numbers[i] == 0 ? 11 : numbers[i];
		if (n % 3 == 1) { answer += "L"; L = n; continue; }
		if (n % 3 == 0) { answer += "R"; R = n; continue; }
		int okL = 0, okR = 0;
		for (int k = 0; k < 4; k++)
		{
			if (n + around[k] == L) okL = 1;
			if (n + around[k] == R) okR = 1;
		}
		if (okL == 0 && okR == 0)
		{
			int a = abs(n - L) / 3 + abs(n - L) % 3;
			int b = abs(n - R) / 3 + abs(n - R) % 3;
			if (a < b || (a == b && hand == "left")) { answer += "L"; L = n; }
			else { answer += "R"; R = n; }
		}
		else if (okL == 1 && okR == 1)
		{
			if (hand == "left") { answer += "L"; L = n; }
			else { answer += "R"; R = n; }
		}
		else if (okL == 1)
		{
			answer += "L"; L = n;
		}
		else
		{
			answer += "R"; R = n;
		}
	}
	return answer;
}
