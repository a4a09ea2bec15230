
#include "support/handed_in.hpp"

namespace viva::test {
namespace {

FileSet opening(const std::string& source, const std::string& path, const std::string& data) {
  return {{source, "import os\nopen(" + path + ").read()\n" + squares_in_python}, {data, "1"}, {"README", ""}};
}

TEST(OwnData, IsFoundAsOnTheAuthorsMachine) {
  expect_full_marks({
      {opening("p/src/a.py", "'d/n.txt'", "p/d/n.txt"), "\"d/n.txt\" was taken for p/d/n.txt"},
      {opening("p/a.py", "'n%d.txt' % 1", "p/n1.txt"), ""},
      {opening("a.py", "'../n.txt'", "n.txt"), "\"../n.txt\" was taken for n.txt"},
      {opening("a.py", "os.path.join('Data', 'N.txt')", "data/n.txt"), "\"N.txt\" was taken for data/n.txt"},
      {opening("p/a.py", "os.path.dirname(__file__) + '/N.TXT'", "p/n.txt"), "n.txt"},
      {opening("a.py", R"('data\\' + 'n' + '.txt')", "data/n.txt"), "was taken for data/"},
      {opening("a.py", R"(r'C:\Users\sample\lab\n.txt')", "n.txt"), "was taken for n.txt"},
      {opening("a.py", "'/Users/sample/lab/n.txt'", "n.txt"), "was taken for n.txt"},
      {{{"a.js", "require('./Lib/Words');" + squares_in_javascript}, {"lib/words.js", "exports.a = 1;"}},
       "lib/words.js"},
      {{{"p/a.c", squares_in_c("", "if (!fopen(\"p\\\\N.txt\", \"r\")) return 1;")}, {"p/n.txt", ""}}, "n.txt"},
      {{{"pom.xml", ""},
        {"src/main/java/x/A.java",
         "package x;" +
             squares_in_java(
                 "A",
                 "A.class.getResourceAsStream(\"n.txt\").read(); A.class.getResourceAsStream(\"/m.txt\").read();")},
        {"src/main/resources/x/n.txt", "1"},
        {"src/main/resources/m.txt", "1"}},
       ""},
  });
  EXPECT_THAT(told(opening("a.py", "'N.txt'", "n.txt"), "repairs: false\n" + squaring_lab),
              testing::StartsWith("fail crashed"));
  EXPECT_THAT(told(opening("a.py", "'other/n.txt'", "n.txt")), testing::StartsWith("fail crashed"));
}

TEST(OwnData, IsNotLostWithTheFoldersThatVivaRemoves) {
  const FileSet files{
      {"term/week/a.py", "import os\nopen(os.path.join('term', 'week', 'n')).read()\n" + squares_in_python},
      {"term/week/n", ""}};
  for (const std::string keys : {"", "run: python3 a.py\n", "required: a.py\nrepairs: false\n"})
    expect_full_marks({{files, "term/week/"}}, keys + squaring_lab);
}

TEST(OwnData, GivesWayToTheLabsAndToWhatIsToBeWritten) {
  const FileSet files{{"p/a.py", "open('out.txt', 'a').write(open('in.txt').read())"},
                      {"p/in.txt", "own"},
                      {"p/out.txt", "old"},
                      {"README", ""}};
  expect_full_marks({{files, ""}}, "cases: [{name: a, support: in.txt, transcript: '...', writes: {out.txt: given}}]\n",
                    {{"in.txt", "given"}});
}

TEST(WindowsCommands, AreNoOutputInAnyLanguage) {
  const FileSet in_c{
      {"a.c", squares_in_c("#include <stdlib.h>",
                           "system(\"COLOR 0A && CLS\"); system(\"title Squares\"); system(\"pause>nul\");")}};
  expect_full_marks({
      {in_c, "(CLS, COLOR, pause, title)"},
      {python("import os\nos.chdir('..')\nos.system('chcp 65001')\nos.system('timeout /t 2')\n" + squares_in_python),
       "(chcp, timeout)"},
      {{{"A.java",
         squares_in_java("A", "new ProcessBuilder(\"cmd\", \"/c\", \"cls\").inheritIO().start().waitFor();")}},
       "cmd"},
      {{{"a.js", "require('child_process').execSync('cls', {stdio: 'inherit'});" + squares_in_javascript}}, "(cls)"},
  });
  EXPECT_THAT(told(in_c, "repairs: false\n" + squaring_lab), testing::ContainsRegex("^review: .* the command COLOR"));
}

}  // namespace
}  // namespace viva::test
