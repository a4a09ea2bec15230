#include <gmock/gmock.h>

#include "base/text/encodings.hpp"
#include "base/text/utf8.hpp"
#include "support/archives.hpp"
#include "support/checking.hpp"

namespace viva::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

const std::string greets = "cases: [{name: a, transcript: \"? <<x>>\\nolé x\"}]\n";
const std::string accented_in_c =
    "#include <stdio.h>\nint main() { printf(\"? \"); printf(\"olé %c\\n\", getchar()); }\n";
const std::string in_python = "print('olé', input('? '))\n";
const std::string java_body =
    " { public static void main(String[] a) { System.out.print(\"? \");\n"
    "System.out.println(\"olé \" + new java.util.Scanner(System.in).next()); } }\n";

struct Damage {
  FileSet files;
  const char* note;
};

TEST(Repairs, EachIsMadeAndNotedAndCanBeTurnedOff) {
  const std::vector<Damage> damages{
      {{{"a.c.txt", accented_in_c}}, "renamed to a.c"},
      {{{"a.c", encode_like(accented_in_c, "\xFF\xFE")}}, "UTF-16"},
      {{{"a.py", "print('ol\xE9', input('? '))\n"}}, "Windows-1252"},
      {{{"A.java", "\uFEFFclass A" + java_body}}, "byte order mark"},
      {{{"Game (1).java", "public class Game" + java_body}}, "Game.java"},
      {{{"a.cpp", "#include \"stdafx.h\"\n#include \"pch.h\"\n" + accented_in_c}}, "pch.h"},
      {{{"a.cpp",
         "#include \"stdafx.h\"\nint _tmain(int, _TCHAR*[]) { printf(\"? \"); printf(\"olé %c\\n\", getchar()); }"},
        {"stdafx.h", "#include <SDKDDKVer.h>\n#include <tchar.h>\n"}},
       "SDKDDKVer.h"},
      {{{"a.cpp",
         "#include <conio.h>\n#include <unistd.h>\nint main() { printf(\"? \"); printf(\"olé %c\\n\", _getch()); }"}},
       "conio.h"},
      {{{"a.c",
         "#include <Windows.h>\n#include <conio.h>\nint main() { clrscr(); Sleep(60000);\n"
         "SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED);\n"
         "printf(\"? \"); printf(\"olé %c\\n\", getchar()); getch(); }"}},
       "Windows.h"},
  };
  for (const Damage& damage : damages) {
    const SubmissionResult repaired = check(greets, damage.files);
    EXPECT_EQ(repaired.score(), 1) << damage.note << repaired.cases[0].verdict.message
                                   << repaired.cases[0].verdict.details;
    EXPECT_THAT(repaired.notes, Contains(HasSubstr(damage.note)));
    EXPECT_EQ(check("repairs: false\n" + greets, damage.files).score(), 0) << damage.note;
  }
}

TEST(Repairs, AnIdeProjectInAZipIsFound) {
  const std::string zip = zip_of({{"My Lab/My Lab/Año.CPP", accented_in_c},
                                  {"My Lab/My Lab.sln", ""},
                                  {"My Lab/Debug/lab.exe", "MZ"},
                                  {"My Lab/cmake-build-debug/probe.cpp", "int main() {}"},
                                  {"__MACOSX/My Lab/._x.cpp", "junk"}});
  const SubmissionResult result = check(greets, {{"lab.zip", zip}});
  EXPECT_EQ(result.score(), 1);
  for (const char* note :
       {"lab.zip was unpacked", "__MACOSX", "cmake-build-debug", "taken out of lab/My Lab/", "Año.cpp"}) {
    EXPECT_THAT(result.notes, Contains(HasSubstr(note)));
  }
}

TEST(Repairs, TheSameProgramLooseAndZippedIsOneProgram) {
  EXPECT_EQ(check(greets, {{"a.py", in_python}, {"a.zip", zip_of({{"a.py", in_python}})}}).score(), 1);
  EXPECT_EQ(brief(check(greets, {{"a.py", in_python}, {"a.zip", zip_of({{"a.py", "# older\n" + in_python}})}})
                      .cases[0]
                      .verdict),
            "review");
}

TEST(Repairs, AFolderThatTheLabNamesStays) {
  EXPECT_EQ(check("run: python3 src/a.py\n" + greets, {{"mine/src/a.py", in_python}}).score(), 1);
}

}  // namespace
}  // namespace viva::test
