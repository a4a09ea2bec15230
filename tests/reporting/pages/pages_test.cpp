#include "reporting/pages/pages.hpp"

#include <gmock/gmock.h>

#include <set>

#include "base/text/strings.hpp"
#include "reporting/evidence/student_view.hpp"
#include "reporting/pages/fault_groups.hpp"
#include "reporting/terminal/feedback.hpp"

namespace viva::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::MatchesRegex;
using testing::Not;

std::vector<std::string> names_for(const std::vector<std::string>& ids) {
  Result result;
  for (const auto& id : ids) result.submissions.push_back({.id = id});
  return page_names(result);
}

CaseResult accepting(const std::string& name, const std::string& prompt, Visibility visible = Visibility::always) {
  Verdict verdict = Verdict({FindingKind::accepted_bad_input}, "It accepted 0.");
  verdict.transcript.turns = {{.reply = prompt}, {.kind = Turn::Kind::line, .input = "0", .reply = "Fine.\n"}};
  verdict.turn = 1;
  return {.heading = {.name = name, .visible = visible}, .verdict = verdict};
}

CaseResult passing(const std::string& name) {
  return {.heading = {.name = name}, .verdict = {{FindingKind::passed}, ""}};
}

/// For each group, its members as "id:positions".
std::vector<std::string> grouped(const Result& result) {
  std::vector<std::string> groups;
  for (const FaultGroup& group : fault_groups(result)) {
    std::vector<std::string> members;
    for (const auto& member : group.members) {
      members.push_back(result.submissions[member.submission].id + ":");
      for (const std::size_t position : member.cases) members.back() += std::to_string(position);
    }
    groups.push_back(name_of(group.outcome) + " " + join(members, " "));
  }
  return groups;
}

TEST(PageNames, PlainIdsStayAsTheyAre) { EXPECT_THAT(names_for({"a01", "Team_2-b"}), ElementsAre("a01", "Team_2-b")); }

TEST(PageNames, AreSafeAndDifferOnAnyDisk) {
  const std::vector<std::string> ids{"",
                                     ".",
                                     "..",
                                     "../x",
                                     "/x",
                                     "a b",
                                     "a_b",
                                     "A_B",
                                     "-rf",
                                     "é",
                                     "è",
                                     "\xFF",
                                     "a\n",
                                     std::string(300, 'x'),
                                     "CON",
                                     "nul",
                                     "com1",
                                     "a.b",
                                     std::string(301, 'x')};
  std::set<std::string> different{"con", "nul", "com1"};
  for (const auto& name : names_for(ids)) {
    EXPECT_THAT(name, MatchesRegex("[A-Za-z0-9_][A-Za-z0-9_-]{0,99}"));
    EXPECT_TRUE(different.insert(ascii_lower(name)).second) << name;
  }
}

TEST(PageNames, DoNotPassToAnotherStudentWhenOneLeaves) {
  EXPECT_EQ(names_for({"a b", "a?b"}).back(), names_for({"a?b"}).back());
}

TEST(FeedbackPage, TellsOfHiddenCasesOnlyWhatTheyGaveTogether) {
  const SubmissionResult failed{.id = "a", .cases = {passing("open"), accepting("secret", "N?", Visibility::never)}};
  SubmissionResult other = failed;
  other.cases.back() = accepting("one", "Pile?", Visibility::never);
  other.cases.back().heading.points = 0.5;
  other.cases.push_back(other.cases.back());
  other.cases.back().heading.name = "another";
  EXPECT_EQ(feedback_page("Lab", failed, true), feedback_page("Lab", other, true));
  EXPECT_THAT(feedback_page("Lab", failed, true), AllOf(HasSubstr(">0/1<"), HasSubstr("Score <strong>1/2<")));
}

TEST(FeedbackPage, ReleasesCasesAndTheScoreAfterTheDueTime) {
  const SubmissionResult submission{.cases = {passing("open"), accepting("later", "Pile?", Visibility::after_due)}};
  EXPECT_THAT(feedback_page("Lab", submission, false), AllOf(Not(HasSubstr("later")), Not(HasSubstr("Pile?"))));
  EXPECT_THAT(feedback_page("Lab", submission, true),
              AllOf(HasSubstr("later"), HasSubstr("Pile?<kbd>0</kbd>"), HasSubstr("Score <strong>1/2<")));
}

TEST(FeedbackPage, DoesNotNameAPartner) {
  const SubmissionResult submission{.cases = {passing("open")}, .overridden = 1, .same_as = "partner-id"};
  EXPECT_THAT(feedback_page("Lab", submission, false),
              AllOf(HasSubstr("shared with your partner"), Not(HasSubstr("partner-id"))));
}

TEST(FeedbackPage, HidesAPartnersIdInTheNamesOfFiles) {
  CaseResult crashed = accepting("case", "20 sticks at /tmp/submission/20.py:3");
  crashed.verdict.details = "File \"20.py\", line 20";
  crashed.verdict.transcript.errors = "at 20.py:3";
  crashed.verdict.remark = "Look at 20.py:3.";
  crashed.advice = {"20.py waits at the end."};
  const SubmissionResult submission{.warnings = "20_v2.c:1: unused", .cases = {crashed}, .same_as = "20"};
  EXPECT_THAT(feedback_page("Lab", for_the_student(submission), false),
              AllOf(HasSubstr("20 sticks"), HasSubstr("**.py&quot;, line 20"), Not(HasSubstr("20.py")),
                    Not(HasSubstr("20_v2"))));
}

TEST(FeedbackPage, LeavesNothingToBeReviewedOnceTheWholeMarkIsGiven) {
  SubmissionResult submission{.cases = {passing("open"), {.verdict = Verdict({FindingKind::no_meaning}, "Look.")}},
                              .manual = {{.item = {.name = "style"}}}};
  EXPECT_THAT(feedback_page("Lab", submission, false), AllOf(HasSubstr("to be reviewed"), HasSubstr("not marked yet")));
  submission.overridden = 2;
  for (const std::string& feedback :
       {feedback_page("Lab", submission, false), feedback_text("Lab", submission, Style())})
    EXPECT_THAT(feedback, AllOf(HasSubstr("set by your instructor"), Not(HasSubstr("to be reviewed")),
                                Not(HasSubstr("Look.")), Not(HasSubstr("?/"))));
}

TEST(FeedbackPage, SaysWhyTheInstructorFailedACaseAndFoldsItsDialogue) {
  CaseResult failed = passing("case");
  failed.verdict.transcript.turns = {{.reply = "Hello"}};
  failed.verdict.outcome = Outcome::fail;
  failed.decision = {0, Outcome::pass, "The answer is <hard-coded>."};
  EXPECT_THAT(feedback_page("Lab", for_the_student({.cases = {failed}}), false),
              HasSubstr("gave 0 of 1. The answer is &lt;hard-coded&gt;.</p><details><summary>The whole dialogue"));
}

TEST(Pages, NoTextBecomesMarkup) {
  const std::string text = "<xmp>\x1B[31m\u202E\xFF";
  CaseResult failed = accepting(text, text);
  failed.heading.hint = failed.verdict.message = failed.verdict.details = text;
  failed.heading.tags = failed.arguments = {text};
  failed.verdict.transcript.turns.back().input = text;
  failed.verdict.difference = {.expected = text, .actual = text + text};
  const SubmissionResult submission{.id = text,
                                    .name = text,
                                    .notes = {text},
                                    .warnings = text,
                                    .cases = {failed},
                                    .manual = {{.item = {.name = text}}},
                                    .comment = text,
                                    .remarks = {{{text, -1, text}, text, text + ":1"}}};
  FileSet files{{"feedback", feedback_page(text, submission, false)}};
  ClassPageWriter class_page([&](const std::string& path, const std::string& content) { files[path] = content; });
  class_page.add_details(ClassPageWriter::details_of(submission));
  class_page.finish(
      {.lab_title = text, .submissions = {submission}},
      {.files = {{text, {{{text, "comment"}, text}}}}, .rubric = {{text, 1, text}}, .absent = {{{text + "2", text}}}});
  for (const char* page : {"feedback", "index.html"}) {
    EXPECT_THAT(files.at(page), HasSubstr("&lt;xmp&gt;⟨ESC⟩[31m⟨U+202E⟩⟨byte 0xFF⟩"));
    for (const char* raw : {"<xmp", "\x1B", "\u202E", "\xFF"}) EXPECT_FALSE(contains(files.at(page), raw)) << page;
  }
}

TEST(FaultGroups, OneFaultIsOneGroupHoweverThePromptsAreWorded) {
  const Result result{
      .submissions = {
          {.id = "a", .cases = {accepting("pile", "Sticks?"), passing("take"), passing("again")}},
          {.id = "b", .cases = {passing("pile"), accepting("take", "Take?"), accepting("again", "Take?")}},
          {.id = "c", .cases = {passing("pile"), accepting("take", "Your go:"), accepting("again", "Your go:")}}}};
  EXPECT_THAT(grouped(result), ElementsAre("fail b:12 c:12", "fail a:0"));
}

TEST(FaultGroups, OtherFindingsOrOtherCasesAreAnotherBug) {
  const auto result_of = [](const std::string& name, Finding finding) {
    finding.transcript.turns.emplace_back();
    return CaseResult{.heading = {.name = name}, .verdict = {std::move(finding), ""}};
  };
  const auto printing = [&](const std::string& name, const std::string& line) {
    return result_of(name, {.kind = FindingKind::wrong_reply, .difference = Difference{"Player 1 loses", line}});
  };
  const CaseResult first = printing("first", "Player 2 loses");
  EXPECT_THAT(grouped({.submissions = {{.id = "a", .cases = {first, printing("second", "Player 2 loses")}},
                                       {.id = "b", .cases = {first, passing("second")}},
                                       {.id = "c", .cases = {printing("first", "Player 0 loses"), passing("second")}},
                                       {.id = "d", .cases = {first, passing("second")}}}}),
              ElementsAre("fail b:0 d:0", "fail a:01", "fail c:0"));
  const auto saying = [&](const std::string& word) {
    return result_of("result", {.kind = FindingKind::no_meaning, .names = {word}});
  };
  EXPECT_THAT(grouped({.submissions = {{.id = "a", .cases = {saying("triumphs")}},
                                       {.id = "b", .cases = {saying("succumbs")}}}}),
              ElementsAre("review a:0", "review b:0"));
}

TEST(FaultGroups, ADecidedReviewStaysWithTheOpenOnes) {
  const CaseResult open{.verdict = Verdict({FindingKind::no_meaning}, "Look.")};
  CaseResult decided = open;
  decided.verdict.outcome = Outcome::pass;
  decided.decision = CaseResult::Decision{.points = 1};
  EXPECT_THAT(grouped({.submissions = {{.id = "a", .cases = {decided}}, {.id = "b", .cases = {open}}}}),
              ElementsAre("review a:0 b:0"));
}

TEST(FaultGroups, PartnersCountOnce) {
  const CaseResult failed = accepting("pile", "N?");
  EXPECT_THAT(
      grouped({.submissions = {{.id = "a", .cases = {failed}}, {.id = "b", .cases = {failed}, .same_as = "a"}}}),
      ElementsAre("fail a:0"));
}

TEST(FaultGroups, ACaseThatWaitsForAFailedOneIsNoFaultOfItsOwn) {
  const CaseResult waiting{.verdict = {{FindingKind::need_failed, FindingKind::accepted_bad_input}, ""}};
  EXPECT_THAT(grouped({.submissions = {{.id = "a", .cases = {accepting("pile", "N?"), waiting}},
                                       {.id = "b", .cases = {passing("pile"), waiting}}}}),
              ElementsAre("fail a:0", "blocked b:1"));
}

}  // namespace
}  // namespace viva::test
