#pragma once

#include <gmock/gmock.h>

#include "base/text/strings.hpp"
#include "reporting/terminal/feedback.hpp"
#include "support/checking.hpp"

namespace viva::test {

/// A lab of one case: after the prompt "? " and the input 4, the program prints 16.
inline const std::string squaring_lab = "cases: [{name: squares, transcript: \"? <<4>>\\n16\"}]\n";

/// A submission that works on its author's machine, and a part of the note that Viva should give; "" for any or none.
struct HandedIn {
  FileSet files;
  std::string note;
};

inline void expect_full_marks(const std::vector<HandedIn>& submissions, const std::string& lab = squaring_lab,
                              const FileSet& beside_the_lab = {}) {
  for (const auto& [files, note] : submissions) {
    const SubmissionResult result = check(lab, files, beside_the_lab);
    const std::string feedback =
        files.begin()->first + ": " + files.begin()->second + "\n" + feedback_text("", result, Style());
    EXPECT_EQ(result.score(), result.max_score()) << feedback;
    EXPECT_THAT(join(result.notes, "\n"), testing::HasSubstr(note)) << feedback;
  }
}

/// The first case's outcome and reason, and then its message.
inline std::string told(const FileSet& files, const std::string& lab = squaring_lab,
                        const FileSet& beside_the_lab = {}) {
  const Verdict verdict = check(lab, files, beside_the_lab).cases.at(0).verdict;
  return brief(verdict) + ": " + verdict.message + verdict.details;
}

inline std::string squares_in_c(const std::string& before = "", const std::string& first = "") {
  return "#include <stdio.h>\n" + before + "\nint main(void) { int n; " + first +
         " printf(\"? \"); scanf(\"%d\", &n); printf(\"%d\\n\", n * n); }\n";
}
inline std::string squares_in_java(const std::string& name, const std::string& first = "") {
  return "public class " + name + " { public static void main(String[] a) throws Exception { " + first +
         " System.out.print(\"? \"); int n = new java.util.Scanner(System.in).nextInt(); System.out.println(n * n); } "
         "}\n";
}
inline const std::string squares_in_python = "print(int(input('? ')) ** 2)\n";
inline const std::string squares_in_javascript =
    "process.stdout.write('? '); const b = Buffer.alloc(9);\n"
    "console.log(parseInt(b.toString('utf8', 0, require('fs').readSync(0, b))) ** 2);\n";

}  // namespace viva::test
