#include <gmock/gmock.h>

#include "marking/grading/grader.hpp"
#include "reading/lab/lab_reader.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

// Grading at all shows that the reference passes the tests. The manual's example checks the other faulty solution.
TEST(Fraction, ACrashCostsOneTest) {
  const Result result = Grader(load_lab(project_path("cases/fraction/lab.yaml")), {})
                            .check(project_path("reference/fraction/faulty/divides-by-zero.hpp"));
  EXPECT_EQ(result.submissions.at(0).score(), 8);
  EXPECT_THAT(result.submissions.at(0).cases.at(0).verdict.names,
              testing::ElementsAre("Fraction.RefusesADenominatorOfZero"));
}

}  // namespace
}  // namespace viva::test
