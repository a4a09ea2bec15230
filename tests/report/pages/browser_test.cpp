#include <gmock/gmock.h>

#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

/// Runs the Python tests of that name beside this file, which drive Chromium.
void expect_to_pass(const std::string& tests) {
  // Debian's Selenium is there for Debian's Python, which need not be the first on PATH.
  const Finished finished =
      run({"/usr/bin/python3", "-B", "-m", "unittest", tests},
          {.folder = project_path("tests/report/pages"), .environment = {"VIVA=" + viva_executable()}});
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_THAT(finished.err, testing::Not(testing::HasSubstr("Ran 0 tests")));
}

TEST(PagesInABrowser, Reading) { expect_to_pass("reading_test"); }
TEST(PagesInABrowser, Marking) { expect_to_pass("marking_test"); }

}  // namespace
}  // namespace viva::test
