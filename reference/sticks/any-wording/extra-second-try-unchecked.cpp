//Authors: Sample Student A and Sample Student B
//CS 1 sticks project
#include<iostream>
using namespace std;
int main()
{
int sticks,a,b,players;
cout<<"************************\n* WELCOME TO STICKS!!! *\n************************\n";
cout<<"How many people are playing (1 or 2)? ";
cin>>players;
cout<<"Choose how many sticks to play with, between 10 and 100. ";
cin>>sticks;
//make sure its in range
if(sticks<10||sticks>100)
{
cout<<"Invaild. Choose between 10 and 100. ";
cin>>sticks;
}
while(sticks>0)
{
    //player 1
    cout<<"\nSticks: "<<sticks<<"\nPlayer #1 how many do you want? ";
    cin>>a;
    while(a<1||a>3||a>sticks){cout<<"Invaild. Player #1 how many do you want? ";cin>>a;}
    sticks=sticks-a;
    if(sticks==0){cout<<"Congradulations Player #2!!! Better luck next time Player #1.\n";break;}

    //player 2
    cout<<"\nSticks: "<<sticks<<"\n";
    if(players==1){b=1;cout<<"I take 1.\n";}
    else
    {
    cout<<"Player #2 how many do you want? ";
    cin>>b;
    while(b<1||b>3||b>sticks){cout<<"Invaild. Player #2 how many do you want? ";cin>>b;}
    }
    sticks=sticks-b;
    if(sticks==0){cout<<"Congradulations Player #1!!! Better luck next time Player #2.\n";}
}
return 0;
}
