#include <gtest/gtest.h>

#include <cstdlib>

#include "running/process/sandbox.hpp"
#include "support/command.hpp"

int main(int argc, char** argv) {
  viva::become_warden_if_asked(argc, argv);
  // Property tests repeat from run to run, unless the caller picks another seed.
  ::setenv("RC_PARAMS", "seed=1 max_success=300", 0);
  // The tests share a cache, apart from the user's. Those about the cache use their own.
  ::setenv("XDG_CACHE_HOME", (viva::fs::path(viva::test::viva_executable()).parent_path() / "test-cache").c_str(), 1);
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
