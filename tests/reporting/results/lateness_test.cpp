#include <gmock/gmock.h>

#include "base/formats/csv.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "reading/courses/course_system.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST(WrittenTimes, AreReadInEachLanguageOfTheWorksheet) {
  // 2030-10-04 18:49.
  constexpr std::time_t evening = 1'917'370'140;
  for (const char* text :
       {"Friday, 4 October 2030, 6:49 PM", "Friday, October 4, 2030, 6:49\u202Fpm", "Freitag, 4. Oktober 2030, 18:49",
        "viernes, 4 de octubre de 2030, 18:49", "sexta-feira, 4 de outubro de 2030 às 18:49",
        "vendredi 4 octobre 2030, 18:49", "mar., 4 ottobre 2030, 18:49", "2030-10-04-18-49-00", "2030-10-04 18:49",
        "2030-10-04 6:49 PM", "2030-10-04, 06:49:00 p.m.", "2030/10/4 18:49", "2030-10-04 11:49:00.123456000 -07:00",
        "2030-10-05T00:19+0530"}) {
    EXPECT_EQ(read_written_time(text).value_or(WrittenTime{}).seconds, evening) << text;
  }
  EXPECT_EQ(read_written_time("4 October 2030, 12:49 AM").value_or(WrittenTime{}).seconds, evening - (18 * 3600L));
  for (const char* unclear : {"-", "04/10/2030 18:49", "31 June 2030, 18:49", "4. lokakuuta 2030, 18:49"})
    EXPECT_FALSE(read_written_time(unclear)) << unclear;
}

const std::string late_lab =
    "viva: 1\ndue: 2030-10-04T23:59+02:00\ncases: [{name: greets, points: 20, transcript: hello}]\n";
const std::string late_policy = "late: {per-day: 10%, at-most: 50%}\n";

class Late : public testing::Test {
 protected:
  void hand_in(const std::vector<std::string>& files) const {
    for (const std::string& file : files) folder.write("class/" + file, "#!/bin/sh\necho hello\n");
  }
  /// What it prints, on one line.
  std::string grade(const std::string& marks = "", std::vector<std::string> more = {}) const {
    folder.write("marks.yaml", "viva-marks: 1\nsubmissions: {" + marks + "}\n");
    more.insert(more.begin(), {"grade", "lab.yaml", "class", "--out", "out", "--marks", "marks.yaml"});
    const Finished finished = run_viva(more, {.folder = folder.path()});
    return Regex(R"(\s+)").replace_all(finished.out + finished.err, " ");
  }
  /// The id, the score and the last cell of each row.
  std::vector<std::string> rows(const std::string& out = "out") const {
    std::vector<std::string> found;
    for (const CsvRow& row : parse_csv(replace_all(folder.read(out + "/grades.csv"), "\r", ""), ',', ""))
      found.push_back(row.cells.at(0) + " " + row.cells.at(1) + " " + row.cells.back());
    return found;
  }

  const Folder folder{{{"lab.yaml", late_lab + late_policy}}};
};

TEST_F(Late, EachDayThatHasBegunCostsUpToTheLimit) {
  hand_in({"L_a_attempt_2030-10-04-23-59-40_w", "L_b_attempt_2030-10-05-00-00-00_w",
           "L_c_attempt_2030-10-01-00-00-00_w", "L_c_attempt_2030-10-06-23-59-00_w",
           "L_d_attempt_2030-11-01-12-00-00_w"});
  EXPECT_THAT(grade(), AllOf(HasSubstr("zone of 'due', +02:00"), HasSubstr("c: 2 days, -4")));
  EXPECT_THAT(rows(), ElementsAre("id score late", "a 20 0", "b 18 1", "c 16 2", "d 10 28"));

  EXPECT_THAT(grade("a: {adjust: -30%}, b: {extension: 1min}, c: {extension: 1d, adjust: 0.5}, d: {score: 19}"),
              HasSubstr("neither lateness nor 'adjust' changes it: d"));
  EXPECT_THAT(rows(), ElementsAre("id score late", "a 14 0", "b 20 0", "c 18.5 1", "d 19 28"));
  EXPECT_THAT(Regex("<[^>]*>|\n").replace_all(folder.read("out/feedback/c.html"), ""),
              HasSubstr("Points earned 20Handed in 1 day late, after your extension -2"
                        "Adjusted by your instructor +0.5Score 18.5/20"));
  EXPECT_THAT(grade("d: {adjust: -20}, b: {same-as: a}, a2: {same-as: c}"), HasSubstr("c: 18.5/20 → 16/20"));
  EXPECT_THAT(rows(), ElementsAre("id score late", "a 20 0", "a2 16 2", "b 20 0", "c 16 2", "d 0 28"));
}

TEST_F(Late, DaysAreThoseOfTheZonesCalendar) {
  const auto due = [&](const std::string& time) {
    folder.write("lab.yaml",
                 "viva: 1\nzone: America/New_York\ndue: " + time +
                     "\nlate: {per-day: 1, grace: 15min}\ncases: [{name: greets, points: 20, transcript: hello}]\n");
  };
  // The clocks go back in the night before 3 November, and forward in that before 10 March.
  due("2030-11-02T20:00-04:00");
  hand_in({"L_a_attempt_2030-11-02-20-15-59_w", "L_b_attempt_2030-11-02-20-16-00_w",
           "L_c_attempt_2030-11-03-20-15-00_w", "L_d_attempt_2030-11-03-20-16-00_w",
           "L_e_attempt_2030-11-03-20-00-00_w"});
  EXPECT_THAT(grade("e: {extension: 1d}", {"--shard", "1/1"}), HasSubstr("are read in America/New_York."));
  ASSERT_EQ(run_viva({"merge", "out", "--out", "merged"}, {.folder = folder.path()}).status, 0);
  EXPECT_THAT(rows("merged"), ElementsAre("id score late", "a 20 0", "b 19 1", "c 19 1", "d 18 2", "e 20 0"));

  due("2030-03-10 1:50 AM");
  fs::remove_all(folder.path() / "class");
  hand_in(
      {"L_a_attempt_2030-03-10-03-05-00_w", "L_b_attempt_2030-03-10-03-06-00_w", "L_c_attempt_2030-03-10-05-00-00_w"});
  grade("c: {extension: 2h}");
  EXPECT_THAT(rows(), ElementsAre("id score late", "a 20 0", "b 19 1", "c 20 0"));

  // That day has 23 hours.
  fs::remove_all(folder.path() / "class");
  hand_in({"L_a_attempt_2030-03-11-02-30-00_w", "L_b_attempt_2030-03-11-02-30-00_w"});
  grade("a: {extension: 24h}, b: {extension: 1d}");
  EXPECT_THAT(rows(), ElementsAre("id score late", "a 20 0", "b 19 1"));

  folder.write("lab.yaml", late_lab + "zone: America/New_Yrok\n");
  EXPECT_THAT(grade(), HasSubstr("lab.yaml:4: this machine knows no time zone 'America/New_Yrok'."));
}

TEST_F(Late, ThePolicyComesAndGoesWithoutARegrade) {
  hand_in({"41-9 - Sample A - Oct 5, 2030 915 AM/w"});
  folder.write("lab.yaml", late_lab);
  grade();
  EXPECT_THAT(rows(), ElementsAre("id score late", "41 20 1"));
  folder.write("lab.yaml", late_lab + "late: {per-day: 3}\n");
  EXPECT_THAT(grade(), HasSubstr("1 submission did not have to be run again."));
  EXPECT_THAT(rows(), ElementsAre("id score late", "41 17 1"));
}

TEST_F(Late, MoodlesWorksheetGivesTimesAndExtensions) {
  hand_in({"A_1_assignsubmission_file/w", "B_2_assignsubmission_file/w", "C_3_assignsubmission_file/w",
           "D_4_assignsubmission_file/w"});
  EXPECT_THAT(grade(), HasSubstr("cannot tell when these were handed in"));
  folder.write("sheet.csv", R"csv(Identifier,Status,Grade,Maximum grade,Last modified (submission),Feedback comments
Participant 1,Submitted for grading -  - ,,10,"Friday, 4 October 2030, 11:59 PM",
Participant 2,Submitted for grading - 1 day 2 hours late - ,,10,"Sunday, 6 October 2030, 2:00 AM",
Participant 3,"Submitted -  - Extension granted until: Monday, 7 October 2030, 9:00 AM",,10,"6 October 2030, 2:00 AM",
Participant 4,Submitted for grading - 3 hours late - ,,10,05/10/2030 03:00,
)csv");
  grade("", {"--roster", "sheet.csv"});
  EXPECT_THAT(rows(), ElementsAre("id score late", "1 20 0", "2 16 2", "3 20 0", "4  yes"));
  const Finished read =
      run({"php", "-r", R"(while ($row = fgetcsv(STDIN, 0, ",", "\"", "\\")) echo "$row[2]|$row[5]\n";)"},
          {.input = folder.read("out/upload/grades.csv")});
  EXPECT_EQ(read.out + read.err,
            "Grade|Feedback comments\n10|Marked with Viva: 20/20.\n"
            "8|Marked with Viva: 16/20.<br>Points earned: 20.<br>Handed in 2 days late: -4.\n"
            "10|Marked with Viva: 20/20.\n|\n");
}

TEST_F(Late, WhereOnlyLateIsKnownTheAmountIsTheInstructors) {
  hand_in({"samplea_LATE_3051_990412_w", "sampleb_3052_990413_w"});
  EXPECT_THAT(grade("3051: {extension: 2d}"), HasSubstr("does not say by how much"));
  EXPECT_THAT(folder.read("out/grades.csv"), HasSubstr("\n3051,,20,late,"));
  EXPECT_THAT(grade("3051: {adjust: 0}"), Not(HasSubstr("by how much")));
  EXPECT_THAT(rows(), ElementsAre("id score late", "3051 20 yes", "3052 20 0"));
  folder.write("lab.yaml", late_lab);
  grade();
  EXPECT_THAT(rows(), ElementsAre("id score late", "3051 20 yes", "3052 20 0"));
}

TEST_F(Late, GradescopesTimesHaveAZoneAndSurviveSharding) {
  hand_in({"submission_1/w", "submission_2/w"});
  folder.write("class/submission_metadata.yml",
               "submission_1:\n  :created_at: 2030-10-04 21:59:00.000000000 Z\n  :history:\n"
               "  - :id: 3\n    :created_at: 2031-01-01 00:00:00 Z\n"
               "submission_2:\n  :created_at: &1 2030-10-04 15:00:00.000000000 -07:00\n");
  folder.write("more.yaml", "viva-marks: 1\nsubmissions: {submission_2: {adjust: -1}}\n");
  grade("submission_1: {adjust: -5}", {"--shard", "1/1", "--marks", "more.yaml"});
  ASSERT_EQ(run_viva({"merge", "out", "--out", "merged"}, {.folder = folder.path()}).status, 0);
  EXPECT_THAT(rows("merged"), ElementsAre("id score late", "submission_1 15 0", "submission_2 17 1"));
}

TEST_F(Late, AFaultyPolicyNamesItsLine) {
  hand_in({"a"});
  folder.write("lab.yaml", late_lab + "late: {per-day: -10%}\n");
  EXPECT_THAT(grade(), HasSubstr("lab.yaml:4: 'per-day' is what is taken off"));
  folder.write("lab.yaml", "viva: 1\ncases: [{name: greets, transcript: hello}]\n" + late_policy);
  EXPECT_THAT(grade(), HasSubstr("lab.yaml:3: 'late' is counted from 'due'"));
}

}  // namespace
}  // namespace viva::test
