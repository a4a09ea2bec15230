#include <gmock/gmock.h>

#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;

class CourseRepository : public testing::Test {
 protected:
  void add_lab(const std::string& file, const std::string& word, const std::string& more = "") const {
    course.write(file, "viva: 1\ntitle: " + word + "\n" + more + "cases: [{name: prints, transcript: " + word + "}]\n");
  }

  /// The lab's title and the exit status, or else the error.
  std::string check_in(const std::string& folder, std::vector<std::string> arguments = {}) const {
    arguments.insert(arguments.begin(), "check");
    const Finished finished = run_viva(arguments, {.folder = course / folder});
    return finished.status == 2
               ? finished.err
               : finished.out.substr(0, finished.out.find(':')) + " " + std::to_string(finished.status);
  }

  const Folder course{{{".git/HEAD", ""},
                       {"week1/a.py", "print('one')"},
                       {"week2/b.py", "print('two')"},
                       {"week2/notes/todo.txt", ""},
                       {"other.yaml", "not: a lab"}}};
};

TEST_F(CourseRepository, ItsOnlyLabIsFoundFromAnywhereInIt) {
  add_lab(".viva/second/lab.yaml", "two", "submission: week2/\n");
  for (const char* folder : {"", "week1", "week2", "week2/notes", ".viva/second"})
    EXPECT_EQ(check_in(folder), "two 0") << folder;
  EXPECT_EQ(check_in("", {"week1/a.py"}), "two 1");
  EXPECT_EQ(check_in("", {"."}), "two 0");
}

TEST_F(CourseRepository, AmongSeveralTheFolderOrTheNameDecides) {
  add_lab(".viva/first/lab.yaml", "one", "submission: a.py\n");
  add_lab("labs/second.yaml", "two", "submission: week2/\n");
  EXPECT_THAT(check_in(""), HasSubstr("more than one lab here. Name one, as in 'viva check LAB': first or second."));
  EXPECT_EQ(check_in("week1"), "one 0");
  EXPECT_EQ(check_in("week2"), "two 0");
  EXPECT_EQ(check_in("", {"week2/b.py"}), "two 0");
  EXPECT_EQ(check_in("week1", {"second"}), "two 0");
  EXPECT_THAT(check_in("", {"frist"}), HasSubstr("Did you mean 'first'?"));
}

TEST_F(CourseRepository, TheWeeksFolderCanBeNamedCopiedOrLeftOut) {
  add_lab(".viva/first/lab.yaml", "one", "submission: week1/\n");
  add_lab(".viva/second/lab.yaml", "two", "submission: week2/*.py\n");
  course.write("old/week1/a.py", "print('a backup')");
  course.write("upload/a.py", "print('one')");
  EXPECT_EQ(check_in("", {"first"}), "one 0");
  EXPECT_EQ(check_in("", {"week1"}), "one 0");
  EXPECT_EQ(check_in("week1", {"."}), "one 0");
  EXPECT_EQ(check_in("week2"), "two 0");
  EXPECT_EQ(check_in("", {"first", "upload"}), "one 0");
  course.write("others/week3/a.py", "print('one')");
  EXPECT_EQ(check_in("", {"first", "others"}), "one 1");
  EXPECT_THAT(check_in("", {"typo.py"}), HasSubstr("typo.py: there is no such file"));
}

TEST_F(CourseRepository, ALabMayLieBesideEachWeeksWork) {
  add_lab("week1/lab.yaml", "one");
  add_lab("week2/lab.yaml", "two");
  EXPECT_EQ(check_in("week1"), "one 0");
  EXPECT_EQ(check_in("week2"), "two 0");
  EXPECT_EQ(check_in("", {"week2/b.py"}), "two 0");
}

TEST_F(CourseRepository, WithoutALabItSaysHowToNameOne) {
  EXPECT_THAT(check_in("week1"), HasSubstr("there is no lab here. Name one"));
  EXPECT_THAT(check_in("week1", {"a.py"}), HasSubstr("a.py: the lab comes first"));
}

TEST_F(CourseRepository, AShippedLabKeepsItsNameAndPointsToTheCourses) {
  add_lab(".viva/average/lab.yaml", "one");
  const Finished finished = run_viva({"check", "average"}, {.folder = course / "week1"});
  EXPECT_THAT(finished.out, HasSubstr("Average mark"));
  EXPECT_THAT(finished.err, HasSubstr("For your course's own: viva check ../.viva/average"));
  const Finished by_path = run_viva({"check", course / ".viva/average"}, {.folder = course / "week1"});
  EXPECT_THAT(by_path.err, testing::Not(HasSubstr("ships with Viva")));
}

}  // namespace
}  // namespace viva::test
