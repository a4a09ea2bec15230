#include "reporting/terminal/feedback.hpp"

#include <gmock/gmock.h>

#include "base/formats/csv.hpp"
#include "base/text/strings.hpp"
#include "reporting/evidence/faults.hpp"
#include "support/checking.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string feedback_on(const std::string& lab, const FileSet& program) {
  SubmissionResult result = check(lab, program);
  result.id = "sample";
  return feedback_text("Lab", result, Style());
}

TEST(Feedback, ReadsAsAWhole) {
  const char* lab = R"(cases:
  - {name: greets, steps: [expect: "Pile:"], end: waits}
  - name: refuses too many
    points: 2
    hint: Compare the take with the pile.
    end: waits
    transcript: |
      Pile: <<2>>
      2 left
      Take: <<3>>
      Take:
)";
  EXPECT_EQ(
      feedback_on(lab, shell("printf 'Pile: '; read n; printf \"$n left\\nTake: \"; read t; echo $((n - t)) left")),
      R"(Lab: sample

✓ greets                                                             1/1

✗ refuses too many                                                   0/2
      Pile: 2   ← typed
      2 left
      Take: 3   ← typed
    Your program accepted 3. It should have asked again.
    expected  Take:
    but got   -1 left
              ^
    hint      Compare the take with the pile.
    try it    type 2⟨Enter⟩ 3⟨Enter⟩

Score 1/3  (1 passed, 1 failed)
)");
}

TEST(Feedback, AFaultThatFailsTenCasesIsExplainedOnce) {
  std::string lab = "cases:\n";
  for (int n = 0; n < 10; ++n)
    lab += replace_all("- {name: case N, steps: [send: N, expect: Got N]}\n", "N", std::to_string(n));
  const std::string text = feedback_on(lab, shell("read n; echo Gott $n"));
  EXPECT_EQ(text.find("\n    but got"), text.rfind("\n    but got"));
  for (int n = 0; n < 10; ++n) EXPECT_THAT(text, HasSubstr("✗ case " + std::to_string(n)));
}

TEST(Feedback, ShowsOneWrongCharacterFarIntoAReply) {
  const std::string line = std::string(89, '-') + "x" + std::string(200, '-');
  const std::string lab =
      "cases: [{name: a, transcript: \"" + replace_all(std::string(39, '.'), ".", "row\\n") + line + "\"}]\n";
  const std::string text = feedback_on(lab, python("print('row\\n' * 39 + '" + replace_all(line, "x", "y") + "')"));
  EXPECT_THAT(text, HasSubstr("line 40, column 90"));
  const auto lines = split(std::string_view(text).substr(text.find("    but got")), '\n');
  // The ellipsis takes three bytes and one column.
  EXPECT_EQ(lines[0].find("y-"), lines[1].find('^') + 2);
}

TEST(Feedback, NoControlCodeOfTheProgramGetsThrough) {
  const std::string noise = "printf '\\033]0;x\\a\\033[2J\\033\\033\\b\\r\\302\\233\\342\\200\\256\\377'; ";
  for (const std::string& ending : {std::string("read x"), std::string("kill -SEGV $$"), std::string("exit 1")}) {
    const std::string text = feedback_on("match: exact\ncases: [{name: a, transcript: b}]\n", shell(noise + ending));
    EXPECT_EQ(text.find_first_of("\x1B\a\b\r\xFF"), std::string::npos) << text;
    EXPECT_THAT(text, Not(testing::AnyOf(HasSubstr("\u009B"), HasSubstr("\xE2\x80\xAE"))));
  }
}

TEST(Feedback, AHintCanDependOnTheReason) {
  const char* lab = "cases: [{name: a, transcript: b, hint: general, hints: {crashed: special}}]\n";
  EXPECT_THAT(feedback_on(lab, shell("kill -FPE $$")),
              testing::AllOf(HasSubstr("hint      special"), HasSubstr("division")));
  EXPECT_THAT(feedback_on(lab, shell("true")), HasSubstr("hint      general"));
}

TEST(Csv, TextStaysText) {
  EXPECT_EQ(csv_row({inert_cell("=1+1"), inert_cell(" @x"), "a,\"b\"", "c;d", "plain"}),
            "'=1+1,' @x,\"a,\"\"b\"\"\",\"c;d\",plain\r\n");
}

TEST(Faults, WrongNumbersAreOneFaultOnlyUnderTheSameTags) {
  const auto lost = [](const std::string& tag) {
    return CaseResult{.heading = {.tags = {tag}},
                      .verdict = {{.kind = FindingKind::number_missing, .expected = "6"}, ""}};
  };
  EXPECT_EQ(faults_among({lost("area"), lost("area")}).size(), 1U);
  EXPECT_EQ(faults_among({lost("area"), lost("perimeter")}).size(), 2U);
}

}  // namespace
}  // namespace viva::test
