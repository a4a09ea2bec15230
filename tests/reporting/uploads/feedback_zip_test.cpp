#include "reporting/uploads/feedback_zip.hpp"

#include <gmock/gmock.h>

#include "reading/courses/course_system.hpp"
#include "reading/courses/roster_table.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;

SubmissionResult commented_result() {
  return {.id = "310",
          .cases = {{.heading = {.name = "shown"}, .verdict = {{FindingKind::passed}, ""}},
                    {.heading = {.name = "secret", .points = 7, .visible = Visibility::never},
                     .verdict = {{FindingKind::passed}, ""}}},
          .overridden = 6.5,
          .comment = "Well done."};
}

FileSet unzipped(const std::string& zip) {
  FileSet files;
  ArchiveReader reader = ArchiveReader::of_bytes(zip);
  while (const auto entry = reader.next()) files[entry->path] = reader.content(megabyte).value_or("");
  return files;
}

FileSet feedback_for(const std::vector<std::string>& download, const std::optional<Roster>& roster = std::nullopt) {
  std::vector<DownloadEntry> entries;
  entries.reserve(download.size());
  for (const std::string& name : download) entries.push_back({.name = name});
  FeedbackZip zip({read_names(entries).back().student}, roster);
  zip.add(commented_result(), zip.content_for("Lab", commented_result(), false, "the page"));
  return unzipped(zip.finish());
}

TEST(FeedbackZip, CanvasGetsWhatOpensUnderTheNameOfTheStudentsFile) {
  const std::string text =
      feedback_for({"sample_310_901_game.cpp", "sample_310_902_report.pdf"}).at("sample_310_901_game.cpp");
  EXPECT_THAT(text, testing::AllOf(testing::StartsWith("This is your feedback"), HasSubstr("Well done."),
                                   HasSubstr("not shown: 7/7\nScore 6.5/8")));
  EXPECT_THAT(text, testing::Not(HasSubstr("secret")));
  EXPECT_EQ(unzipped(feedback_for({"sample_310_901_game.zip"}).at("sample_310_901_game.zip")),
            (FileSet{{"feedback.html", "the page"}}));
  EXPECT_EQ(feedback_for({"sample_310_901_game.7z"}), FileSet{});
}

TEST(FeedbackZip, AmongMoodlesTeamsAParticipantsNumberWouldReachStrangers) {
  const auto roster_with = [](const std::string& group) {
    return parse_roster("Identifier,Group,Grade,Maximum Grade\nParticipant 310," + group + ",,10\n", "", {});
  };
  EXPECT_EQ(feedback_for({"other"}, roster_with("")).size(), 1U);
  EXPECT_EQ(feedback_for({"other"}, roster_with("Red")), FileSet{});
}

}  // namespace
}  // namespace viva::test
