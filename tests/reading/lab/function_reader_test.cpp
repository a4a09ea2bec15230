#include <gmock/gmock.h>

#include "reading/lab/lab_reader.hpp"

namespace viva::test {
namespace {

TEST(FunctionCases, WithAFaultAreRefusedAtTheirLine) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"{name: a, call: gcd, returns: 1}", "one call of a function"},
      {"{name: a, call: 'f([1)]', returns: 1}", "in pairs"},
      {"{name: a, call: 'f(\"a)', returns: 1}", "in pairs"},
      {"{name: a, call: f(1)}", "needs 'returns'"},
      {"{name: a, call: f(1), returns: 1, args: x}", "'args' has no effect"},
      {"{name: a, transcript: a, returns: 1}", "'returns' has no effect"},
      {"{name: a, call: f(1), raises: false}", "name of an exception"},
      {"{name: a, call: f(1), raises: true, returns: 1}", "cannot also have"},
      {"{name: a, call: 'f([1, 2])', leaves: [1, 2]}", "write [[1, 2]]"},
      {"{name: a, call: f(1), returns: 1, match: text}", "without 'prints'"},
      {"{name: a, call: f(1), returns: 1, setup: {cobol: x}}", "unknown language"},
      {"{name: a, call: f($a), returns: 1, vary: {a: 9..1}}", "must rise"},
      {"{name: a, call: f($a), returns: 1, vary: {a: many}}", "must be a range"},
      {"{name: a, call: f($b), returns: 1, vary: {a: 1..9}}", "'vary' has no b"},
      {"{name: a, call: f(1), returns: 1, vary: {a: 1..9}}", "nothing uses $a"},
      {"{name: a, builds: true, vary: {a: 1..9}}", "'vary' is for a case with"},
      {"{name: a, call: f(1), returns: 1, times: 3}", "with 'vary'"},
      {"{name: a, args: x}", "'reference', and it has none"},
      {"{name: a, writes: [out.txt]}", "'reference', and it has none"},
      {"{name: a, writes: {out.txt: {file: absent}}}", "does not exist"},
      {"{name: a, tests: t.js}", "GoogleTest"},
      {"{name: a, tests: absent.py}", "does not exist"},
      {"{name: a, transcript: a, program: ../a.c}", "../a.c"},
      {"{name: a, transcript: a, program: a.c, run: ls}", "not both"},
      {"{name: a, transcript: a, program: a.c}\nbuild: make", "cannot have 'build'"},
      {"{name: a, builds: true}\n  - {name: b, transcript: a, program: a.c}", "needs a 'program'"},
      {"{name: a, transcript: a, limits: {cpu: 10x}}", "relative to the lab's 'reference'"},
      {"{name: a, transcript: a, limits: {cpu: 1x}}", "from 2x"},
      {"{name: a, source: {recursive: true}}", "name of a function"}};
  for (const auto& fault : faults) {
    EXPECT_THAT([&] { parse_lab("viva: 1\ncases:\n  - " + fault.first + "\n", "lab.yaml"); },
                testing::ThrowsMessage<FileError>(
                    testing::AllOf(testing::HasSubstr("lab.yaml:3"), testing::HasSubstr(fault.second))))
        << fault.first;
  }
}

TEST(FunctionCases, TakeAMeasuredTimeFromAPack) {
  const auto cpu_of = [](const std::string& limit) {
    return parse_lab("viva: 1\ncases: [{name: a, transcript: a, limits: {cpu: " + limit + "}}]", "lab.yaml")
        .cases[0]
        .run()
        ->limits.cpu.count();
  };
  EXPECT_EQ(cpu_of("10x of 35ms"), 350);
  EXPECT_EQ(cpu_of("10x of 1ms"), 100);
}

}  // namespace
}  // namespace viva::test
