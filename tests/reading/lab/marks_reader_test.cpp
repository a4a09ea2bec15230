#include "reading/lab/marks_reader.hpp"

#include <gmock/gmock.h>

#include "base/system/files.hpp"

namespace viva::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::Pair;

/// The files are 1.yaml, 2.yaml and so on, and each one's entries start on line 3.
ReadMarks marks_of(const std::vector<std::string>& entries) {
  std::vector<InstructorsFile> files;
  files.reserve(entries.size());
  for (const std::string& each : entries)
    files.push_back({std::to_string(files.size() + 1) + ".yaml", "viva-marks: 1\nsubmissions:\n " + each + "\n"});
  return read_marks(files, {.cases = {{"one", 4}, {"two", 4}}, .manual = {{"style", 2}}},
                    {.handed_in = {"a", "b", "c"},
                     .enrolled = {"a", "b", "c", "absent"},
                     .renamed = {{"a_main", "a"}, {"a_header", "a"}},
                     .left_out = {{"a_receipt", "a"}, {"index", ""}}});
}

std::string refusal_of_marks(const std::vector<std::string>& entries) {
  try {
    marks_of(entries);
  } catch (const FileError& error) {
    return error.what();
  }
  return "";
}

TEST(MarksFiles, CombineAndMayRepeatEachOther) {
  const ReadMarks read = marks_of({"a: {cases: {one: pass}, extension: 1.5 days}\n absent: {comment: Ill.}",
                                   "a: {cases: {one: 4, two: 1}, extension: 36h, adjust: −10 %}\n absent: {score: 0}"});
  const SubmissionMarks& marks = read.combined.at("a");
  EXPECT_THAT(marks.cases, ElementsAre(Pair("one", 4), Pair("two", 1)));
  EXPECT_EQ(marks.extension.value_or(ExtraTime{}).length, std::chrono::hours(36));
  EXPECT_EQ(marks.adjust, (Amount{-10, true}));
  EXPECT_EQ(read.files.at(0).marks.size(), 3U);
}

TEST(MarksFiles, ThatDisagreeAreRefusedWithBothPlaces) {
  for (const auto& [one, other] : {std::pair{"cases: {one: pass}", "cases: {one: fail}"},
                                   {"manual: {style: 0}", "manual: {style: 1}"},
                                   {"reasons: {one: x}", "reasons: {one: y}"},
                                   {"score: 0", "score: 1"},
                                   {"adjust: -1", "adjust: -1%"},
                                   {"extension: 0d", "extension: 1d"},
                                   {"comment: x", "comment: y"},
                                   {"same-as: b", "same-as: c"},
                                   {"same-as: b", "manual: {style: 1}"}}) {
    EXPECT_THAT(refusal_of_marks({std::string("a: {") + one + "}", "b:", std::string("c:\n a: {") + other + "}"}),
                testing::ContainsRegex("^3.yaml:4: .* 1.yaml:3 "))
        << other;
  }
  EXPECT_THAT(refusal_of_marks({"a: {same-as: b}", "b: {same-as: c}"}),
              HasSubstr("1.yaml:3: 'b' shares a mark too, at 2.yaml:3"));
}

TEST(MarksFiles, ReplaceEachOthersMarksInAnyOrder) {
  const auto score_after = [](std::vector<std::string> files) {
    const std::optional<double> score = marks_of(files).combined["a"].score;
    std::ranges::reverse(files);
    EXPECT_EQ(marks_of(files).combined["a"].score, score);
    return score;
  };
  EXPECT_EQ(score_after({"a: {score: 1}", "a: {score: 2, replaces: {score: 1}}"}), 2);
  EXPECT_EQ(score_after({"a: {score: 1}", "a: {replaces: {score: 1}}"}), std::nullopt);
  EXPECT_EQ(score_after({"a: {score: 1, replaces: {score: [1, 2]}}", "a: {score: 2, replaces: {score: 1}}"}), 1);
  EXPECT_EQ(score_after({"a: {score: 3, replaces: {score: [1, null]}}", "a: {replaces: {score: 1}}"}), 3);
  // Each changed it without sight of the other.
  EXPECT_EQ(score_after({"a: {score: 3}", "a: {replaces: {score: 1}}"}), 3);
  EXPECT_THAT(refusal_of_marks({"a: {score: 3}", "a: {score: 2, replaces: {score: 1}}"}),
              HasSubstr("disagree on 'score'"));
}

TEST(MarksFiles, AReasonGoesWithItsDecision) {
  const ReadMarks read = marks_of({"a: {cases: {one: fail, two: fail}, reasons: {one: Wrong., two: Late.}}",
                                   "a: {cases: {one: pass}, replaces: {cases: {one: 0}}}"});
  EXPECT_THAT(read.combined.at("a").reasons, ElementsAre(Pair("two", "Late.")));
}

TEST(MarksFiles, CombineTheirRubricsAndRemarks) {
  const std::string first = "a: {remarks: [{item: long, at: 'a.c:3'}, {says: Tidy.}]}\nrubric: {long: {points: -1}}";
  const ReadMarks read =
      marks_of({first,
                "a: {remarks: [{item: long, at: 'a.c:9'}, {item: names}], replaces: {remarks: {says: Tidy.}}}\n"
                "rubric: {names: {points: -0.5}, long: {points: -2, says: Split it., replaces: {points: -1}}}"});
  const std::vector<LineRemark>& remarks = read.combined.at("a").remarks;
  ASSERT_EQ(remarks.size(), 3U);
  EXPECT_EQ(remarks[0].item.says, "Split it.");
  EXPECT_EQ(remarks[1].line_in("src/a.c"), 9U);
  EXPECT_EQ(points_for(remarks), -2.5);
  EXPECT_THAT(refusal_of_marks({first, "b: {remarks: [{item: logn}]}"}),
              HasSubstr("2.yaml:3: the rubric has no item 'logn'. Did you mean 'long'?"));
  EXPECT_THAT(refusal_of_marks({first, "b:\nrubric: {long: {points: -3}}"}),
              HasSubstr("2.yaml:4: this and 1.yaml:4 disagree on 'points' for 'long'"));
  EXPECT_THAT(refusal_of_marks({"a: {remarks: [{says: x, at: 12}]}"}),
              HasSubstr("1.yaml:3: 'at' must be a file and a line"));
}

TEST(MarksFiles, NameWhatIsWrongWithAnAmount) {
  for (const auto& [entry, cause] : {std::pair{"adjust: -11", "more than the lab's 10 points"},
                                     {"adjust: -101%", "at most 100%"},
                                     {"adjust: '-1,5'", "'-1,5' is not that"},
                                     {"extension: 2", "a number and a unit"},
                                     {"extension: -1d", "a number and a unit"},
                                     {"reasons: {tow: x}", "Did you mean 'two'?"}}) {
    EXPECT_THAT(refusal_of_marks({std::string("a: {") + entry + "}"}),
                testing::AllOf(HasSubstr("1.yaml:3: "), HasSubstr(cause)));
  }
}

TEST(MarksFiles, OfAReleaseThatGradedEachFileByItselfStillOpen) {
  const ReadMarks read =
      marks_of({"a_receipt: {score: 0}\n index: {score: 0}\n a_main: {manual: {style: 2}}\n"
                " a_header: {same-as: a_main}\n b: {same-as: a_receipt}"});
  EXPECT_THAT(read.combined, ElementsAre(Key("a"), Key("b")));
  EXPECT_FALSE(read.combined.at("a").score);
  EXPECT_EQ(read.combined.at("a").same_as, "");
  EXPECT_EQ(read.combined.at("b").same_as, "a");
  EXPECT_THAT(read.passed_over, ElementsAre("a_receipt (1.yaml:3)", "index (1.yaml:4)"));
}

}  // namespace
}  // namespace viva::test
