#ifdef VIVA_PRECOMPILED
#include VIVA_PRECOMPILED
#endif
#include <gtest/gtest.h>
#define VIVA_START InitGoogleTest
#include __HEADER__
#include __TESTS__

TEST(Viva, MustFail) {
  EXPECT_EQ(1, 2);
  EXPECT_TRUE(false);
  EXPECT_NEAR(1, 2, 0);
  ASSERT_NE(1, 1);
}

int main(int, char** viva_words) { return viva_run(viva_words, __FILE_OF_TESTS__); }
