// Authors: Sample Student V and Sample Student X
// Loops lab
#include<iostream>
using namespace std;
int main(){
int x,y;
int p=0;
cout<<"Welcome to the game of sticks!"<<endl<<endl;
cout<<"Enter an initial number of sticks [10,100]: ";
cin>>x;
//make sure its 10 to 100
if(x<10||x>100){
  cout<<"Enter an initial number of sticks [10,100]: ";
  cin>>x;
}
//x is the sticks and y is how many they take
while(x>0){
  p++;
  if(p==3){p=1;}
  int m=x;
  if(m>3){m=3;}
  cout<<endl;
  if(x==1){cout<<"There is 1 stick on the table."<<endl;}
  else{cout<<"There are "<<x<<" sticks on the table."<<endl;}
  y=0;
  while(y<1||y>m){
    cout<<"Player "<<p<<" - Enter the number of sticks to take (1-"<<m<<"): ";
    cin>>y;
  }
  x=x-y;
}
cout<<"You lose, Player "<<p<<" :-("<<endl;
return 0;
}
