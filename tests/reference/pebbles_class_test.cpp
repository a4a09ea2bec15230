#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "base/formats/yaml.hpp"
#include "marking/grading/grader.hpp"
#include "reading/lab/lab_reader.hpp"
#include "support/checking.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

void expect_as_labelled(const SubmissionResult& submission, const YamlNode& label) {
  EXPECT_EQ(submission.score(), label.at("score").number());
  EXPECT_EQ(submission.max_score(), 20);
  if (const auto* stopped = label.find("stopped")) {
    const std::string expected = stopped->text() == "review" ? "review" : "blocked " + stopped->text();
    for (const CaseResult& each : submission.cases) EXPECT_EQ(brief(each.verdict), expected);
    return;
  }
  std::set<std::string> faults;
  for (const CaseResult& each : submission.cases) {
    if (each.verdict.outcome != Outcome::pass) faults.insert(each.heading.tags.begin(), each.heading.tags.end());
  }
  EXPECT_THAT(faults, testing::UnorderedElementsAreArray(label.at("faults").texts()));
  EXPECT_TRUE(submission.complete());
}

TEST(PebblesClass, GetsTheMarksThatItsLabelsGive) {
  const fs::path file = project_path("reference/pebbles/class.yaml");
  const YamlNode labels = parse_yaml(contents_of(file), file);
  Grader grader(load_lab(project_path("cases/pebbles/lab.yaml")), {});
  const auto entries = list_class(project_path("reference/pebbles/class"), {});
  const Result result = grader.grade(entries, {});
  // JavaScript has few shortcuts, so this is left to a thorough run.
  if (std::getenv("VIVA_ALL_SAMPLES") != nullptr) {
    EXPECT_EQ(marks_in(result),
              marks_in(Grader(load_lab(project_path("cases/pebbles/lab.yaml")), {}, false).grade(entries, {})));
  }

  ASSERT_EQ(result.submissions.size(), labels.entries().size());
  std::set<std::string> cases_that_catch;
  for (const SubmissionResult& submission : result.submissions) {
    SCOPED_TRACE(submission.id);
    expect_as_labelled(submission, labels.at(submission.id));
    for (const CaseResult& each : submission.cases) {
      if (each.verdict.outcome == Outcome::fail) cases_that_catch.insert(each.heading.name);
    }
    if (submission.id.starts_with("endless-table")) {
      ASSERT_NE(submission.first(Outcome::fail), nullptr);
      EXPECT_THAT(submission.first(Outcome::fail)->heading.hint, testing::HasSubstr("table up to 100"));
    }
  }
  EXPECT_THAT(cases_that_catch, testing::UnorderedElementsAreArray(case_names(grader.lab().cases)));
}

}  // namespace
}  // namespace viva::test
