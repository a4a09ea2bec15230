#include <gtest/gtest.h>

#include <cstdlib>

#include "process/sandbox.hpp"

int main(int argc, char** argv) {
  viva::become_warden_if_asked(argc, argv);
  // Property tests repeat from run to run, unless the caller picks another seed.
  ::setenv("RC_PARAMS", "seed=1 max_success=300", 0);
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
