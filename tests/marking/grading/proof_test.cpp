// Right programs that meet something of Viva's own doing, and faulty ones that meet the same.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <string>

#include "support/archives.hpp"
#include "support/checking.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"
#include "support/handed_in.hpp"

namespace viva::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::StartsWith;

const std::string as_a_person_would = "as a person would";

FileSet c_that_answers(const std::string& before, const std::string& statements) {
  return {{"a.c", "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>\n" + before +
                      "\nint main(void) { int n = 0; printf(\"? \"); fflush(stdout); " + statements + " }\n"}};
}

TEST(Proof, AProgramMayTimeItselfAndItsUser) {
  expect_full_marks({
      {c_that_answers("", R"(long t = time(0); scanf("%d", &n); printf("%ld\n", n * n + 2 / (time(0) - t) / 3);)"),
       as_a_person_would},
      {c_that_answers("", R"(scanf("%d", &n); long t = clock(); for (volatile int i = 0; i < 20000000; ++i);
                             printf("%ld\n", n * n + 2 / ((clock() - t) / 1000) / 3);)"),
       as_a_person_would},
      {python("import time\nt = time.time()\nn = int(input('? '))\n60 / round(time.time() - t, 2)\nprint(n * n)\n"),
       as_a_person_would},
  });
}

TEST(Proof, AControlDrawsTheSameNumbers) {
  // Each program's last statement needs a clock that runs. Without it, the program gives the numbers to expect.
  const auto in_java = [](const std::string& last) {
    return FileSet{{"A.java", R"(public class A { public static void main(String[] a) throws Exception {
      long t = System.currentTimeMillis(); System.in.read(); System.out.print(Math.random() + " " + new java.util.Random().nextInt());
      long rate = 1 / (System.currentTimeMillis() - t)" +
                                  last + "); } }"}};
  };
  const auto in_c = [](const std::string& last) {
    return c_that_answers(
        "", R"(long t = time(0); getchar(); srand(time(0)); printf("%d", rand()); n = 2 / (time(0) - t)" + last + ");");
  };
  for (const auto& program : {std::function(in_java), std::function(in_c)}) {
    const std::string drawn = check_case("steps: [send: go]", program(" + 1")).transcript.turns.at(1).reply;
    const Verdict verdict = check_case("steps: [send: go, expect: '" + drawn + "']", program(""));
    EXPECT_EQ(brief(verdict), "pass") << verdict.message;
    EXPECT_NE(verdict.cause, FindingKind::nothing);
  }
}

TEST(Proof, AProgramMayHideItsInputOrPollForIt) {
  expect_full_marks({
      {python("import getpass\nprint(int(getpass.getpass('? ')) ** 2)\n"), as_a_person_would},
      {c_that_answers("#include <sys/ioctl.h>", R"(while (ioctl(0, FIONREAD, &n) == 0 && n == 0) usleep(50000);
                                                   scanf("%d", &n); printf("%d\n", n * n);)"),
       as_a_person_would},
  });
  EXPECT_THAT(told(python("import getpass\nprint(int(getpass.getpass('? ')) ** 3)\n")),
              StartsWith("fail wrong-output"));
}

TEST(Proof, ATimerMayBeADeadlineOrAPause) {
  expect_full_marks({
      {{{"a.js", R"(const r = require('readline').createInterface({input: process.stdin, output: process.stdout});
                    const late = setTimeout(() => { console.log('Too late'); r.close(); }, 3000);
                    r.question('? ', (n) => { clearTimeout(late); console.log(n * n); r.close(); });)"}},
       as_a_person_would},
      {{{"A.java", R"(import java.util.concurrent.*;
        public class A { public static void main(String[] a) throws Exception {
          System.out.print("? ");
          int n = System.in.read() - '0';
          Executors.newScheduledThreadPool(1).schedule(() -> { System.out.println(n * n); System.exit(0); }, 700, TimeUnit.MILLISECONDS);
          while (System.in.read() >= 0);
        } })"}},
       as_a_person_would},
  });
}

TEST(Proof, AnEmptyLoopMayServeAsAPauseUnderALimitForEachReply) {
  const FileSet pauses = c_that_answers("#include <sys/syscall.h>", R"(struct timespec t; scanf("%d", &n);
      do syscall(SYS_clock_gettime, CLOCK_PROCESS_CPUTIME_ID, &t); while (t.tv_nsec < 200000000); printf("%d\n", n * n);)");
  expect_full_marks({{pauses, as_a_person_would}}, "limits: {reply: 50ms}\n" + squaring_lab);
}

TEST(Proof, AFaultyProgramThatSleepsOrReadsTheClockStillFails) {
  const std::string lab = "limits: {wall: 1s}\n" + squaring_lab;
  for (const std::string pause : {"0.1", "3600"}) {
    EXPECT_THAT(
        told(python("import time\nn = int(input('? '))\ntime.sleep(" + pause + ")\nprint(n, time.time())\n"), lab),
        StartsWith("fail wrong-output"));
  }
}

TEST(Proof, ATimerThatIsNeverClearedStillFails) {
  EXPECT_THAT(
      told({{"a.js", R"(const r = require('readline').createInterface({input: process.stdin, output: process.stdout});
                                r.question('? ', () => { r.close(); setInterval(() => console.log('Wait'), 1000); });)"}},
           "limits: {wall: 500ms}\n" + squaring_lab),
      StartsWith("fail time-limit"));
}

TEST(Proof, FilesHaveTheDatesOfTheSuppliedClock) {
  const std::string lab = "clock: 2001-02-03T04:05Z\n" + squaring_lab;
  const SubmissionResult result =
      check(lab, python("import os, time\nopen('f', 'w')\nassert 0 <= time.time() - os.path.getmtime('f') < 1\n" +
                        squares_in_python));
  EXPECT_EQ(result.score(), 1);
  EXPECT_THAT(result.notes, testing::IsEmpty());
  expect_full_marks({{{{"Makefile", "run: a.py\n\tpython3 a.py\n"}, {"a.py", squares_in_python}}, ""}},
                    "run: make -s run\n" + lab);
}

TEST(Proof, AProgramMayUseLocalesAndCurrencies) {
  const std::string lab = "cases: [{name: price, transcript: '$1,234.50'}]\n";
  expect_full_marks({{python("import locale\nlocale.setlocale(locale.LC_ALL, "
                             "'en_US.UTF-8')\nprint(locale.currency(1234.5, grouping=True))\n"),
                      ""},
                     {{{"A.java", R"(class A { public static void main(String[] a) {
          System.out.println(java.text.NumberFormat.getCurrencyInstance().format(1234.5)); } })"}},
                      ""}},
                    lab);
  const std::string asks_for_another = "import locale\nlocale.setlocale(locale.LC_ALL, 'xx_YY')\n";
  expect_full_marks({{python(asks_for_another + squares_in_python), ""}});
  EXPECT_THAT(told(python(asks_for_another)), ContainsRegex("^review: .*the locale xx_YY"));
}

TEST(Proof, AProgramHasAUserWithAHome) {
  expect_full_marks({
      {python("import os\nos.environ['SHELL'], os.environ['PWD'], os.getlogin()\n" + squares_in_python), ""},
      {{{"A.java",
         squares_in_java("A", R"(new java.io.FileWriter(System.getProperty("user.home") + "/scores").close();)")}},
       ""},
  });
}

TEST(Proof, ChanceFromTheClockGetsNoSecondTry) {
  const FileSet reseeds =
      c_that_answers("", R"(srand(time(0)); getchar(); srand(time(0)); printf("Side %d", 7 + rand() % 2);)");
  const FileSet reads_milliseconds =
      c_that_answers("", R"(struct timespec t; time(0); getchar(); timespec_get(&t, TIME_UTC);
                                                           printf("Side %ld", 7 + t.tv_nsec / 1000000 % 2);)");
  for (const FileSet& program : {reseeds, reads_milliseconds}) {
    for (const std::string seed : {"seed: 1\n", "seed: 2\n", "seed: 3\n"}) {
      const SubmissionResult result = check(
          seed + "cases: [{name: a, steps: [send: go, mentions: 7]}, {name: b, steps: [send: go, mentions: 8]}]\n",
          program);
      EXPECT_EQ(result.count(Outcome::pass), 1U) << seed;
      EXPECT_EQ(result.count(Outcome::fail), 1U) << seed;
    }
  }
}

TEST(Proof, WhatIsDeniedOrMissingIsNamed) {
  EXPECT_THAT(told(c_that_answers("#include <sys/socket.h>", "return socket(AF_INET, SOCK_STREAM, 0) < 0;")),
              ContainsRegex("^review: .*socket\\(\\)"));
  EXPECT_THAT(told(c_that_answers("", R"(fputs("", fopen("/usr/lib/x", "w")); fclose(fopen("/usr/lib/x", "w"));)")),
              ContainsRegex("^review: .*writing to /usr/lib/x"));
  EXPECT_THAT(told(python("import subprocess\nsubprocess.run(['no-such-tool'])\n")),
              ContainsRegex("^review: .*the command no-such-tool"));
}

TEST(Proof, ALabsOwnBuildNeedsReviewForADenialOrForWhatWasOnceAWarning) {
  const auto built_by = [](const std::string& command) {
    return told({{"a.c", "int main(void) { return abs(0); }\n"}}, "build: " + command + "\n" + squaring_lab);
  };
  EXPECT_THAT(built_by("python3 -c 'import socket; socket.socket()'"), ContainsRegex("^review: .*socket\\(\\)"));
  EXPECT_THAT(built_by("gcc -pedantic-errors a.c"), ContainsRegex("^review: .*an older C compiler"));
  EXPECT_THAT(built_by("gcc -Wall -Werror a.c"), StartsWith("blocked build-failed"));
}

TEST(Proof, WhatARuntimeOnlyTriesOutIsNoDenial) {
  EXPECT_THAT(
      told({{"A.java",
             squares_in_java(
                 "A", R"(System.out.print(java.nio.file.Files.readString(java.nio.file.Path.of("A.java")));)")}}),
      StartsWith("fail wrong-output"));
}

TEST(Proof, AProgramFindsItsOwnFoldersAndData) {
  const std::string saves = "open('output/a.txt', 'w').write('1')\n" + squares_in_python;
  const std::string reads = "open('.settings'), open('.data/words')\n" + squares_in_python;
  const FileSet with_hidden_files{{"a.py", reads}, {".settings", ""}, {".data/words", ""}};
  const std::string with_an_empty_folder =
      archive_by("z = zipfile.ZipFile(out, 'w'); z.writestr('work/output/', ''); z.writestr('work/a.py', '''" + saves +
                 "'''); z.close()");
  expect_full_marks({
      {{{"a.py", saves}, {"output/.gitkeep", ""}}, ""},
      {{{"work.zip", with_an_empty_folder}}, ""},
      {with_hidden_files, ""},
      {{{"work.zip", zip_of(with_hidden_files)}}, ""},
      {{{"a.py", "import os, zipfile\nos.mkdir('data')\nzipfile.ZipFile('data.zip').read('k')\n" + squares_in_python},
        {"data.zip", zip_of({{"k", "2"}})}},
       ""},
  });
  expect_full_marks({{{{"a.py", saves}, {"output/a.txt", "1"}}, ""}},
                    "cases: [{name: saves, steps: [send: 4], writes: {output/a.txt: '1'}}]\n");
  EXPECT_EQ(check(squaring_lab, with_hidden_files).fingerprint, check(squaring_lab, {{"a.py", reads}}).fingerprint);
}

TEST(Proof, AnArchiveThatASourceNamesTakesNoOtherFileAway) {
  const std::string names_its_own = "# Handed in as work.zip\nopen('words.txt')\n" + squares_in_python;
  expect_full_marks({{{{"notes.md", ""}, {"work.zip", zip_of({{"a.py", names_its_own}, {"words.txt", ""}})}}, ""}});
  expect_full_marks({{{{"a.py", "open('data.zip'), open('data/given.txt')\n" + squares_in_python},
                       {"data.zip", zip_of({{"k", "2"}})}},
                      ""}},
                    "support: {text: given, as: data/given.txt}\n" + squaring_lab);
}

TEST(Proof, ALabCanRaiseTheStack) {
  const std::string cases = "cases: [{name: deep, stdin: '', stdout: '400000'}]\n";
  const FileSet in_c{{"a.c",
                      "#include <stdio.h>\nint f(int n) { return n ? 1 + f(n - 1) : 0; }\nint main(void) { "
                      "printf(\"%d\", f(400000)); }\n"}};
  EXPECT_THAT(told(in_c, cases), HasSubstr("deeper than the stack allows"));
  expect_full_marks({{in_c, ""},
                     {{{"a.js", "const f = (n) => n ? 1 + f(n - 1) : 0;\nconsole.log(f(400000));\n"}}, ""},
                     {{{"A.java", R"(class A { static int f(int n) { return n > 0 ? 1 + f(n - 1) : 0; }
                        public static void main(String[] a) { System.out.print(f(400000)); } })"}},
                      ""}},
                    "limits: {stack: 64MB}\n" + cases);
}

TEST(Proof, ALargeLocalArrayIsNoMemoryError) {
  EXPECT_EQ(brief(check_case("limits: {stack: 64MB}\nclean-memory: true\nstdout: ''",
                             {{"a.c", "int main(void) { char a[16 << 20]; a[0] = 0; return a[0]; }\n"}})),
            "pass");
}

TEST(Proof, AnUncaughtErrorIsNoWayToEndWithStatus1) {
  for (const std::string form : {"steps: [expect: '...']", "stdout: '...'"}) {
    const auto outcome = [&](const std::string& source) {
      return brief(check_case(form + "\nend: 1", python(source)));
    };
    EXPECT_EQ(outcome("open('none')\n"), "fail crashed");
    EXPECT_EQ(outcome("import sys\nsys.exit('No such file')\n"), "pass");
    EXPECT_EQ(outcome("import traceback\ntry: open('none')\nexcept OSError: traceback.print_exc(); exit(1)\n"),
              "review");
  }
}

TEST(Proof, ALeakBeforeExitIsALeakButWhatADestructorFreesIsNot) {
  const std::string keys = "clean-memory: true\nstdout: ''\nend: 3";
  EXPECT_EQ(brief(check_case(
                keys, {{"a.c", "#include <stdlib.h>\nint main(void) { int* p = malloc(4); *p = 3; exit(*p); }\n"}})),
            "fail memory-error");
  EXPECT_EQ(brief(check_case(keys, {{"a.cpp", R"(#include <cstdlib>
      struct Owner { int* p = new int(3); ~Owner() { delete p; } };
      void leave(int status) { std::exit(status); }
      int main() { Owner owner; leave(*owner.p); })"}})),
            "pass");
  EXPECT_EQ(brief(check_case(keys, {{"a.cpp", "#include <cstdlib>\nint main() { int* p = new int(3); exit(*p); }\n"}})),
            "fail memory-error");
}

}  // namespace
}  // namespace viva::test
