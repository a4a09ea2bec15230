
#include "marking/wording/wording.hpp"
#include "reading/intake/submission_reader.hpp"
#include "support/archives.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"
#include "support/handed_in.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(Driver, StartsTheProgramWhateverTheStudentsMainDoes) {
  const std::string lab =
      "support: [driver.c, Driver.java]\nflags: {c: -Werror}\ncases: [{name: a, transcript: '16'}]\n";
  const FileSet drivers{
      {"driver.c", "#include <stdio.h>\nint square(int);\nint main(void) { printf(\"%d\", square(4)); }"},
      {"Driver.java", "class Driver { public static void main(String[] a) { System.out.print(Work.square(4)); } }"}};
  const auto in_c = [](const std::string& value) {
    return FileSet{{"a.c", "#include <stdio.h>\nint gone(void);\nint square(int n) { return " + value +
                               "; }\nint main(void) { puts(\"16\"); }"}};
  };
  const auto in_java = [](const std::string& value) {
    return FileSet{{"Work.java", "class Work { static int square(int n) { return " + value +
                                     "; }\npublic static void main(String[] a) { System.out.print(16); } }"}};
  };
  expect_full_marks({{in_c("n * n"), "the main in a.c was not run"},
                     {in_java("n * n"), ""},
                     {{{"lib.c", "int square(int n) { return n * n; }"},
                       {"one.c", "void main(void) {}"},
                       {"two.c", "int gone(void); int main(void) { gone(); }"}},
                      "two.c"}},
                    lab, drivers);
  EXPECT_THAT(told(in_c("n"), lab, drivers), StartsWith("fail wrong-output"));
  EXPECT_THAT(told(in_java("n"), lab, drivers), StartsWith("fail wrong-output"));
  EXPECT_THAT(told(in_c("n"), "repairs: false\n" + lab, drivers), StartsWith("fail wrong-output"));
}

TEST(Driver, TakesAHeaderAloneAndASourceThatItIncludes) {
  const std::string cases =
      "support: driver.cpp\ncases: [{name: a, transcript: '16'}, {name: b, source: {must-use: return}}]\n";
  const auto including = [](const std::string& name) {
    return FileSet{
        {"driver.cpp", "#include <cstdio>\n#include \"" + name + "\"\nint main() { printf(\"%d\", square(4)); }"}};
  };
  const std::string square = "template <class T> T square(T n) { return n * n; }\n";
  expect_full_marks({{{{"work/square.hpp", square}}, ""}, {{{"Square.hpp", square}}, "square.hpp"}},
                    "languages: c++\nrequired: square.hpp\n" + cases, including("square.hpp"));
  expect_full_marks({{{{"square.cpp", square + "int main() {}"}}, "not run"}}, cases, including("square.cpp"));
  EXPECT_THAT(told({{"square.hpp", square}}), StartsWith("blocked missing-file"));
}

TEST(WhichProgram, PackagesRunAsTheyDoInAnIde) {
  const std::string ask = "print(square(int(input('? '))))\n";
  const std::string square = "def square(n): return n * n\n";
  expect_full_marks({
      {{{"calc/run.py", "from calc.ops import square\n" + ask}, {"calc/ops.py", square}}, ""},
      {{{"calc/run.py", "from .ops import square\n" + ask}, {"calc/ops.py", square}}, ""},
      {{{"notes.md", ""}, {"src/calc/ui/__main__.py", "from ..ops import square\n" + ask}, {"src/calc/ops.py", square}},
       ""},
      {{{"notes.md", ""},
        {"src/calc/run.py", "from calc import ops\nfrom ops import square\n" + ask},
        {"src/calc/ops.py", square}},
       ""},
      {{{"square.py", "from ops import square\n" + ask}, {"ops.py", square}}, ""},
  });
}

TEST(WhichProgram, IsTheOneThatDoesTheTask) {
  const std::string hello_in_java =
      "public class Main { public static void main(String[] a) { System.out.print(1); } }";
  expect_full_marks({
      {{{"index.js", "console.log('Hello')"}, {"work.js", squares_in_javascript}},
       "work.js was marked, and not index.js"},
      {{{"Main.java", hello_in_java}, {"Work.java", squares_in_java("Work")}}, "Work.java was marked"},
      {{{"main.c", "int main(void) {}"}, {"work.py", squares_in_python}}, "work.py was marked"},
      {{{"main.py", "print(1"}, {"work.py", squares_in_python}}, "work.py was marked"},
      {{{"try.py", "import work\nprint('tried')"}, {"work.py", squares_in_python}}, "work.py was marked"},
      {{{"tester.py", "from a import *\n" + squares_in_python}, {"a.py", "print(end='')"}}, ""},
      {{{"Copy of Work.java", squares_in_java("Work")}, {"Work.java", squares_in_java("Work")}},
       "is a copy of Work.java"},
      {{{"a.c", squares_in_c("void f(void);", "f();")}, {"f.c", "void f(void) {}"}, {"temp.c", "n * n);"}},
       "without temp.c"},
  });
}

TEST(WhichProgram, NeedsAPersonWhenTwoOrNoneDoTheTask) {
  EXPECT_THAT(told({{"main.py", squares_in_python}, {"v2.py", "# v2\n" + squares_in_python}}),
              HasSubstr("review: The submission holds more than one program: main.py and v2.py"));
  EXPECT_THAT(told({{"main.py", "print('Hello')"}, {"work.py", "print(input('? '))"}}), StartsWith("review"));
  EXPECT_THAT(
      told({{"a.c", squares_in_c("void f(void);", "f();")}, {"f.c", "void f(void) {}"}, {"old.c", "void f(void) { }"}}),
      HasSubstr("review: The submission holds more than one program: f.c and old.c"));
  EXPECT_THAT(told({{"main.py", "import work\nprint(input('? '))"}, {"work.py", "print(end='')"}}),
              StartsWith("fail wrong-output"));
}

TEST(WhichProgram, IsTheSameWhicheverCasesRun) {
  const Folder folder(
      {{"lab.yaml",
        "viva: 1\nreference: ref.py\ncases: [{name: a, input: [4]}, {name: b, source: {must-not-use: abs}}]"},
       {"ref.py", squares_in_python},
       {"w/main.py", "print(abs(1))"},
       {"w/work.py", squares_in_python}});
  const Finished alone = run_viva({"check", folder / "lab.yaml", folder / "w", "--case", "b"});
  EXPECT_EQ(alone.status, 0) << alone.out << alone.err;
  EXPECT_THAT(alone.out, HasSubstr("work.py was marked"));
}

TEST(WhichProgram, ALoneSourceStandsForTheRequiredOne) {
  const std::string lab = "required: Square.java\n" + squaring_lab;
  const FileSet other_name{{"src/Work.java", squares_in_java("Work")}, {"notes.txt", ""}};
  expect_full_marks({{other_name, "was taken for Square.java. Give it that name."}}, lab);
  EXPECT_THAT(told(other_name, "repairs: false\n" + lab), StartsWith("blocked missing-file"));
  EXPECT_THAT(told(python(squares_in_python), lab), StartsWith("blocked missing-file"));
  EXPECT_THAT(told({{"A.java", "class A {}"}, {"B.java", "class B {}"}}, lab),
              HasSubstr("review: More than one file could be"));
}

TEST(WhichProgram, IsNoPartOfAnEnvironment) {
  FileSet files{{"tools/pyvenv.cfg", ""},
                {"tools/bin/rst2html.py", "#!/tools/bin/python\nprint(1)"},
                {"tools/share/demo.py", "print(2)"},
                {"tools/Scripts/work.py", squares_in_python}};
  for (int number = 0; number < 10'100; ++number)
    files["tools/lib/python3.12/m" + std::to_string(number) + ".py"] = "print(3)";
  for (int number = 0; number < 2'100; ++number) files["node_modules/p/" + std::to_string(number) + ".js"] = "";
  const Folder folder(files);
  fs::create_symlink("/usr/bin/python3", folder / "tools/bin/python");
  fs::create_directory_symlink("lib", folder / "tools/lib64");
  const Folder zipped(FileSet{{"w.zip", zip_of(files)}});
  for (const fs::path& path : {folder.path(), zipped.path()}) {
    const Submission submission = read_submission(path, {});
    EXPECT_THAT(paths_in(submission.files), testing::ElementsAre(testing::EndsWith("tools/Scripts/work.py")))
        << submission.refusal;
    EXPECT_THAT(word(submission.notes), testing::Contains(HasSubstr("The Python environment in")));
    EXPECT_THAT(word(submission.notes), testing::Contains(HasSubstr("node_modules holds too many files")));
  }
}

TEST(OwnBuild, ACompileErrorIsShownAlthoughTheCommandHidesIt) {
  const FileSet broken{{"a.c", "int main(void) { return oops; }"},
                       {"Makefile", "game: a.c\n\tcc a.c -o game\n"},
                       {"game", "\xCF\xFA\xED\xFE of a Mac"}};
  for (const std::string keys :
       {"build: make\nrun: ./game\n", "build: cc a.c -o game; touch game\nrun: ./game\n", "build: cc a.c 2>&1 | cat\n"})
    EXPECT_THAT(told(broken, keys + squaring_lab),
                testing::AllOf(StartsWith("blocked build-failed"), HasSubstr("oops")))
        << keys;
}

}  // namespace
}  // namespace viva::test
