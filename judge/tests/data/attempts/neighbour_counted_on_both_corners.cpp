#include <string>
#include <vector>
#include <cmath>
#include <iostream>

using namespace std;

int pad[4][3] = { {1,2,3},{4,5,6},{7,8,9},{10,0,10} };
int dx[4] = { 0,0,1,-1 };
int dy[4] = { 1,-1,0,0 };
int L = 10, R = 10;
string answer = "";

void check(int num, string hand)
{
	int x, y;
	int lx, ly, rx, ry;
	int cnt = 0;
	char who;
	for (int i = 0; i < 4; i++)
	{
		for (int j = 0; j < 3; j++)
		{
			if (pad[i][j] == num)
			{
				x = i;
				y = j;
			}
		}
	}
	for (int k = 0; k < 4; k++)
	{
		int nx, ny = 0;
		nx = x + dx[k];
		ny = y + dy[k];
		if (nx < 0 || ny < 0 || nx >= 4 || ny >= 3)
			continue;
		if (pad[nx][ny] == L)
		{
			cnt++;
			who = 'L';
		}
		if (pad[nx][ny] == R)
		{
			cnt++;
			who = 'R';
		}
	}
	if (cnt == 1 && who == 'L')
	{
		answer += "L";
		L = num;
	}
	else if (cnt == 1 && who == 'R')
	{
		answer += "R";
		R = num;
	}
	else if (cnt == 2)
	{
		if (hand == "left")
		{
			answer += "L";
			L = num;
		}
		else if (hand == "right")
		{
			answer += "R";
			R = num;
		}
	}
	else if (cnt == 0)
	{
		for (int i = 0; i < 4; i++)
		{
			for (int j = 0; j < 3; j++)
			{
				if (pad[i][j] == L)
				{
					lx = i;
					ly = j;
				}
			}
		}
		for (int i = 0; i < 4; i++)
		{
			for (int j = 0; j < 3; j++)
			{
				if (pad[i][j] == R)
				{
					rx = i;
					ry = j;
				}
			}
		}
		int ld = abs(x - lx) + abs(y - ly);
		int rd = abs(x - rx) + abs(y - ry);
		if (ld > rd)
		{
			answer += "R";
			R = num;
		}
		else if (ld < rd)
		{
			answer += "L";
			L = num;
		}
		else
		{
			if (hand == "left")
			{
				answer += "L";
				L = num;
			}
			else if (hand == "right")
			{
				answer += "R";
				R = num;
			}
		}
	}
}

string solution(vector<int> numbers, string hand) {
	for (int i = 0; i < numbers.size(); i++)
	{
		if (numbers[i] == 1 || numbers[i] == 4 || numbers[i] == 7)
		{
			answer += "L";
			L = numbers[i];
		}
		else if (numbers[i] == 3 || numbers[i] == 6 || numbers[i] == 9)
		{
			answer += "R";
			R = numbers[i];
		}
		else
			check(numbers[i], hand);
	}
	return answer;
}
