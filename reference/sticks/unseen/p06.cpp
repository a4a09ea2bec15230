/*********************************
 * Program: sticks.cpp
 * Authors: Zorba Quillfeather, Mip Tandlewick
 * Description: two player stick game
 * Input: numbers
 * Output: who won
 *********************************/
#include<iostream>
using namespace std;

int main(){
  char again='y';
  int wins1=0,wins2=0;
  while(again=='y'||again=='Y'){
    int n,t,player=1;
    bool ok=false;
    //set up
    while(ok==false){
      cout<<"Starting sticks? (between 10 and 100): ";
      cin>>n;
      if(n>10&&n<100) ok=true;
      else cout<<"ERROR try agian"<<endl;
    }
    //play
    while(n>0){
      cout<<"----------------------"<<endl;
      cout<<n<<" remaining"<<endl;
      do{
        cout<<"Player "<<player<<" takes: ";
        cin>>t;
        if(t<1||t>3||t>n) cout<<"ERROR try agian"<<endl;
      }while(t<1||t>3||t>n);
      n=n-t;
      if(player==1) player=2;
      else player=1;
    }
    //update the score board
    cout<<"Player "<<player<<" won this round"<<endl;
    if(player==1) wins1++;
    else wins2++;
    cout<<"SCORE  Player 1: "<<wins1<<"   Player 2: "<<wins2<<endl;
    cout<<"Rematch? (y/n): ";
    cin>>again;
  }
  cout<<"thanks for playing"<<endl;
  return 0;
}
