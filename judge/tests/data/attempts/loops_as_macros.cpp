#include <vector>
#include <string>
#include <limits>
#define rep(i,n) for(int i=0;i<n;i++)
#define int long long
using namespace std;
int keypad[4][3]={{1,2,3},{4,5,6},{7,8,9},{10,0,11}};
string solution(vector<signed> numbers, string hand){
  using P=pair<int,int>;
  string s; P l={3,0},r={3,2};
  vector<signed>::iterator it=numbers.begin();
  for(;it!=numbers.end();++it){
    P p;
    rep(i,4) rep(j,3) if(keypad[i][j]==*it) p={i,j};
    int a=abs(l.first-p.first)+abs(l.second-p.second), b=abs(r.first-p.first)+abs(r.second-p.second);
    int best=numeric_limits<int>::max(); best=min(a,b);
    if(p.second==0||(p.second==1&&a<=b)) s+="L",l=p; else s+="R",r=p;
  }
  return s;
}
