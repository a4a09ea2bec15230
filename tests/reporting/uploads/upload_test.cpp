#include "reporting/uploads/upload.hpp"

#include <gmock/gmock.h>

#include "base/text/encodings.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "reading/courses/roster_table.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;

SubmissionResult marked(const std::string& id, Outcome second_case) {
  const Verdict pass({FindingKind::passed}, "");
  Verdict second = pass;
  second.outcome = second_case;
  return {.id = id,
          .cases = {{.heading = {.name = "first", .points = 2}, .verdict = pass},
                    {.heading = {.name = "a<b\\"}, .verdict = second}}};
}

Upload upload_for(const std::string& sheet, const Result& result, const std::vector<Student>& students = {},
                  const RosterHints& hints = {}) {
  return prepare_upload(
      parse_roster(read_roster_text(Folder(FileSet{{"roster.csv", sheet}}) / "roster.csv"), "roster.csv", hints),
      students, result);
}

std::string error_of(const std::string& sheet) {
  try {
    return upload_for(sheet, {}).csv;
  } catch (const FileError& error) {
    return error.what();
  }
}

const Result three{
    .submissions = {marked("11", Outcome::fail), marked("12", Outcome::review), marked("99", Outcome::pass)}};

const std::string worksheet =
    "Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\n"
    "Participant 11,Sample É,,100.00,-,Good start\n"
    "Participant 12,Sample B,40.00,100.00,\"Monday, 1 April\",Keep this\n"
    "Participant 13,Sample C,,100.00,-,\n";
const std::string filled_in =
    "\uFEFFIdentifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\r\n"
    "Participant 11,Sample É,66.67,100.00,-,\"Good start<br>Marked with Viva: 2/3.<br>Not passed: a&lt;b&#92;.\"\r\n"
    "Participant 12,Sample B,40.00,100.00,\"Monday, 1 April\",Keep this\r\n"
    "Participant 13,Sample C,,100.00,-,\r\n";

TEST(Moodle, OnlyFinishedGradesAndCommentsChange) {
  const Upload upload = upload_for(worksheet, three);
  EXPECT_EQ(upload.csv, filled_in);
  EXPECT_THAT(upload.remarks, testing::ContainsRegex("no submission.*\n    Sample C \\(13\\)"));
  EXPECT_THAT(upload.remarks, testing::ContainsRegex("still open.*\n    Sample B \\(12\\)"));
  EXPECT_THAT(upload.remarks, testing::ContainsRegex("not in the roster.*\n    99"));
}

TEST(Moodle, AWorksheetThatHoldsAnEarlierUploadComesOutTheSame) {
  EXPECT_EQ(upload_for(filled_in, three).csv, filled_in);
}

TEST(Moodle, TheWorksheetIsReadHoweverItWasSaved) {
  const std::string semicolons = replace_all(replace_all(worksheet, ",", ";"), "Monday; 1", "Monday, 1");
  for (const std::string& saved :
       {"\uFEFF" + worksheet, encode_like(worksheet, std::string("\xFF\xFE\r\0\n\0", 6)), semicolons,
        "sep=;\n" + semicolons, replace_all(semicolons, ";", "\t"), replace_all(worksheet, "É", "\xC9"),
        replace_all(semicolons, ";", "; "),
        replace_all(worksheet, "comments\n", "comments\n,,points,,,\n") + "Total,,40,,,\n",
        "Lab 3, marks\n\n" + replace_all(worksheet, "\nParticipant 12", "\n,,,,,\n\nParticipant 12"),
        replace_all(replace_all(worksheet, "Identifier", "IDENTIFIER"), ",Grade,", ", grade ,")}) {
    EXPECT_EQ(upload_for(saved, three).csv, filled_in) << saved;
  }
}

TEST(Moodle, ATranslatedWorksheetKeepsItsDecimalComma) {
  EXPECT_EQ(upload_for("ID;Vollständiger Name;Bewertung;Bestwertung\nTeilnehmer/in11;Sample A;;10,00\n", three).csv,
            "\uFEFFID,Vollständiger Name,Bewertung,Bestwertung\r\nTeilnehmer/in11,Sample A,\"6,67\",\"10,00\"\r\n");
}

TEST(Moodle, ItalianDutchAndPortugueseWorksheetsAreKnown) {
  for (const std::string header : {"Identificativo,Nome,Valutazione,Valutazione massima,Commenti",
                                   "Identificatie,Volledige naam,Cijfer,Maximaal cijfer,Feedback tekstvak",
                                   "Identificador,Nome completo,Avaliação,Nota máxima,Comentários de feedback"}) {
    EXPECT_THAT(upload_for(header + "\nPartecipante99,Sample A,,\"6,00\",\n", three).csv,
                HasSubstr("Partecipante99,Sample A,6,\"6,00\",Marked with Viva: 3/3."))
        << header;
  }
}

TEST(Moodle, TheInstructorsCommentsStillReadTheSameAsHtml) {
  const std::string csv =
      upload_for(replace_all(replace_all(worksheet, "Good start", "Use set<int>"), "Keep this", "a & <b>"), three).csv;
  EXPECT_THAT(csv, testing::AllOf(HasSubstr("Use set&lt;int&gt;<br>Marked"), HasSubstr("a &amp; &lt;b&gt;")));
  EXPECT_EQ(upload_for(csv, three).csv, csv);
}

TEST(Moodle, PhpReadsTheUploadCellForCell) {
  const Upload upload = upload_for(
      R"csv(Identifier,Online text,Grade,Maximum Grade,Feedback comments
Participant 11,"print(""\""a\"", b"")",,3,"say \""b\"""
Participant 12,"a\n, C:\",,3,
Participant 99,,,3,
)csv",
      three);
  const Finished read =
      run({"php", "-r", R"(while ($row = fgetcsv(STDIN, 0, ",", "\"", "\\")) echo implode("|", $row), "\n";)"},
          {.input = upload.csv});
  EXPECT_EQ(read.out + read.err,
            "\uFEFF"
            R"csv(Identifier|Online text|Grade|Maximum Grade|Feedback comments
Participant 11|print("&#92;"a&#92;", b")|2|3|say &#92;"b&#92;"<br>Marked with Viva: 2/3.<br>Not passed: a&lt;b&#92;.
Participant 12|a\n, C:&#92;||3|
Participant 99||3|3|Marked with Viva: 3/3.
)csv");
}

TEST(Moodle, UnknownHeadersAreSettledByTheOptionThatTheMessageNames) {
  const std::string sheet = "Tunniste,Arvosana,Korkein\nOsallistuja 11,,3\n";
  EXPECT_THAT(error_of(sheet), HasSubstr("--column id=HEADER"));
  EXPECT_THAT(upload_for(sheet, three, {}, {.columns = {"id=Tunniste", "grade=Arvosana", "maximum=Korkein"}}).csv,
              HasSubstr("Osallistuja 11,2,3"));
}

TEST(Moodle, WhatIsAmbiguousOrBrokenNamesItsLine) {
  EXPECT_THAT(error_of(replace_all(worksheet, "100.00", "1.000")),
              testing::ContainsRegex("roster.csv:2: .*--max-grade"));
  EXPECT_THAT(error_of("Identifier,Grade,Scale\nParticipant 11,,Good\n"),
              testing::ContainsRegex("roster.csv:1: .*--max-grade"));
  EXPECT_THAT(error_of("Identifier,Arvosana\nParticipant 11,\n"), HasSubstr("--column grade=HEADER"));
  EXPECT_THAT(error_of(replace_all(worksheet, " 13", " 11")),
              HasSubstr("roster.csv:4: the id 11 already stands on line 2"));
  EXPECT_THAT(error_of(replace_all(worksheet, "April\"", "April")), HasSubstr("roster.csv:3: a quote"));
  EXPECT_THAT(error_of(replace_all(worksheet, "\"", "")), HasSubstr("roster.csv:3: this row has 7 cells"));
  EXPECT_THAT(error_of("PK\3\4"), HasSubstr("Save it as CSV"));
}

TEST(Moodle, ATeamIsJoinedByItsGroupEvenWhenItsNumberIsAParticipants) {
  const std::string sheet =
      "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 11,Sample A,Team B,,3\n"
      "Participant 21,Sample B,Team_A,,3\nParticipant 22,Sample C,Team_A,,3\n";
  EXPECT_THAT(
      upload_for(sheet, three, {{.id = "11", .name = "Team A"}}).csv,
      HasSubstr(
          "11,Sample A,Team B,,3\r\nParticipant 21,Sample B,Team_A,2,3\r\nParticipant 22,Sample C,Team_A,2,3\r\n"));
}

/// The grade of each student's row, as "21=2 22=".
std::string grades_in(const Upload& upload) {
  return join(Regex(R"(Participant (\d+=[\d.]*))")
                  .all_captures(Regex(R"((Participant \d+),[^,]*,[^,]*,)").replace_all(upload.csv, "\\1=")),
              " ");
}

Upload team_upload(const std::string& rows, const std::string& name_of_11) {
  return upload_for("Identifier,Full name,Group,Grade,Maximum Grade\n" + rows,
                    {.submissions = {marked("11", Outcome::fail)}},
                    {{.id = "11", .name = name_of_11, .system = "Moodle"}});
}

TEST(Moodle, ATeamIsKnownByTheNameThatMoodleMakesOfItsGroups) {
  for (const auto& [group, folder] :
       {std::pair{"Q&A", "Qamp;A"}, {"Q&A", "QA"}, {"Week 3/4: É", "Week 34 É"}, {"Sample's team", "Samples team"}}) {
    const std::string rows =
        std::string("Participant 11,Sample A,Other,,3\nParticipant 21,Sample B,") + group + ",,3\n";
    EXPECT_EQ(grades_in(team_upload(rows, folder)), "11= 21=2") << folder;
  }
}

TEST(Moodle, ATeamsMarkNeverGoesToAStrangerWithItsNumber) {
  const std::string rows =
      "Participant 11,Sample A,Red,,3\nParticipant 21,Sample B,A/B,,3\nParticipant 22,Sample C,AB,,3\n";
  for (const char* doubtful : {"Sample team", "AB"}) {
    const Upload upload = team_upload(rows, doubtful);
    EXPECT_EQ(grades_in(upload), "11= 21= 22=") << doubtful;
    EXPECT_THAT(upload.remarks, HasSubstr("Graded, but not uploaded."));
  }
  EXPECT_EQ(grades_in(team_upload("Participant 11,Sample A,,,3\n", "Blue")), "11=");
}

TEST(Moodle, ANumberCountsWhereTheNameAgreesOrIsHidden) {
  for (const char* name : {"Red-Sample A", "Red-Participant", "A Sample", "Participant"})
    EXPECT_EQ(grades_in(team_upload("Participant 11,Sample A,Red,,3\n", name)), "11=2") << name;
  EXPECT_EQ(grades_in(team_upload("Participant 11,O'Sample,,,3\n", "OSample user7")), "11=2");
}

TEST(Moodle, ExtraCreditIsCutAtTheMaximumAndHiddenCasesAreNotNamed) {
  Result result{.submissions = {marked("11", Outcome::pass), marked("12", Outcome::fail)}};
  result.submissions[0].cases[1].heading.extra_credit = true;
  result.submissions[1].cases[1].heading.visible = Visibility::never;
  const Upload upload = upload_for(worksheet, result);
  EXPECT_THAT(upload.csv, testing::AllOf(HasSubstr("Sample É,100,"), testing::Not(HasSubstr("a&lt;b"))));
  EXPECT_THAT(upload.remarks, HasSubstr("Extra credit was cut off"));
}

TEST(Canvas, GetsOneAssignmentAndOnlyTheMarkedStudents) {
  const std::string gradebook =
      "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Sticks (8),Final Score\n"
      "    Points Possible,,,,,5.00,30.00,(read only)\n"
      "\"A, Sample\",11,s1,a,One,4,,80\n\"B, Sample\",12,s2,b,One,3,9,70\n";
  const std::string expected =
      "Student,ID,SIS User ID,SIS Login ID,Section,Sticks (8)\r\nPoints Possible,,,,,30.00\r\n\"A, "
      "Sample\",11,s1,a,One,20\r\n";
  EXPECT_THAT(error_of(gradebook), HasSubstr("--column grade=HEADER. There are 'Quiz (7)' and 'Sticks (8)'"));
  EXPECT_EQ(upload_for(gradebook, three, {}, {.lab_title = "sticks"}).csv, expected);
  EXPECT_EQ(
      upload_for("sticks (8),section,id,student\n30,,,Points Possible\n,One,11.0,Sample A\n9,,,Total\n", three).csv,
      "Student,ID,Section,sticks (8)\r\nPoints Possible,,,30\r\nSample A,11,One,20\r\n");
  EXPECT_THAT(upload_for("Student,ID,Section,Sticks (8)\nSample A,11,One,\n", three).remarks, HasSubstr("not scaled"));
  EXPECT_EQ(upload_for("Student,ID,Section,Sticks (8)\nSample A,11,One,EX\n", three).csv,
            "Student,ID,Section,Sticks (8)\r\n");
  EXPECT_EQ(upload_for(gradebook, three, {}, {.columns = {"grade=Sticks (8)"}}).csv, expected);
}

TEST(Canvas, AnonymousWorkIsNotUploadedAndTheRunSaysWhy) {
  const Upload upload =
      upload_for("Student,ID,Section,Sticks (8)\nSample A,11,One,\n", three, {{.id = "11", .system = "Canvas"}});
  EXPECT_THAT(upload.remarks, testing::AllOf(HasSubstr("holds 0 marks"), HasSubstr("graded anonymously"),
                                             testing::Not(HasSubstr("same-as"))));
}

TEST(Canvas, AGroupsMarkReachesEveryMemberOrTheRunSaysWhyNot) {
  const std::vector<Student> students{{.id = "11", .name = "team_2", .system = "Canvas"},
                                      {.id = "99", .name = "dsample", .system = "Canvas"}};
  const std::string gradebook =
      "Student,ID,Section,Sticks (8),Group\n\"A, Sample\",11,One,,Team 2\n\"B, Sample\",21,One,,Team 2\n"
      "\"C, Sample\",22,One,,Team 3\n\"D, Sample\",99,One,,Team 3\n";
  const Upload joined = upload_for(gradebook, three, students);
  EXPECT_EQ(joined.csv,
            "Student,ID,Section,Sticks (8)\r\n\"A, Sample\",11,One,2\r\n\"B, Sample\",21,One,2\r\n"
            "\"D, Sample\",99,One,3\r\n");
  EXPECT_THAT(joined.remarks, testing::Not(HasSubstr("seem to be groups")));
  EXPECT_THAT(upload_for(replace_all(gradebook, "Group", "Other"), three, students).remarks,
              testing::AllOf(HasSubstr("holds 2 marks"), HasSubstr("seem to be groups"), HasSubstr("\n    11\n")));
}

TEST(Canvas, ItsIdsAreNotTakenForMoodles) {
  EXPECT_THAT(upload_for(worksheet, three, {{.id = "11", .name = "sample", .system = "Canvas"}}).remarks,
              testing::AllOf(HasSubstr("holds 0 marks"), HasSubstr("is Canvas's and the roster Moodle's")));
}

TEST(Blackboard, GetsOneColumnInQuotesAndOnlyTheMarkedStudents) {
  const std::string gradebook =
      "Last Name\tFirst Name\tUsername\tStudent ID\tTotal [Total Pts: up to 30 Score] |5\tSticks [Total Pts: 30 Score] "
      "|6\n"
      "A\tSample\t11\t7001\t\tNeeds Grading\nB\tSample\t12\t7002\t4\t4\nC\tSample\tsamplec\t99\t\t\n";
  EXPECT_EQ(upload_for(gradebook, three).csv, R"("Last Name","First Name","Username","Sticks [Total Pts: 30 Score] |6")"
                                              "\r\n"
                                              R"("A","Sample","11","20")"
                                              "\r\n"
                                              R"("C","Sample","samplec","30")"
                                              "\r\n");
}

TEST(Brightspace, JoinsOnlyNamesThatAreExactAndUnique) {
  const std::string grades =
      "OrgDefinedId,Username,Last Name,First Name,Sticks Points Grade <Numeric MaxPoints:15 Weight:10>,End-of-Line "
      "Indicator\n"
      "#7001,#one,A,Sample,,#\n#7002,#two,B,Sample,,#\n#7003,#three,B,Sample,,#\n#11,#four,C,Sample,,#\n";
  const auto upload_of = [&](const std::string& name) {
    return upload_for(grades, {.submissions = {marked("11", Outcome::fail)}},
                      {{.id = "11", .name = name, .system = "Brightspace"}});
  };
  const std::string header =
      "\uFEFFOrgDefinedId,Username,Sticks Points Grade <Numeric MaxPoints:15 Weight:10>,End-of-Line Indicator\r\n";
  EXPECT_EQ(upload_of("Sample A").csv, header + "#7001,#one,10,#\r\n");
  EXPECT_EQ(upload_of("three B, Sample").csv, header + "#7003,#three,10,#\r\n");
  for (const char* doubtful : {"Sample B", "Sample"}) {
    EXPECT_EQ(upload_of(doubtful).csv, header);
    EXPECT_THAT(upload_of(doubtful).remarks, HasSubstr("Graded, but not uploaded. Only names"));
  }
}

TEST(PlainRoster, AGradeThatChangesIsListed) {
  const auto remarks_with = [](const std::string& grade) {
    return upload_for("id;grade\n11;" + grade + "\n", three).remarks;
  };
  EXPECT_THAT(remarks_with("1,50"), HasSubstr("changes a grade that the roster already has:\n    11: 1,50 → 2\n"));
  EXPECT_THAT(remarks_with("B+"), HasSubstr("11: B+ → 2"));
  for (const char* same : {"", "2.00", "-", "N/A"}) EXPECT_THAT(remarks_with(same), testing::Not(HasSubstr("changes")));
}

TEST(PlainRoster, OfTwoColumnsForTheMarkOneMustBeNamed) {
  const std::string sheet = "id,Score,Grade\n11,,\n";
  EXPECT_THAT(error_of(sheet),
              HasSubstr("roster.csv:1: both 'Grade' and 'Score' could take the mark. Name one with --column"));
  EXPECT_THAT(upload_for(sheet, three, {}, {.columns = {"grade=Score"}}).csv, HasSubstr("11,2,\r"));
  EXPECT_THAT(upload_for("id,Note,Grade\n11,ill,\n", three).csv, HasSubstr("11,ill,2\r"));
}

TEST(PlainRoster, GetsAScoreColumnAndFindsPartners) {
  EXPECT_EQ(upload_for("name,SID\nSample A,11\nSample B,p2\n", three, {{.id = "11", .other_ids = {"P2"}}}).csv,
            "\uFEFFname,SID,score\r\nSample A,11,2\r\nSample B,p2,2\r\n");
}

}  // namespace
}  // namespace viva::test
