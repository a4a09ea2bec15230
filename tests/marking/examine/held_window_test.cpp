#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "marking/examine/examination.hpp"
#include "marking/wording/wording.hpp"
#include "support/checking.hpp"
#include "support/in_memory.hpp"

namespace viva::test {
namespace {

constexpr const char* area_lab = "cases: [{name: a, transcript: \"Side: <<6>>\\nArea 36\\n\"}]\n";

InMemoryProgram squares_and_then(const InMemoryProgram& rest) {
  return [=](Console& console) {
    const int side = console.ask_number("Side: ");
    console.say("Area " + std::to_string(side * side));
    rest(console);
  };
}

InMemoryProgram reads(const std::string& prompt, const std::string& then_says = "", int times = 1) {
  return [=](Console& console) {
    for (int read = 0; read < times; ++read) console.ask(read == 0 ? prompt : "");
    console.print(then_says);
  };
}

std::string ending_with(const InMemoryProgram& rest, const std::string& keys = "") {
  return brief(verdicts_on(keys + area_lab, squares_and_then(rest))[0]);
}

TEST(HeldWindow, CostsNothingInAnyWords) {
  for (const char* prompt : {"", "Paina jotain", "\nPress any key . . .\n", "Hit [Enter]\n> "}) {
    for (const char* keys : {"", "match: exact\n", "end: any\n"}) {
      EXPECT_EQ(ending_with(reads(prompt), keys), "pass") << prompt << keys;
      EXPECT_EQ(ending_with(reads(prompt, "", 2), keys), "pass") << prompt << keys;
    }
  }
  EXPECT_EQ(ending_with(reads("Press Enter", "Bye\n")), "pass");
}

TEST(HeldWindow, IsNotedAndWithoutRepairsIsAFault) {
  InMemoryRunner runner(squares_and_then(reads("")));
  EXPECT_THAT(word(examine_all(lab_from(area_lab), {.program = &runner}).notes),
              testing::ElementsAre(testing::HasSubstr("Viva pressed Enter")));
  EXPECT_EQ(ending_with(reads(""), "repairs: false\n"), "fail still-waiting");
}

TEST(HeldWindow, IsNotAProgramThatReallyAsksAgain) {
  const auto goes_on_after = [](const std::string& answer, const std::string& question) {
    return [=](Console& console) {
      if (console.ask(question) == answer) console.ask("Side: ");
    };
  };
  EXPECT_EQ(ending_with(goes_on_after("k", "Uudestaan (k/e): ")), "fail still-waiting");
  EXPECT_EQ(ending_with(goes_on_after("k", "Uudestaan? ")), "fail still-waiting");
  EXPECT_EQ(ending_with(goes_on_after("yes", "Press Enter, or agree to more: ")), "fail still-waiting");
  EXPECT_EQ(ending_with(goes_on_after("6", "")), "fail still-waiting");
}

TEST(HeldWindow, IsNotOneValueTooMany) {
  EXPECT_EQ(ending_with([](Console& console) { console.ask_number(""); }), "fail still-waiting");
  EXPECT_EQ(ending_with([](Console& console) {
              while (console.ask("").empty()) {
              }
            }),
            "fail still-waiting");
  EXPECT_EQ(ending_with(reads("Side: ")), "fail still-waiting");
  EXPECT_EQ(ending_with(reads("", "Done\n")), "fail still-waiting");
  EXPECT_EQ(ending_with(reads("Press Enter", "Sum 36\n")), "fail still-waiting");
}

TEST(HeldWindow, HidesNoOtherFault) {
  EXPECT_EQ(ending_with(reads("Area 72\n")), "fail wrong-output");
  EXPECT_EQ(ending_with(reads("Too big\nPress Enter")), "fail wrong-output");
  EXPECT_EQ(ending_with(reads("Too big\n")), "review");
  EXPECT_EQ(ending_with([](Console& console) {
              console.ask("");
              Console::end(Exited{3});
            }),
            "fail exit-status");
}

TEST(HeldWindow, DoesNotLengthenTheTask) {
  const char* keys = "steps: [{finish: 6, lasts: 1}, mentions: 36]";
  EXPECT_EQ(brief(verdict_on_case(keys, squares_and_then(reads("", "", 2)))), "pass");
  EXPECT_EQ(brief(verdict_on_case(keys, squares_and_then(reads("Side: ")))), "fail still-waiting");
}

TEST(HeldWindow, IsSeenInRealPrograms) {
  const auto in_c = [](const std::string& end) {
    const std::string source = R"(#include <stdio.h>
      #include <termios.h>
      int main(void) { int n; printf("Side: "); scanf("%d", &n); printf("Area %d\n", n * n); )";
    return brief(check(area_lab, {{"a.c", source + end + "}"}}).cases.at(0).verdict);
  };
  EXPECT_EQ(in_c("getchar(); getchar(); getchar();"), "pass");
  EXPECT_EQ(in_c("struct termios t; tcgetattr(0, &t); cfmakeraw(&t); tcsetattr(0, TCSANOW, &t); getchar(); getchar();"),
            "pass");
  EXPECT_EQ(in_c(R"(scanf("%d", &n);)"), "fail still-waiting");
}

}  // namespace
}  // namespace viva::test
