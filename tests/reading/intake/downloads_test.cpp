#include <gmock/gmock.h>

#include "base/text/strings.hpp"
#include "marking/wording/wording.hpp"
#include "reading/intake/class_reader.hpp"
#include "support/archives.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;

/// "id|name|file,file" for each submission.
std::vector<std::string> outline(const fs::path& path, const IntakeRules& rules = {}) {
  std::vector<std::string> lines;
  for (const ClassEntry& entry : list_class(path, {})) {
    const Submission submission = entry.read(rules);
    std::vector<std::string> names;
    for (const auto& [name, content] : submission.files) names.push_back(name);
    lines.push_back(entry.student.id + "|" + entry.student.name + "|" + join(names, ",") + submission.refusal);
  }
  return lines;
}

/// The same, and it must not matter whether the download is unzipped.
std::vector<std::string> outline_of(const FileSet& download, const IntakeRules& rules = {}) {
  const Folder zipped(FileSet{{"class.zip", zip_of(download)}});
  auto lines = outline(zipped / "class.zip", rules);
  EXPECT_EQ(outline(Folder(download).path(), rules), lines);
  return lines;
}

Submission submission_of(const std::string& name, const std::string& archive) {
  return read_submission(Folder(FileSet{{name, archive}}) / name, {});
}

TEST(Download, MoodlesFormsAreJoinedOnTheParticipantNumber) {
  EXPECT_THAT(
      outline_of({{"Sample É_11_assignsubmission_file/sub/a.cpp", ""},
                  {"Sample É_11_assignsubmission_onlinetext/onlinetext.html", ""},
                  {"Sample É_12_assignsubmission_file_/a.cpp", ""},
                  {"Sample C_13_assignsubmission_file_my_game.cpp", ""},
                  {"Sample C_13_assignsubmission_file_my_game.h", ""},
                  {"Default group_assignsubmission_file/a.cpp", ""},
                  {"stray.txt", ""}}),
      ElementsAre("11|Sample É|onlinetext.html,sub/a.cpp", "12|Sample É|a.cpp", "13|Sample C|my_game.cpp,my_game.h",
                  "Default group|Default group|a.cpp", "stray||stray.txt"));
}

TEST(Download, CanvasFilesAreGatheredAndGetTheirNamesBack) {
  const FileSet download{{"samplea_LATE_31_901_Game-1.java", ""},
                         {"samplea_LATE_31_902_lab_2_notes.txt", ""},
                         {"sample_b_32_903_a.c", ""},
                         {"samplec_33_text.html", ""},
                         {"anon_Xy7z9_904_a-2.c", ""}};
  EXPECT_THAT(outline_of(download), ElementsAre("31|samplea|Game.java,lab_2_notes.txt", "32|sample_b|a.c",
                                                "33|samplec|text.html", "Xy7z9||a.c"));
  EXPECT_THAT(outline_of(download, {.expected_names = {"a-2.c"}}).back(), "Xy7z9||a-2.c");
}

TEST(Download, CanvasFilesThatDifferByANumberAreAllKept) {
  EXPECT_THAT(outline_of({{"samplea_310_901_part-1.c", ""},
                          {"samplea_310_902_part-2.c", ""},
                          {"sampleb_320_903_a.c", ""},
                          {"sampleb_320_904_a-1.c", ""}}),
              ElementsAre("310|samplea|part-1.c,part-2.c", "320|sampleb|a-1.c,a.c"));
}

TEST(Download, CanvasNamesMayHoldNumbersAndCombiningMarks) {
  EXPECT_THAT(outline_of({{"team_2_4001_880001_a.c", ""},
                          {"team_101_LATE_4002_880002_a.c", ""},
                          {"team_303_4003_880003_a.c", ""},
                          {"नमूना_4004_880004_2030_10_a.c", ""},
                          {"ตัวอย่าง_4005_880005_a.c", ""},
                          {"samplex\u0301_4006_880006_a.c", ""},
                          {"team_7_4007_text.html", ""}}),
              ElementsAre("4001|team_2|a.c", "4002|team_101|a.c", "4003|team_303|a.c", "4004|नमूना|2030_10_a.c",
                          "4005|ตัวอย่าง|a.c", "4006|samplex\u0301|a.c", "4007|team_7|text.html"));
  EXPECT_THAT(outline_of({{"team_1_4001_880001_a.c", ""}, {"team_2_4002_880002_a.c", ""}}),
              ElementsAre("4001|team_1|a.c", "4002|team_2|a.c"));
}

TEST(Download, PlainNamesThatLookLikeCanvasStayApart) {
  for (const auto& [one, other] : {std::pair{"a_1_2_x.c", "b_1_2_x.c"},
                                   {"cs_101_5001_x.c", "cs_101_5002_x.c"},
                                   {"week_3_5001_x.c", "week_3_5002_y.c"}})
    EXPECT_THAT(outline_of({{one, ""}, {other, ""}}),
                ElementsAre(HasSubstr(std::string("||") + one), HasSubstr(std::string("||") + other)));
}

TEST(Download, BlackboardGivesEachUsersLatestAttemptWithoutItsReceipt) {
  const FileSet download{
      {"Week_1_s_a_attempt_2030-01-02-09-00-00.txt", "Naam: Sample A (s_a)\r\n"},
      {"Week_1_s_a_attempt_2030-01-02-09-00-00_new_one.c", ""},
      {"Week_1_s_a_attempt_2030-01-01-23-00-00_old.c", ""},
      {"Week_1_s_b_attempt_2030-01-01-10-00-00_a.c", ""},
      {"Week_1_s_c_attempt_2030-01-01-10-00-00.txt", "Name: Sample C (s_c)\nSubmission Field: print(1)"}};
  EXPECT_THAT(outline_of(download), ElementsAre("b||a.c", "s_a|Sample A|new_one.c", "s_c|Sample C|receipt.txt"));
  const Folder folder(download);
  const auto entries = list_class(folder.path(), {});
  EXPECT_THAT(entries.at(0).student.other_ids, testing::Contains("s_b"));
  EXPECT_THAT(word(entries.at(1).read({}).notes), ElementsAre(HasSubstr("only the latest attempt counts")));
  EXPECT_THAT(outline_of({{"Week_1_7001_attempt_2030-01-01-10-00-00_a.c", ""},
                          {"Week_1_7002_attempt_2030-01-01-10-00-00_a.c", ""}}),
              ElementsAre("7001||a.c", "7002||a.c"));
}

TEST(Download, BrightspaceGivesEachUsersLatestAttempt) {
  const FileSet download{{"41-9 - Sample A - Oct 4, 2030 1205 AM/night.c", ""},
                         {"41-9 - Sample A - Oct 4, 2030 105 PM/last.c", ""},
                         {"41-9 - Sample A - Oct 4, 2030 1230 PM/noon.c", ""},
                         {"41-9 - Sample A - Sep 30, 2030 1159 PM/first.c", ""},
                         {"42-9 - Sample B - Oct 4, 2030 915 AM - my - game.c", ""},
                         {"42-9 - Sample B - Oct 4, 2030 915 AM - game.h", ""},
                         {"index.html", ""}};
  EXPECT_THAT(outline_of(download), ElementsAre("41|Sample A|last.c", "42|Sample B|game.h,my - game.c"));
  EXPECT_EQ(list_class(Folder(download).path(), {}).at(0).student.feedback_file,
            "41-9 - Sample A - Oct 4, 2030 105 PM/feedback.html");
  EXPECT_THAT(
      outline_of({{"41-9 - Sample A - Oct 4, 2030 105 PM/a.c", ""}, {"41-9 - Sample A - Oct 4, 2030 105 PM/b.c", ""}}),
      ElementsAre("41|Sample A|a.c,b.c"));
}

TEST(Download, GradescopesExportTakesIdsFromItsMetadata) {
  const std::string metadata =
      "---\nsubmission_7:\n  :submitters:\n  - :name: Sample A\n    :sid: '0042'\n    :email: a@example.org\n"
      "  - :name: Sample B\n    :sid: 43\n  :created_at: &1 2030-01-01 10:00:00 Z\n  :history:\n  - :name: other\n"
      "submission_8:\n  :submitters:\n  - :name: Sample C\n    :sid: \n";
  const FileSet download{{"assignment_5_export/submission_metadata.yml", metadata},
                         {"assignment_5_export/submission_7/a.c", ""},
                         {"assignment_5_export/submission_8/a.c", ""}};
  EXPECT_THAT(outline_of(download), ElementsAre("0042|Sample A, Sample B|a.c", "submission_8|Sample C|a.c"));
  EXPECT_THAT(list_class(Folder(download).path(), {}).at(0).student.other_ids,
              ElementsAre("0042", "a@example.org", "43"));
}

TEST(Download, ClonedRepositoriesAndAZippedFolderWork) {
  EXPECT_THAT(outline_of({{"lab-a/.git/HEAD", ""}, {"lab-a/a.c", ""}, {"lab-b/.git/HEAD", ""}}),
              ElementsAre("lab-a||a.c", "lab-b||"));
  const Folder folder(FileSet{
      {"class.tar.gz", archive_of({{"class/a.c", ""}, {"class/b/x.c", ""}, {"__MACOSX/class/._a.c", ""}}, "gnutar")}});
  EXPECT_THAT(outline(folder / "class.tar.gz"), ElementsAre("a||a.c", "b||x.c"));
}

TEST(Archives, ZipSevenZipAndTarAreUnpackedAlsoInsideEachOther) {
  const FileSet work{{"día uno/a.c", "code"}};
  for (const auto& [name, bytes] :
       FileSet{{"w.ZIP", zip_of(work)}, {"w.7z", archive_of(work, "7zip")}, {"w.tar.gz", archive_of(work, "gnutar")}}) {
    EXPECT_EQ(submission_of(name, bytes).files, (FileSet{{"w/día uno/a.c", "code"}})) << name;
    EXPECT_THAT(submission_of("o.zip", zip_of({{name, bytes}, {"__MACOSX/._w", ""}})).files,
                ElementsAre(Key("o/w/día uno/a.c")))
        << name;
  }
}

TEST(Archives, NamesFromWindowsAreRead) {
  const std::string zip = archive_by("with zipfile.ZipFile(out, 'w') as z: z.writestr('src\\\\cafX.c', 'code')");
  EXPECT_THAT(submission_of("w.zip", replace_all(zip, "cafX", "caf\x82")).files, ElementsAre(Key("w/src/café.c")));
}

TEST(Archives, APythonEnvironmentIsLeftOut) {
  const Submission submission = submission_of(
      "w.zip", archive_by("with zipfile.ZipFile(out, 'w') as z:\n"
                          "  for n in ['venv/a.py', 'venv/bin/activate_this.py', "
                          "'env/lib/python3.11/site-packages/six.py']: z.writestr(n, '')\n"
                          "  for n in ['venv/bin/python', 'env/bin/python3.11', 'env/lib64']:\n"
                          "    i = zipfile.ZipInfo(n); i.external_attr = 0o120777 << 16; z.writestr(i, 'x')"));
  EXPECT_THAT(submission.files, ElementsAre(Key("w/venv/a.py")));
  EXPECT_THAT(word(submission.notes), testing::Contains(HasSubstr("site-packages was left out")));
}

TEST(Archives, WhatIsHostileOrBrokenIsRefusedWithItsCause) {
  const auto zip = [](const std::string& body) {
    return archive_by("with zipfile.ZipFile(out, 'w', zipfile.ZIP_DEFLATED) as z:\n  " + body);
  };
  const auto tar = [](const std::string& type) {
    return archive_by(
        "with tarfile.open(fileobj=out, mode='w') as t:\n  i = tarfile.TarInfo('a.c'); i.type = tarfile." + type +
        "; i.linkname = 'x'; t.addfile(i)");
  };
  std::string nested = zip_of({{"a.c", ""}});
  for (int depth = 1; depth < 3; ++depth) nested = zip_of({{"n.zip", nested}});
  EXPECT_EQ(submission_of("w.zip", nested).refusal, "");
  const std::vector<std::pair<std::string, std::string>> refused{
      {zip("z.writestr('../a.c', '')"), "leads out"},
      {zip("z.writestr('/a.c', '')"), "leads out"},
      {tar("SYMTYPE"), "link"},
      {tar("LNKTYPE"), "link"},
      {zip("z.writestr('big', bytes(129 << 20), compresslevel=1)"), "128 MB"},
      {zip("for n in range(10001): z.writestr(str(n), '')"), "10000"},
      {zip("z.writestr('d/' * 40 + 'a.c', '')"), "too long"},
      {zip_of({{"n.zip", nested}}), "nested"},
      {replace_all(zip("z.writestr('a.c', 'code')"), std::string("\x14\0\0\0\x08", 5),
                   std::string("\x14\0\0\0\x09", 5)),
       "deflation-64"},
      {"not an archive", "cannot be unpacked"},
  };
  for (const auto& [bytes, cause] : refused) {
    const Submission submission = submission_of("w.zip", bytes);
    EXPECT_THAT(submission.refusal, HasSubstr(cause));
    EXPECT_TRUE(submission.files.empty());
  }
}

TEST(Archives, ARefusalTouchesOnlyItsOwnSubmission) {
  const Folder folder(FileSet{{"class.zip", archive_by("with zipfile.ZipFile(out, 'w') as z:\n  for n in ['a/../../x', "
                                                       "'a/a.c', 'b/a.c', '../c']: z.writestr(n, '')")}});
  EXPECT_THAT(outline(folder / "class.zip"),
              testing::UnorderedElementsAre(HasSubstr("../c leads out"), HasSubstr("a||The path"), "b||a.c"));
}

}  // namespace
}  // namespace viva::test
