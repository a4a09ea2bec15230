// Viva is broken on purpose, and no right program may pay for it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <string>

#include "base/text/strings.hpp"
#include "marking/grading/grader.hpp"
#include "reading/lab/lab_reader.hpp"
#include "support/checking.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

/// The library of broken_library.cmake, with that fault switched on.
Breakage library_with(char fault) {
  const std::string library =
      contents_of(fs::path(viva_executable()).parent_path() / "tests/libviva_broken_library.so");
  return {.library = replace_all(library, "FAULT=?", std::string("FAULT=") + fault)};
}

std::string in_c(const std::string& statements, const std::string& answer) {
  return "#include <stdio.h>\n#include <time.h>\n#include <unistd.h>\n"
         "long now(void) { struct timespec t; clock_gettime(CLOCK_MONOTONIC, &t); return t.tv_sec * 1000000000 + "
         "t.tv_nsec; }\n"
         "int main(void) { int n; scanf(\"%d\", &n); " +
         statements + " printf(\"%d\\n\", " + answer + "); }\n";
}

/// Each program's outcomes, and then its notes if it has passed.
std::map<std::string, std::string> graded_under(Breakage breakage, const FileSet& programs, int cases = 1) {
  std::string lab = "viva: 1\nlimits: {cpu: 500ms, wall: 1s}\ncases:\n";
  for (int i = 0; i < cases; ++i)
    lab += "- {name: c" + std::to_string(i) + ", steps: [send: " + std::to_string(i + 3) +
           ", mentions: " + std::to_string((i + 3) * (i + 3)) + "]}\n";
  const Folder folder(FileSet{{"lab.yaml", lab}});
  const Folder work(programs);
  Grader grader(load_lab(folder / "lab.yaml"), {}, true, std::move(breakage));
  std::map<std::string, std::string> outcomes;
  for (const SubmissionResult& result : grader.grade(list_class(work.path(), {}), {}).submissions) {
    for (const CaseResult& each : result.cases) outcomes[result.id] += name_of(each.verdict.outcome) + " ";
    if (result.count(Outcome::pass) > 0) outcomes[result.id] += join(result.notes, " ");
  }
  return outcomes;
}

const std::string faulty_in_c = in_c("", "2 * n");

TEST(Breakage, SleepsAMillionTimesTooLongThatTheProbeMisses) {
  const FileSet programs{{"c.c", in_c("long t = now(); usleep(100000); if (now() - t > 60e9) n = 0;", "n * n")},
                         {"faulty.c", faulty_in_c},
                         {"java/A.java", R"(class A { public static void main(String[] a) throws Exception {
         int n = System.in.read() - '0'; long t = System.nanoTime(); Thread.sleep(100);
         System.out.println(System.nanoTime() - t < 60e9 ? n * n : 0); } })"}};
  const auto passed_in_a_control = testing::MatchesRegex("pass .*as a person would.*");
  EXPECT_THAT(graded_under(library_with('s'), programs),
              ElementsAre(Pair("c", passed_in_a_control), Pair("faulty", "fail "), Pair("java", passed_in_a_control)));
}

TEST(Breakage, AClockThatRunsBackwardsThatTheProbeMisses) {
  const FileSet programs{
      {"c.c", in_c("long t = now(); if (now() < t) return 1;", "n * n")},
      {"faulty.c", faulty_in_c},
      {"python.py", "import time\nn = int(input())\nt = time.time()\nassert time.time() >= t\nprint(n * n)\n"}};
  EXPECT_THAT(graded_under(library_with('c'), programs),
              ElementsAre(Pair("c", HasSubstr("pass")), Pair("faulty", "fail "), Pair("python", HasSubstr("pass"))));
}

TEST(Breakage, ThatTheProbeFindsIsDoneWithoutAndSaid) {
  const FileSet right{{"c.c", in_c("long t = now(); usleep(1000); if (now() < t) return 1;", "n * n")}};
  EXPECT_THAT(graded_under(library_with('C'), right),
              ElementsAre(Pair("c", testing::MatchesRegex("pass Viva's own clock did not work with gcc.*"))));
  FileSet programs = right;
  programs.insert({{"faulty.c", faulty_in_c}, {"long.c", in_c("sleep(20);", "n * n")}});
  EXPECT_THAT(graded_under(library_with('S'), programs),
              ElementsAre(Pair("c", HasSubstr("pass Viva's own sleep did not work")), Pair("faulty", "fail "),
                          Pair("long", "review ")));
}

TEST(Breakage, ACopyThatSpins) {
  const FileSet programs{{"faulty/a.py", "print(2 * int(input()))\n"}, {"right/a.py", "print(int(input()) ** 2)\n"}};
  EXPECT_THAT(graded_under(library_with('w'), programs, 3),
              ElementsAre(Pair("faulty", "fail fail fail "), Pair("right", "pass pass pass ")));
}

TEST(Breakage, AnOrdinaryCallDenied) {
  const FileSet programs{{"c.c", in_c("if (getpgid(0) < 0) n = 0;", "n * n")}, {"faulty.c", faulty_in_c}};
  EXPECT_THAT(graded_under({.denied_calls = {"getpgid"}}, programs),
              ElementsAre(Pair("c", "review "), Pair("faulty", "fail ")));
}

}  // namespace
}  // namespace viva::test
