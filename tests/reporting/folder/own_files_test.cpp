#include <gmock/gmock.h>

#include "base/text/strings.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;

class UsersFiles : public testing::Test {
 protected:
  Finished viva(const std::string& arguments) const {
    const auto words = split(arguments, ' ');
    return run_viva({words.begin(), words.end()}, {.folder = folder.path()});
  }

  const std::string grade = "grade lab.yaml class --out out";
  const Folder folder{{{"lab.yaml", "viva: 1\ncases: [{name: greets, transcript: Hello}]\n"},
                       {"roster.csv", "Identifier,Grade,Maximum Grade\nParticipant 1,,10\n"},
                       {"work", "#!/bin/sh\necho Hello\n"},
                       {"class/Sample_1_assignsubmission_file/work", "#!/bin/sh\necho Hello\n"}}};
};

TEST_F(UsersFiles, OneThatStandsInTheWayStopsTheRunBeforeItStarts) {
  for (const std::string name : {"grades.csv", "index.html", "feedback/1.html", "feedback", "pages/main.js",
                                 "pages/students-7.js", "upload/grades.csv", "upload/feedback.zip"}) {
    fs::remove_all(folder / "out");
    folder.write("out/" + name, "mine");
    const Finished refused = viva(grade + " --roster roster.csv");
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("would replace " + name + ", which Viva did not write"));
    EXPECT_EQ(folder.read("out/" + name), "mine");
    EXPECT_EQ(std::ranges::distance(fs::directory_iterator(folder / "out")), 1) << name;
  }
}

TEST_F(UsersFiles, TheOthersOutliveEveryRun) {
  FileSet mine{{"feedback/notes.html", "mine"},
               {"pages/site.js", "mine"},
               {"pages/site.css", "mine"},
               {"upload/grades.csv", "\uFEFFmine\r\n"},
               {"shard.jsonl", "mine"}};
  for (const auto& [name, content] : mine) folder.write("out/" + name, content);
  ASSERT_EQ(viva(grade).status, 0);
  folder.write("out/feedback/copy.html", mine["feedback/copy.html"] = folder.read("out/feedback/1.html"));
  ASSERT_EQ(viva(grade).status, 0);
  for (const auto& [name, content] : mine) EXPECT_EQ(folder.read("out/" + name), content) << name;
}

TEST_F(UsersFiles, VivasOwnAreKnownWithoutTheStoreAndGoWhenOutdated) {
  ASSERT_EQ(viva(grade + " --roster roster.csv").status, 0);
  fs::remove_all(folder / "out/.store");
  ASSERT_EQ(viva(grade + " --roster roster.csv").status, 0);
  ASSERT_EQ(viva(grade).status, 0);
  EXPECT_FALSE(fs::exists(folder / "out/upload/grades.csv"));
  folder.write("out/grades.csv", "my own marks");
  EXPECT_THAT(viva(grade).err, HasSubstr("would replace grades.csv"));
}

TEST_F(UsersFiles, AMergeIsAsCareful) {
  ASSERT_EQ(viva("grade lab.yaml class --shard 1/1 --out shard").status, 0);
  folder.write("out/grades.csv", "mine");
  EXPECT_THAT(viva("merge shard --out out").err, HasSubstr("would replace grades.csv"));
}

TEST_F(UsersFiles, TheClassIsNoPlaceForTheResults) {
  EXPECT_THAT(viva("grade lab.yaml class --out ./class/").err, HasSubstr("this is the class itself"));
  EXPECT_EQ(std::ranges::distance(fs::directory_iterator(folder / "class")), 1);
}

TEST_F(UsersFiles, AJunitReportReplacesOnlyAnotherOfVivas) {
  folder.write("theirs.xml", "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n</testsuites>\n");
  for (const std::string name : {"work", "theirs.xml"}) {
    const std::string before = folder.read(name);
    EXPECT_THAT(viva("check lab.yaml work --junit " + name).err, HasSubstr("not a report of Viva's"));
    EXPECT_EQ(folder.read(name), before);
  }
  folder.write("report.xml", "");
  for (int time = 0; time < 2; ++time) EXPECT_EQ(viva("check lab.yaml work --junit report.xml").status, 0);
}

}  // namespace
}  // namespace viva::test
