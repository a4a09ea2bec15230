#include <iostream>
using namespace std;
//Sticks game by Sample Student K

int main() {
	int sticks,amt;
	int player=1;

	cout<<"Get the last stick to win!\n";
	cout<<"sticks in pile (10-100)? ";
	cin>>sticks;
	if (sticks<10||sticks>100)   // check the pile
	{
		cout<<"bad number, using 20 instead\n";
		sticks=20;
	}

	while (sticks>0)
	{
		cout<<"pile: "<<sticks<<"\n";
		cout<<"player "<<player<<" take how many (1-3)? ";
		cin>>amt;
		if (amt<1||amt>3||amt>sticks)   // check the move
		{
			cout<<"bad number\n";
			continue;
		}
		sticks-=amt;
		if (sticks==0)
			cout<<"player "<<player<<" got the last stick and wins!!!\n";
		player++;
		if (player>2) player=1;
	}
}
