#pragma once

#include <gmock/gmock.h>

#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {

/// Runs the Python tests of that name in a folder of tests/.
inline void expect_python_tests_to_pass(const std::string& folder, const std::string& tests,
                                        const std::string& browser = "") {
  if (browser == "firefox" && run({"sh", "-c", "command -v geckodriver"}).status != 0)
    GTEST_SKIP() << "geckodriver is not on PATH";
  // Debian's Selenium is there for Debian's Python, which need not be the first on PATH.
  const Finished finished = run({"/usr/bin/python3", "-B", "-m", "unittest", tests},
                                {.folder = project_path("tests/" + folder),
                                 .environment = {"VIVA=" + viva_executable(), "VIVA_BROWSER=" + browser}});
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_THAT(finished.err, testing::Not(testing::HasSubstr("Ran 0 tests")));
}

}  // namespace viva::test
