#include "support/python_tests.hpp"

namespace viva::test {
namespace {

TEST(PagesInChromium, Reading) { expect_python_tests_to_pass("reporting/pages", "reading_test", "chromium"); }
TEST(PagesInChromium, Marking) { expect_python_tests_to_pass("reporting/pages", "marking_test", "chromium"); }
TEST(PagesInChromium, Arithmetic) { expect_python_tests_to_pass("reporting/pages", "arithmetic_test", "chromium"); }
// The arithmetic is slow to test, and no browser has a say in it.
TEST(PagesInFirefox, Reading) { expect_python_tests_to_pass("reporting/pages", "reading_test", "firefox"); }
TEST(PagesInFirefox, Marking) { expect_python_tests_to_pass("reporting/pages", "marking_test", "firefox"); }

}  // namespace
}  // namespace viva::test
