#include <gmock/gmock.h>
#include <sys/stat.h>

#include "code/repairs/repairs.hpp"
#include "marking/wording/wording.hpp"
#include "reading/intake/class_reader.hpp"
#include "support/checking.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;

TEST(Class, IdsAreNamesLessExtensionsAndNeverCollide) {
  const Folder folder(
      {{"b.cpp", ""}, {"a.py", ""}, {"a.c", ""}, {"first.last/x.c", ""}, {".DS_Store", ""}, {"results/x", ""}});
  std::vector<std::string> ids;
  for (const ClassEntry& entry : list_class(folder.path(), {folder / "results"})) ids.push_back(entry.student.id);
  EXPECT_THAT(ids, ElementsAre("a.c", "a.py", "b", "first.last"));
}

TEST(Submission, LinksOutAndSpecialFilesAreLeftOutAndNoted) {
  const Folder folder({{"secret", "x"}, {"work/a.c", "a"}, {"work/.git/HEAD", ""}});
  fs::create_symlink(folder / "secret", folder / "work/out.h");
  fs::create_symlink("a.c", folder / "work/in.h");
  fs::create_directory_symlink(".", folder / "work/loop");
  ::mkfifo((folder / "work/pipe").c_str(), 0600);
  const Submission read = read_submission(folder / "work", {});
  EXPECT_THAT(read.files, ElementsAre(Key("a.c"), Key("in.h")));
  EXPECT_THAT(word(read.notes), ElementsAre(HasSubstr("loop"), HasSubstr("out.h"), HasSubstr("pipe")));
  EXPECT_THAT(list_class(folder / "work", {}).at(3).read({}).refusal, HasSubstr("link"));
}

TEST(Submission, TheLabInsideItIsLeftOutAndPatternsPickTheWork) {
  const Folder folder({{"lab/solution.c", ""}, {"week1/a.c", ""}, {"week2/b.c", ""}, {"week2/b.txt", ""}});
  EXPECT_THAT(read_submission(folder.path(), {.excluded = {folder / "lab/"}}).files,
              ElementsAre(Key("week1/a.c"), Key("week2/b.c"), Key("week2/b.txt")));
  EXPECT_THAT(read_submission(folder.path(), {.wanted = {"week2/"}}).files,
              ElementsAre(Key("week2/b.c"), Key("week2/b.txt")));
  EXPECT_THAT(read_submission(folder.path(), {.wanted = {"Week2/*.c"}}).files, ElementsAre(Key("week2/b.c")));
}

TEST(Submission, OneThatIsTooLargeIsRefusedUnread) {
  const Folder folder(FileSet{{"work/film.mp4", ""}});
  fs::resize_file(folder / "work/film.mp4", 100 * gigabyte);
  EXPECT_THAT(read_submission(folder / "work", {}).refusal, HasSubstr("128 MB"));
}

const Lab required{.required = {{"lab19/nim.js", "report.txt"}}};

TEST(RequiredFile, IsFoundDespiteCaseAndFolders) {
  for (const std::string folder : {"lab19/", "", "Lab19/", "mine/lab19/", "elsewhere/"}) {
    Submission submission{.files = {{folder + "Nim.JS", "code"}, {folder + "lib/x.js", "x"}}};
    EXPECT_FALSE(place_required_files(submission, required)) << folder;
    EXPECT_EQ(submission.files, (FileSet{{"lab19/nim.js", "code"}, {"lab19/lib/x.js", "x"}})) << folder;
    EXPECT_EQ(submission.notes.size(), 1U);
  }
}

TEST(RequiredFile, AHeaderCanStillBeIncludedByItsOldName) {
  Submission submission{.files = {{"box.h", "struct Box;"}, {"box.cpp", "#include \"box.h\""}}};
  EXPECT_FALSE(place_required_files(submission, {.required = {{"box.hpp"}}}));
  EXPECT_EQ(submission.files.at("box.hpp"), "struct Box;");
  EXPECT_EQ(submission.files.at("box.h"), "#include \"box.hpp\"\n");
}

TEST(RequiredFile, AMissingOneSaysWhatWasFoundInstead) {
  Submission other{.files = {{"nimm.txt", ""}}};
  const auto missing = place_required_files(other, required);
  EXPECT_EQ(brief(verdict_on(*missing)), "blocked missing-file");
  EXPECT_EQ(word(*missing), "The file lab19/nim.js is missing. The submission holds nimm.txt.");
  Submission partner{.files = {{"lab19/Report.txt", ""}}};
  EXPECT_EQ(brief(verdict_on(*place_required_files(partner, required))), "review");
  Submission two{.files = {{"a/nim.js", "1"}, {"b/nim.js", "2"}}};
  EXPECT_EQ(brief(verdict_on(*place_required_files(two, required))), "review");
}

}  // namespace
}  // namespace viva::test
