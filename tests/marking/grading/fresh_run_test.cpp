#include <gtest/gtest.h>

#include <random>

#include "base/text/strings.hpp"
#include "support/checking.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

/// Each line of a lab, and what an edit may put in its place.
const std::vector<std::vector<std::string>> lines_of_a_lab{
    {"", "seed: 2", "clock: 2031-03-04T10:00Z", "match: words", "title: Other"},
    {"", "warm-up: {steps: [send: 1, expect: '...']}\nasides: {rules: [{asks: name, in-turn: Alpha}]}"},
    {"cases:"},
    {"- {name: reads, steps: [send: 1, mentions: 42]}", "- {name: reads, steps: [send: 1, mentions: 43], hint: Look.}",
     "- {name: reads, steps: [send: 1, mentions: 42], support: other/data.txt, points: 2}"},
    {"", "- {name: writes, steps: [send: 5], writes: {data.txt: '5'}}",
     "- {name: writes, steps: [send: 6], writes: {data.txt: '5'}, visible: never}"},
    {"", "- {name: then, needs: reads, steps: [send: 1, mentions: 2031]}",
     "- {name: then, steps: [send: 1, mentions: 2031]}"},
    {"", "- {name: own, run: cat data.txt, transcript: '42'}", "- {name: own, builds: true}"},
};

const std::string task = "read n; cat data.txt; date +%Y-%T; echo $n > data.txt\n";

TEST(RegradeProperty, AfterAnyEditToALabItEqualsAFreshRun) {
  const Folder folder({{"lab/other/data.txt", "43\n"},
                       {"class/a/run", "#!/bin/sh\n" + task},
                       {"class/a/data.txt", "42\n"},
                       {"class/b/run", "#!/bin/sh\nprintf 'Name? '; read name; echo N:\n" + task}});
  const auto grade_into = [&](const std::string& out, const char* jobs) {
    const Finished graded =
        run_viva({"grade", "lab", "class", "--out", out, "--jobs", jobs}, {.folder = folder.path()});
    EXPECT_EQ(graded.status, 0) << graded.err << folder.read("lab/lab.yaml");
    return folder.read(out + "/results.json");
  };
  std::mt19937 random(1);
  std::vector<std::string> lines;
  lines.reserve(lines_of_a_lab.size());
  for (const auto& choices : lines_of_a_lab) lines.push_back(choices.front());
  for (int edit = 0; edit < 30; ++edit) {
    const std::size_t line = random() % lines.size();
    lines[line] = lines_of_a_lab[line][random() % lines_of_a_lab[line].size()];
    folder.write("lab/lab.yaml", "viva: 1\n" + join(lines, "\n") + "\n");
    fs::remove_all(folder / "fresh");
    ASSERT_EQ(grade_into("again", "2"), grade_into("fresh", "1")) << folder.read("lab/lab.yaml");
  }
}

TEST(WrittenFiles, AreLeftOutOnlyInTheCaseThatWritesThem) {
  FileSet work = shell(task);
  work["data.txt"] = "42\n";
  const SubmissionResult result = check("cases:\n" + lines_of_a_lab[3][0] + "\n" + lines_of_a_lab[4][1] + "\n", work);
  EXPECT_EQ(result.score(), 2);
}

TEST(OwnCommands, AMissingToolCostsOnlyItsCase) {
  const SubmissionResult result =
      check("cases: [{name: a, transcript: hi}, {name: b, run: no-such-tool, transcript: hi}]\n", shell("echo hi"));
  EXPECT_EQ(brief(result.cases.at(0).verdict), "pass");
  EXPECT_EQ(brief(result.cases.at(1).verdict), "error");
}

}  // namespace
}  // namespace viva::test
