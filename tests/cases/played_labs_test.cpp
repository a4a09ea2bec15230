#include <gmock/gmock.h>

#include "base/text/strings.hpp"
#include "marking/grading/grader.hpp"
#include "reading/lab/lab_reader.hpp"
#include "support/checking.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

/// The first letter of each case's verdict. ShippedLabs verifies that every faulty solution is caught.
std::string verdict_letters(const std::string& lab, const fs::path& submission) {
  const Result result = Grader(load_lab(project_path("cases/" + lab + "/lab.yaml")), {}).check(submission);
  std::string letters;
  for (const CaseResult& each : result.submissions.at(0).cases) letters += name_of(each.verdict.outcome).front();
  return letters;
}

TEST(PlayedLabs, PassRightProgramsInOtherWordings) {
  for (const std::string lab : {"guess", "sticks-vs-computer"}) {
    for (const auto& right : fs::directory_iterator(project_path("reference/" + lab + "/right")))
      EXPECT_EQ(verdict_letters(lab, right.path()), "ppp") << right.path();
  }
}

TEST(PlayedLabs, ChargeAFaultToItsOwnCase) {
  EXPECT_EQ(verdict_letters("guess", project_path("reference/guess/faulty/same-secret.py")), "pfp");
  EXPECT_EQ(
      verdict_letters("sticks-vs-computer", project_path("reference/sticks-vs-computer/faulty/plays-at-random.py")),
      "pfp");
}

TEST(PlayedLabs, GuessReadsAReplyRightlyOrNotAtAll) {
  const std::string readings = contents_of(project_path("tests/cases/guess_readings.txt"));
  EXPECT_EQ(
      python_says(
          "import runpy; meaning = runpy.run_path('" + project_path("cases/guess/player.py").string() +
              "')['meaning']\n"
              "for line in sys.stdin: reply = line.split(': ', 1)[1]; print(f'{meaning(reply)}: {reply}', end='')",
          readings),
      readings);
}

TEST(PlayedLabs, ReviewWhatThePlayerCannotRead) {
  const std::string guess = contents_of(project_path("reference/guess/solution/guess.py"));
  EXPECT_EQ(verdict_letters(
                "guess",
                Folder(python(replace_all(replace_all(guess, "Too low", "Zu klein"), "Too high", "Zu groß"))).path()),
            "rrr");
  const std::string sticks = contents_of(project_path("reference/sticks-vs-computer/solution/sticks.py"));
  const std::string silent = replace_all(replace_all(sticks, "Sticks left: {pile}", "{'o' * pile}"), "{take}", "some");
  EXPECT_EQ(verdict_letters("sticks-vs-computer", Folder(python(silent)).path()), "rrp");
}

}  // namespace
}  // namespace viva::test
