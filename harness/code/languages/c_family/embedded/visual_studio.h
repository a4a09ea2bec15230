/* Stands in for the headers with which Visual Studio starts a project. */
#include <stdio.h>
#ifndef _tmain
#define _tmain main
#define _T(text) text
typedef char _TCHAR, TCHAR;
#endif
