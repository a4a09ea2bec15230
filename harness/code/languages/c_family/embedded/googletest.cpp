#ifdef VIVA_PRECOMPILED
#include VIVA_PRECOMPILED
#endif
#include <gtest/gtest.h>
#define VIVA_START InitGoogleTest
#include __HEADER__
#include __TESTS__
int main(int, char** viva_words) { return viva_run(viva_words, __FILE_OF_TESTS__); }
