#define rep(i, n) for (int i = 0; i < (int)(n); i++)
#define pb push_back
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

typedef long long ll;
const int LM[10] = {1<<7|1<<8, 0, 1<<1|1<<4, 0, 0, 1<<4|1<<2, 0, 0, 1<<7|1<<5, 0};
string solution(vector<int> v, string h) {
    string s; ll l = 0;
    rep(i, v.size()) { int k = v[i]; bool L = k % 3 == 1 || (LM[k] >> l & 1); if (L) l = k, s.pb('L'); else s.pb('R'); }
    return s;
}
