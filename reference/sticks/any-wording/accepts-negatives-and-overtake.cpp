// Authors: Sample Student C and Sample Student E
// sticks
#include <iostream>
using namespace std;

int main(){
    int sticks, a, b;
    cout<<"enter sticks between 10 and 100"<<endl;
    cin>>sticks;
    while(sticks<10||sticks>100){
        cout<<"enter sticks between 10 and 100"<<endl;
        cin>>sticks;
    }
    while(true){
        //player 1
        do{
            cout<<"player 1 take up to 3 sticks"<<endl;
            cin>>a;
        }while(a>3);
        sticks=sticks-a;
        if(sticks<=0){
            cout<<"player 1 looses"<<endl;
            return 0;
        }
        cout<<sticks<<" sticks left"<<endl;

        //player 2
        do{
            cout<<"player 2 take up to 3 sticks"<<endl;
            cin>>b;
        }while(b>3);
        sticks=sticks-b;
        if(sticks<=0){
            cout<<"player 2 looses"<<endl;
            return 0;
        }
        cout<<sticks<<" sticks left"<<endl;
    }
}
