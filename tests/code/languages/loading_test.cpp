#include "support/handed_in.hpp"

namespace viva::test {
namespace {

using testing::StartsWith;

const std::string lab_of_one_call = "cases: [{name: a, call: f(3), returns: 6}]";

FileSet javascript(const std::string& source) { return {{"a.js", source}}; }

void expect_each(const std::string& verdict, const std::vector<FileSet>& submissions) {
  for (const FileSet& files : submissions)
    EXPECT_THAT(told(files, lab_of_one_call), StartsWith(verdict)) << files.begin()->second;
}

TEST(Loading, RunsTheSetUpOfAPythonFile) {
  expect_each(
      "pass",
      {python("T = []\nfor n in range(9):\n    T.append(2 * n)\n    print(f'{n} done')\ndef f(n): return T[n]\n"),
       python("def f(n): return 2 * n\nold = f\nf = f(1)\n"),
       python("def f(n): return n\ndef twice(g): return lambda n: 2 * g(n)\nf = twice(f)\n"),
       python("from __future__ import annotations\nimport sys\nsys.exit(1)\ndef f(n: Unknown): return 2 * n\n"),
       {{"a.py", "from b import n, TWO\ndef f(k): return TWO * k\n"}, {"b.py", "n = input()\nTWO = 2\n"}}});
}

TEST(Loading, IsNotHeldUpByAPythonMainProgram) {
  expect_each("pass",
              {python("while True:\n  try: input()\n  except: print('?')\ndef f(n): return 2 * n\n"),
               python("import time\nwhile True:\n    print('tick')\n    time.sleep(1)\ndef f(n): return 2 * n\n"),
               python("import sys, threading\nthreading.Timer(999, print).start()\nall = sys.stdin.read()\ndef f(n): "
                      "return 2 * n\n"),
               python("total = 3\ndef f(n):\n    global total\n    total += n\n    return total\ndef main(): "
                      "print(f(100))\nmain()\n")});
}

TEST(Loading, RunsTheSetUpOfAJavaScriptFile) {
  expect_each("pass", {javascript("'use strict'\nconst T = []\nfor (let n = 0; n < 9; n++) for (;;) { T.push(2 * n); "
                                  "console.log(n); break }\nconst f = (n) => T[n]"),
                       javascript("#!/usr/bin/env node\nfunction f(n) { return two * n + zero }\nvar zero = 0\nlet a, "
                                  "[two] = [2], {b = 1} = {}\nf = f(1)"),
                       {{"a.mjs",
                         "import fs from 'fs';\nexport const two = await Promise.resolve(2), all = "
                         "fs.readFileSync(0);\nexport function f(n) { return two * n; }\n"}},
                       {{"a.js", "const { two } = require('./b.js');\nfunction f(n) { return two * n; }\n"},
                        {"b.js", "process.exit(1);\nexports.two = 2;\n"}}});
}

TEST(Loading, IsNotHeldUpByAJavaScriptMainProgram) {
  expect_each(
      "pass",
      {javascript("while (true) { try { require('fs').readFileSync(0); } catch (e) { console.log('?'); } }\nfunction "
                  "f(n) { return 2 * n; }"),
       javascript("for (;;) console.log('tick');\nfunction f(n) { return 2 * n; }"),
       javascript("const rl = require('readline').createInterface({input: process.stdin});\n(async () => { for await "
                  "(const l of rl); })();\n"
                  "setInterval(() => { throw 1; }, 5);\nasync function f(n) { await new Promise((r) => setTimeout(r, "
                  "50)); return 2 * n; }"),
       {{"a.mjs",
         "import { createInterface } from 'node:readline/promises';\nimport { stdin as input } from 'node:process';\n"
         "const rl = createInterface({ input });\nconst n = await rl.question('? ');\nconst f = (k) => 2 * k;\n"}},
       javascript("let total = 3;\nfunction f(n) { return total += n; }\nconsole.log(f(100));")});
}

TEST(Loading, DoubtsALossThatMayRestOnAnUnfinishedStatement) {
  expect_each("review",
              {python("rate = 1\nrate = int(input())\ndef f(n): return rate * n\n"),
               python("T = []\ndef fill(): T.append(input())\nfill()\nsize = len(T)\ndef f(n): return size * n\n"),
               python("def f(n): return rate * n\nif __name__ == '__main__':\n    rate = 2\n"),
               javascript("const rate = Number(require('fs').readFileSync(0));\nfunction f(n) { return rate * n; }"),
               javascript("const T = [];\nT.push(require('fs').readFileSync(0));\nconst size = T.length;\nconst f = "
                          "(n) => size * n;")});
}

TEST(Loading, DoubtsALossThatTheMainProgramMayHaveCaused) {
  expect_each("review",
              {python("total = 3\ndef f(n):\n    global total\n    total += n\n    return total\nassert f(3) == 6\n"),
               python("def f(n): return sum([n, n])\nsum = 0\n"),
               javascript("let total = 3;\nfunction f(n) { return total += n; }\nconst first = f(1);"),
               javascript("var f = (n) => 2 * n;\nvar f = f(1);")});
}

TEST(Loading, DoubtsALossThatRestsOnWhatMainSets) {
  const auto in_java = [](const std::string& members) {
    return FileSet{{"A.java", "class A { static " + members +
                                  "\npublic static void main(String[] words) {\nrate = 2; int n = 1; } }"}};
  };
  const auto in_c = [](const std::string& code) {
    return FileSet{{"a.c", code + "\nint main(void) {\nrate = 2; int n = 1; }"}};
  };
  expect_each("review", {in_java("int rate; static int g() { return rate; } static int f(int n) { return g() * n; }"),
                         in_c("int rate; int f(int n) { return rate * n; }")});
  expect_each("fail", {in_java("int rate, n; static int f(int n) { return n; }"),
                       in_c("int rate, n; int f(int n) { return n; }")});
}

TEST(Loading, FailsAWrongFunctionWhateverTheMainProgram) {
  expect_each("fail", {python("import math\nT = {'k': 3}\ndef f(n): return math.floor(T['k'] * n)\nn = "
                              "int(input())\nprint(f(n), math.sqrt(n), T.get('k'))\n"),
                       python("RATE = 3\ndef f(n): return RATE * n\ndef main():\n    print(RATE, f(int(input())))\nif "
                              "__name__ == '__main__': main()\n"),
                       javascript("const RATE = 3;\nfunction f(n) { return RATE * n; }\nconst n = "
                                  "Number(require('fs').readFileSync(0));\nconsole.log(f(n), RATE);"),
                       javascript("const rate = 1;\nfunction f(n) { rate = 2; return rate * n; }")});
}

}  // namespace
}  // namespace viva::test
