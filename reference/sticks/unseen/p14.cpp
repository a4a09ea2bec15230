/******************************************************************************

                              Online C++ Compiler.
               Code, Compile, Run and Debug C++ program online.
Write your code in this editor and press "Run" button to compile and execute it.

*******************************************************************************/
#include <iostream>
using namespace std;
int main()
{
int Sticks;
int Player1;
int Player2;
cout<<"STICK GAME"<<endl;
cout<<"Enter The Number Of Sticks From 10 To 100"<<endl;
cin>>Sticks;
while(Sticks<10 && Sticks>100){
cout<<"Wrong Number Enter Again"<<endl;
cin>>Sticks;}

while(Sticks>0){
    //player 1 turn
    cout<<"Player 1 Pick Your Sticks"<<endl;
    cin>>Player1;
    while(Player1>3 || Player1<1){
    cout<<"Only 1 2 Or 3"<<endl;
    cin>>Player1;}
    Sticks=Sticks-Player1;
    cout<<"Now Their Are "<<Sticks<<endl;
    if(Sticks<=0){
    cout<<"Player 1 Looses"<<endl;}

    //player 2 turn
    cout<<"Player 2 Pick Your Sticks"<<endl;
    cin>>Player2;
    while(Player2>3 || Player2<1){
    cout<<"Only 1 2 Or 3"<<endl;
    cin>>Player2;}
    Sticks=Sticks-Player2;
    cout<<"Now Their Are "<<Sticks<<endl;
    if(Sticks<=0){
    cout<<"Player 2 Looses"<<endl;}
}
    return 0;
}
