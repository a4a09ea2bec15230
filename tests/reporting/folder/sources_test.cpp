#include <gmock/gmock.h>

#include "reporting/folder/sources_folder.hpp"
#include "reporting/pages/class_data.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;

TEST(SameCode, IgnoresCommentsSpacingAndFileNamesAndNothingElse) {
  const std::string digest = digest_of_code({{"a.c", "int main() { puts(\"a // b\"); }"}, {"b.h", "int f();"}});
  EXPECT_EQ(digest_of_code({{"z.c", "/* Mine */ int\r\nmain(){ // \"x\n\tputs(/**/\"a // b\");}"},
                            {"y.h", "int f( );"},
                            {"empty.h", "// Nothing."}}),
            digest);
  EXPECT_NE(digest_of_code({{"a.c", "int main() { puts(\"a // c\"); }"}, {"b.h", "int f();"}}), digest);
  EXPECT_EQ(digest_of_code({{"a.py", "#!/usr/bin/python3\n'''Mine.'''\nprint('#')  # Hash"}}),
            digest_of_code({{"b.py", "print( '#' )"}}));
  EXPECT_EQ(digest_of_code({{"a.py", "# To do."}}), "");
  EXPECT_EQ(digest_of_code({{"a.py", std::string("x = 1") + end_of_a_cut_source}}), "");
}

class SourcesOption : public testing::Test {
 protected:
  Finished grade(const std::string& sources) const {
    return run_viva({"grade", "lab.yaml", "class", "--out", "out", "--sources", sources}, {.folder = folder.path()});
  }
  std::string files_in(const std::string& name) const {
    return run({"sh", "-c", "find * -type f | LC_ALL=C sort"}, {.folder = folder / name}).out;
  }

  const Folder folder{{{"lab.yaml", "viva: 1\ncases: [{name: greets, transcript: hello}]\n"},
                       {"class/a/extra/main.py.txt", "\uFEFFprint('hello')\n"},
                       {"class/a/extra/report.pdf", ""},
                       {"class/b.py", "print('hi')\n"}}};
};

TEST_F(SourcesOption, WritesAFolderOfCleanedSourcesForEachStudentAndKeepsItCurrent) {
  ASSERT_EQ(grade("class/sources").status, 0);
  EXPECT_EQ(files_in("class/sources"), "a/main.py\nb/b.py\ninfo.csv\n");
  EXPECT_EQ(folder.read("class/sources/a/main.py"), "print('hello')\n");
  EXPECT_EQ(folder.read("class/sources/info.csv"), "filename,full_name\r\na/main.py,a\r\nb/b.py,b\r\n");
  fs::remove(folder / "class/b.py");
  folder.write("class/sources/report/pairs.csv", "mine");
  ASSERT_EQ(grade("class/sources").status, 0);
  EXPECT_EQ(files_in("class/sources"), "a/main.py\ninfo.csv\nreport/pairs.csv\n");
  EXPECT_FALSE(fs::exists(folder / "class/sources/b"));
}

TEST_F(SourcesOption, ReplacesNoFileThatVivaDidNotWrite) {
  for (const std::string own : {"info.csv", "b/b.py"}) {
    const Folder other(FileSet{{own, "mine"}});
    EXPECT_THAT(grade(other.path()).err, HasSubstr("this holds " + own + ", which Viva did not write"));
    EXPECT_EQ(other.read(own), "mine");
    EXPECT_FALSE(fs::exists(folder / "out/results.json"));
  }
  EXPECT_THAT(grade("class").err, HasSubstr("Give --sources one of its own"));
  ASSERT_EQ(grade("sources").status, 0);
  folder.write("sources/b/b.py", "# With my remarks.\n");
  EXPECT_EQ(grade("sources").status, 2);
  EXPECT_EQ(folder.read("sources/b/b.py"), "# With my remarks.\n");
}

TEST(SourcesFolder, NamesWhatItCouldNotWriteAndLeavesPartnersOut) {
  const Folder folder;
  SourcesFolder sources(folder / "sources", {"a", "b"});
  sources.add("a", {.id = "a", .sources = {{"../x.c", "x"}, {std::string(300, 'y'), "y"}, {"z.c", "z"}}});
  sources.add("b", {.id = "b", .sources = {{"z.c", "z"}}, .same_as = "a"});
  EXPECT_THAT(sources.finish(), testing::AllOf(HasSubstr("of 1 submission"), HasSubstr("leads out")));
  EXPECT_EQ(folder.read("sources/info.csv"), "filename,full_name\r\na/z.c,a\r\n");
}

}  // namespace
}  // namespace viva::test
