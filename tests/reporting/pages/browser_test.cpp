#include <gmock/gmock.h>

#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

/// Runs the Python tests of that name beside this file.
void expect_to_pass(const std::string& tests, const std::string& browser) {
  if (browser == "firefox" && run({"sh", "-c", "command -v geckodriver"}).status != 0)
    GTEST_SKIP() << "geckodriver is not on PATH";
  // Debian's Selenium is there for Debian's Python, which need not be the first on PATH.
  const Finished finished = run({"/usr/bin/python3", "-B", "-m", "unittest", tests},
                                {.folder = project_path("tests/reporting/pages"),
                                 .environment = {"VIVA=" + viva_executable(), "VIVA_BROWSER=" + browser}});
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_THAT(finished.err, testing::Not(testing::HasSubstr("Ran 0 tests")));
}

TEST(PagesInChromium, Reading) { expect_to_pass("reading_test", "chromium"); }
TEST(PagesInChromium, Marking) { expect_to_pass("marking_test", "chromium"); }
TEST(PagesInChromium, Arithmetic) { expect_to_pass("arithmetic_test", "chromium"); }
TEST(PagesInFirefox, Reading) { expect_to_pass("reading_test", "firefox"); }
TEST(PagesInFirefox, Marking) { expect_to_pass("marking_test", "firefox"); }
TEST(PagesInFirefox, Arithmetic) { expect_to_pass("arithmetic_test", "firefox"); }

}  // namespace
}  // namespace viva::test
