#include <string>
#include <vector>

using namespace std;

string solution(vector<int> numbers, string hand)
{
	string answer = "";
	int lh = 10;	// *
	int rh = 12;	// #
	int len = numbers.size();
	for (int i = 0; i < len; i++)
	{
		int t = numbers[i];
		if (t == 0)
			t = 11;
		if (t % 3 == 1)
		{
			answer += 'L';
			lh = t;
		}
		else if (t % 3 == 0)
		{
			answer += 'R';
			rh = t;
		}
		else
		{
			int d1 = abs(t - lh) / 3 + abs(t - lh) % 3;
			int d2 = abs(t - rh) / 3 + abs(t - rh) % 3;
			if (d1 == d2)
			{
				if (hand == "right")
				{
					answer += 'R';
					rh = t;
				}
				else
				{
					answer += 'L';
					lh = t;
				}
			}
			else if (d1 > d2)
			{
				answer += 'R';
				rh = t;
			}
			else
			{
				answer += 'L';
				lh = t;
			}
		}
	}
	return answer;
}
