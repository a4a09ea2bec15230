#include "base/model/variables.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"
#include "support/handed_in.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;

TEST(Draws, HoldTheEndsAndEachChoiceAndStayWithin) {
  const std::vector<Variable> variables{{"a", -5, 1000}, {"unit", 0, 2, 0, {"cm", "inch", "m"}}};
  for (const std::string seed : {"1", "2", "3"}) {
    const std::vector<Picks> drawn = draw(variables, 20, seed);
    EXPECT_EQ(std::set(drawn.begin(), drawn.end()).size(), 20);
    EXPECT_THAT(drawn, testing::IsSupersetOf({Picks{-5, 0}, Picks{1000, 1}, Picks{0, 2}}));
    EXPECT_THAT(drawn, testing::Each(testing::Each(testing::AllOf(testing::Ge(-5), testing::Le(1000)))));
    EXPECT_NE(drawn, draw(variables, 20, "4"));
  }
  EXPECT_EQ(draw({{"a", 1, 3}}, 20, "1").size(), 3);
}

TEST(Draws, AreQuotedOnlyInCode) {
  const std::vector<Variable> variables{{"a", -500, 500, 2}, {"w", 0, 0, 0, {"it's"}}};
  EXPECT_EQ(filled_in("$a ${w}s $$a $5", false, variables, {-5, 0}), "-0.05 it'ss $a $5");
  EXPECT_EQ(filled_in("f($a, $w, 'x$w')", true, variables, {250, 0}), R"(f(2.50, "it's", 'xit\'s'))");
}

TEST(Draws, KeepAQuotedNumberAText) {
  EXPECT_EQ(told(python("def size(text): return 2"),
                 "reference: model.py\ncases: [{name: a, vary: {s: ['12', '007', ab]}, call: size($s)}]",
                 {{"model.py", "def size(text): return len(text)"}}),
            "fail wrong-output: size(\"007\") returned 2. It should return 3.");
}

const FileSet model_of_twice{{"model.py",
                              "import sys\ndef twice(n, unit=''): return 2 * n\nif __name__ == '__main__': "
                              "print(twice(int(sys.argv[1] if sys.argv[1:] else input())))\n"}};

std::string lab_that_varies(const std::string& keys) {
  return "reference: model.py\ncases: [{name: a, vary: {n: 1..1000}, times: 4, " + keys + "}]";
}

TEST(Vary, ShrinksAFailureToWhereItBegins) {
  const FileSet wrong{{"a.c",
                       "#include <stdio.h>\n#include <stdlib.h>\nint main(int c, char** v) { int n; if (c > 1) n = "
                       "atoi(v[1]); else scanf(\"%d\", &n); printf(\"%d\\n\", n < 137 ? 2 * n : 0); }"}};
  EXPECT_EQ(
      check(lab_that_varies("input: [$n]"), wrong, model_of_twice).cases.at(0).verdict.transcript.turns.at(1).input,
      "137");
  EXPECT_EQ(
      check(lab_that_varies("stdin: $n"), wrong, model_of_twice).cases.at(0).verdict.transcript.run.input->content,
      "137");
  EXPECT_THAT(check(lab_that_varies("args: $n"), wrong, model_of_twice).cases.at(0).arguments,
              testing::ElementsAre("137"));
}

TEST(Vary, ShrinksACallInEachLanguage) {
  for (const FileSet& files :
       {python("def twice(n): return 2 * n if n < 137 else 0"),
        FileSet{{"a.js", "const twice = (n) => n < 137 ? 2 * n : 0;"}},
        FileSet{{"a.c", "long twice(long n) { return n < 137 ? 2 * n : 0; }"}},
        FileSet{{"A.java", "class A { static int twice(int n) { return n < 137 ? 2 * n : 0; } }"}}})
    EXPECT_EQ(told(files, lab_that_varies("call: twice($n)"), model_of_twice),
              "fail wrong-output: twice(137) returned 0. It should return 274.");
}

TEST(Vary, NamesTheDrawThatTheReferenceFails) {
  EXPECT_THAT(
      [] { told(python(""), lab_that_varies("stdin: $n"), {{"model.py", "print(1 / (int(input()) - 1000))"}}); },
      testing::ThrowsMessage<std::exception>(HasSubstr("lab.yaml:3: with n = 1000, the reference fails")));
}

TEST(Pack, HoldsAllThatCasesTakeFromTheReference) {
  const std::string model = R"(import sys
def label(n, unit): return [str(n), n, {"file": unit}]
def sort(all, n): all.sort(); print(n)
def half(n): raise ValueError
if __name__ == "__main__":
    n = int(input())
    open("out", "wb").write(bytes([0, n]))
    print(2 * n)
)";
  const Folder folder({{"lab/model.py", model},
                       {"right.py", model},
                       {"lab/lab.yaml", R"yaml(viva: 1
reference: model.py
cases:
  - {name: a, vary: {n: 1..99, unit: [cm, inch]}, times: 3, call: "label($n, $unit)"}
  - {name: b, vary: {n: 1..99}, times: 3, input: [$n], writes: [out]}
  - {name: c, vary: {n: 1..99}, times: 3, stdin: $n}
  - {name: d, call: "sort([2, 1], 5)"}
  - {name: e, call: half(3)}
  - {name: f, call: "label(7, 'cm')", returns: [7, 7, {file: cm}]}
)yaml"},
                       {"wrong.py",
                        "def label(n, unit): return [n, n, {'file': unit}]\ndef sort(all, n): print(n)\ndef half(n): "
                        "raise KeyError\nprint(2)\n"}});
  // A second pack takes the place of the first, and a pack can be packed.
  for (const auto& [from, to] : {std::pair{"lab", "pack"}, {"lab", "pack"}, {"pack", "again"}}) {
    const Finished packed = run_viva({"pack", folder / from, "--for", "students", "--out", folder / to});
    ASSERT_EQ(packed.status, 0) << packed.err;
  }
  EXPECT_THAT(run_viva({"check", folder / "again", folder / "right.py"}).out, HasSubstr("Score 6/6"));
  EXPECT_THAT(run_viva({"check", folder / "pack", folder / "wrong.py"}).out, HasSubstr("Score 0/6"));
}

TEST(ByChance, NeedsReviewForAProgramThatDrawsOtherwise) {
  const std::string model = "import random\nprint(*[random.randint(1, 6) for _ in range(9)])";
  const Folder folder({{"lab/model.py", model},
                       {"lab/lab.yaml", "viva: 1\nreference: model.py\ncases: [{name: a, stdin: ''}]"},
                       {"other.py", "import random\nprint(*[int(random.random() * 6) + 1 for _ in range(9)])"},
                       {"fixed.py", "print(4)"}});
  EXPECT_THAT(run_viva({"verify", folder / "lab"}).out, HasSubstr("only under this seed"));
  ASSERT_EQ(run_viva({"pack", folder / "lab", "--for", "students", "--out", folder / "pack"}).status, 0);
  for (const char* lab : {"lab", "pack"}) {
    EXPECT_THAT(run_viva({"check", folder / lab, folder / "other.py"}).out, HasSubstr("may only draw its own"));
    EXPECT_THAT(run_viva({"check", folder / lab, folder / "fixed.py"}).out, HasSubstr("Score 0/1"));
  }
}

Finished verified(const std::string& cases, const FileSet& model) {
  const Folder folder(model);
  return run_viva(
      {"verify", folder.write("lab.yaml", "viva: 1\nreference: " + model.begin()->first + "\ncases: [" + cases + "]")});
}

TEST(LazyPrograms, FailALabWhoseAnswerTheyGive) {
  const FileSet model = python("print(int(input()) * 2.5)");
  const Finished gamed = verified("{name: a, steps: [send: 999, mentions: 2497.5]}", model);
  EXPECT_EQ(gamed.status, 1);
  EXPECT_THAT(gamed.out, HasSubstr("fault: a program that prints every number passes 'a'"));
  EXPECT_EQ(verified("{name: a, steps: [send: 999, last-number: 2497.5]}", model).status, 0);
  EXPECT_EQ(verified("{name: a, steps: [send: 999, mentions: 2497.5, never-says: 3]}", model).status, 0);
  EXPECT_THAT(verified("{name: a, stdin: x}", python("open('out', 'w').write('x')")).out,
              HasSubstr("fault: a program that prints nothing passes 'a'"));
}

TEST(LazyPrograms, MayPassACaseOfAFunctionThatAnotherCatches) {
  for (const FileSet& model :
       {python("n = 0\ndef add():\n    global n\n    n += 1\ndef is_odd(k): return k % 2 == 1\n"),
        FileSet{{"a.c", "int n;\nvoid add(void) { n++; }\nint is_odd(int k) { return k % 2; }"}},
        FileSet{{"A.java",
                 "class A { static int n; static void add() { n++; } static boolean is_odd(int k) { return k % 2 == 1; "
                 "} }"}}}) {
    const Finished gamed =
        verified("{name: a, call: add()}, {name: b, call: is_odd(2)}, {name: c, call: is_odd(3)}", model);
    EXPECT_THAT(gamed.out, HasSubstr("fault: a function that does nothing passes 'a'"));
    EXPECT_THAT(gamed.out, HasSubstr("1 case passed by a lazy program"));
  }
}

}  // namespace
}  // namespace viva::test
