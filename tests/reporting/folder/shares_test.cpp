#include <gmock/gmock.h>

#include "marking/wording/wording.hpp"
#include "reporting/pages/class_data.hpp"
#include "reporting/pages/pages.hpp"
#include "reporting/results/result_json.hpp"
#include "reporting/terminal/feedback.hpp"

namespace viva::test {
namespace {

SubmissionResult with_a_share(FindingKind kind) {
  return {.id = "sample",
          .cases = {{.heading = {.name = "all", .points = 1}, .verdict = verdict_on({FindingKind::passed})},
                    {.heading = {.name = "some", .points = 4}, .verdict = verdict_on({.kind = kind, .share = 0.75})}}};
}

TEST(Shares, OnlyAFailureEarnsOne) {
  EXPECT_EQ(with_a_share(FindingKind::wrong_reply).score(), 4);
  EXPECT_EQ(with_a_share(FindingKind::need_failed).score(), 1);
  EXPECT_EQ(with_a_share(FindingKind::unsteady).cases[1].score(), std::nullopt);
}

TEST(Shares, AreStoredAndShown) {
  const Result result = result_from_json(
      result_to_json({.submissions = {with_a_share(FindingKind::wrong_reply)}}, ResultDetail::all), "");
  EXPECT_THAT(feedback_text("Lab", result.submissions[0], Style()), testing::HasSubstr(" 3/4\n"));
  EXPECT_THAT(feedback_page("Lab", result.submissions[0], false), testing::HasSubstr("in part"));
  EXPECT_EQ(class_data(result, {}, {0}, {""})["students"][0]["shares"].dump(), R"({"1":0.75})");
}

}  // namespace
}  // namespace viva::test
