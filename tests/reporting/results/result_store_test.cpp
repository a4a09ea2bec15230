#include "reporting/results/result_store.hpp"

#include <gtest/gtest.h>

#include <functional>

#include "support/folder.hpp"

namespace viva::test {
namespace {

SubmissionResult result_with(Outcome outcome) {
  return {.id = "a",
          .fingerprint = "first version",
          .cases = {{.heading = {.name = "one", .points = 2, .digest = "first lab"},
                     .verdict = {{outcome == Outcome::error  ? FindingKind::our_fault
                                  : outcome == Outcome::pass ? FindingKind::passed
                                                             : FindingKind::wrong_reply},
                                 "No compiler."}}}};
}

TEST(ResultStore, AMarkOutlivesAnErrorOnlyForTheSameWorkAndLab) {
  const Folder folder;
  const ResultStore store(folder.path());
  const auto is_kept_after = [&](const std::function<void(SubmissionResult&)>& change) {
    store.keep(result_with(Outcome::pass), std::nullopt);
    SubmissionResult failed = result_with(Outcome::error);
    change(failed);
    return store.keep(failed, store.recall("a")).is_final();
  };
  EXPECT_TRUE(is_kept_after([](SubmissionResult& now) { now.cases[0].heading.hint = "A new hint."; }));
  EXPECT_FALSE(is_kept_after([](SubmissionResult& now) { now.fingerprint = "second version"; }));
  EXPECT_FALSE(is_kept_after([](SubmissionResult& now) { now.cases[0].heading.digest = "second lab"; }));
  EXPECT_FALSE(is_kept_after([](SubmissionResult& now) { now.cases[0].heading.points = 1; }));
  EXPECT_FALSE(is_kept_after([](SubmissionResult& now) { now.cases.push_back(now.cases[0]); }));
  EXPECT_FALSE(is_kept_after([](SubmissionResult& now) { now.manual.push_back({{"report", 1}, std::nullopt}); }));
}

}  // namespace
}  // namespace viva::test
