#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/text/strings.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;

class Shards : public testing::Test {
 protected:
  Shards() {
    for (int number = 1; number <= 5; ++number) {
      folder.write("class/Sample_" + std::to_string(number) + "_assignsubmission_file/work.py",
                   number == 2   ? "import sys; input('N? '); sys.stdout.buffer.write(b'\\xff\\t4')"
                   : number == 4 ? "\tprint("
                                 : "print(2 * int(input('N? ')))  # " + std::to_string(number));
    }
  }

  Finished viva(const std::string& arguments, const std::vector<std::string>& environment = {}) const {
    const auto words = split(arguments, ' ');
    return run_viva({words.begin(), words.end()}, {.folder = folder.path(), .environment = environment});
  }

  void grade_shards(int count, const std::string& options = "") const {
    for (int number = 1; number <= count; ++number) {
      const Finished graded =
          viva(fmt::format("grade lab.yaml class --shard {0}/{1} --out s{0}{2}", number, count, options));
      ASSERT_EQ(graded.status, 0) << graded.err;
    }
  }

  std::string differences(const std::string& one, const std::string& other) const {
    return run({"diff", "--recursive", "--brief", one, other}, {.folder = folder.path()}).out;
  }

  std::string refusal(const std::string& shards) const {
    const Finished merged = viva("merge " + shards + " --out merged");
    EXPECT_EQ(merged.status, 2);
    EXPECT_FALSE(fs::exists(folder / "merged"));
    return merged.err;
  }

  const std::string own_files = " --roster roster.csv --marks marks.yaml";
  const Folder folder{
      {{"lab.yaml",
        "viva: 1\ndue: 2001-01-01T00:00Z\ncases:\n- {name: doubles, transcript: \"N? <<2>>\\n4\"}\n"
        "- {name: late, visible: after-due, transcript: \"N? <<3>>\\n6\"}\n"},
       {"roster.csv",
        "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\nParticipant 1,Sample A,,10,-\n"
        "Participant 2,Sample B,,10,-\nParticipant 3,Sample C,,10,-\nParticipant 9,Sample D,,10,-\n"},
       {"marks.yaml", "viva-marks: 1\nsubmissions: {2: {cases: {late: pass}}, 3: {same-as: 2}, 9: {same-as: 1}}\n"}}};
};

TEST_F(Shards, MergeToWhatOneRunWrites) {
  const Finished whole = viva("grade lab.yaml class --out whole" + own_files);
  grade_shards(3, own_files);
  EXPECT_THAT(folder.read("s2/grades.csv"), testing::MatchesRegex("id[^\n]*\n2,[^\n]*\n5,[^\n]*\n"));
  EXPECT_FALSE(fs::exists(folder / "s2/upload"));
  for (const char* gone : {"lab.yaml", "class", "roster.csv", "marks.yaml", "s1/.store"}) fs::remove_all(folder / gone);
  const Finished merged = viva("merge s3 s1/shard.jsonl s2 --out merged");
  EXPECT_EQ(merged.status, 0) << merged.err;
  EXPECT_EQ(replace_all(merged.out, "in merged", "in whole"), whole.out);
  EXPECT_THAT(folder.read("merged/upload/grades.csv"), HasSubstr("Participant 9,Sample D,10"));
  EXPECT_THAT(folder.read("merged/feedback/2.html"), HasSubstr("⟨byte 0xFF⟩"));
  EXPECT_EQ(differences("whole", "merged"), "");
}

TEST_F(Shards, MayBeEmptyAndTakeMarksAtTheMerge) {
  grade_shards(6);
  ASSERT_EQ(viva("merge s1 s2 s3 s4 s5 s6 --out merged" + own_files).status, 0);
  viva("grade lab.yaml class --out whole" + own_files);
  EXPECT_EQ(differences("whole", "merged"), "");
  EXPECT_THAT(viva("merge s1 s2 s3 s4 s5 s6 --out merged").err, HasSubstr("marks of your own"));
  EXPECT_THAT(viva("grade lab.yaml class --out merged" + own_files).out,
              HasSubstr("5 submissions did not have to be run again"));
}

TEST_F(Shards, AMissingRepeatedOrUnfinishedOneIsRefused) {
  grade_shards(3);
  EXPECT_EQ(refusal("s1"), "viva: shards 2/3 and 3/3 are missing, so nothing was merged.\n");
  EXPECT_THAT(refusal("s1 s2 s3 s2/"), HasSubstr("s2/: this is shard 2/3, and so is s2."));
  EXPECT_THAT(refusal("s1 s2 s3 class"), HasSubstr("class: this holds no finished shard"));
  EXPECT_THAT(viva("merge s1 s2 s3 --out s2").err, HasSubstr("this is one of the shards"));
  const std::string whole = folder.read("s2/shard.jsonl");
  folder.write("s2/shard.jsonl", whole.substr(0, whole.size() - 20));
  EXPECT_THAT(refusal("s1 s2 s3"), HasSubstr("s2/shard.jsonl:4: cannot be read as a shard"));
  folder.write("s2/shard.jsonl", replace_all(whole, "\"viva-shard\":1", "\"viva-shard\":2"));
  EXPECT_THAT(refusal("s1 s2 s3"), HasSubstr("newer Viva"));
  viva("grade lab.yaml class --out s2");
  EXPECT_THAT(refusal("s1 s2 s3"), HasSubstr("s2: this holds no finished shard"));
  EXPECT_THAT(viva("grade lab.yaml class --out s2 --shard 2/3").err, HasSubstr("results of a whole class"));
}

TEST_F(Shards, OneFromAnotherRunIsRefused) {
  grade_shards(2);
  const auto refusal_after = [&](const std::string& options) {
    fs::remove_all(folder / "s2");
    viva("grade lab.yaml class --out s2 " + options);
    return refusal("s1 s2");
  };
  EXPECT_THAT(refusal_after("--shard 2/3"), HasSubstr("another number of shards than s1"));
  EXPECT_THAT(refusal_after("--shard 2/2 --roster roster.csv"), HasSubstr("another roster"));
  EXPECT_THAT(refusal_after("--shard 2/2 --marks marks.yaml"), HasSubstr("another marks file"));
  folder.write("class/Sample_1_assignsubmission_file/work.py", "print('handed in again')");
  EXPECT_THAT(refusal_after("--shard 2/2"), HasSubstr("another version of the submissions"));
  folder.write("lab.yaml", replace_all(folder.read("lab.yaml"), "doubles,", "doubles, points: 2,"));
  EXPECT_THAT(refusal_after("--shard 2/2"), HasSubstr("another lab"));
}

TEST_F(Shards, AnErrorOnOneMachineStaysAnError) {
  grade_shards(2);
  fs::remove_all(folder / "s2");
  EXPECT_EQ(viva("grade lab.yaml class --out s2 --shard 2/2", {"PATH=/nowhere"}).status, 2);
  EXPECT_EQ(viva("merge s1 s2 --out merged").status, 2);
  EXPECT_THAT(folder.read("merged/grades.csv"),
              testing::AllOf(HasSubstr("\n1,2,2,complete"), HasSubstr("\n2,,2,error")));
}

TEST_F(Shards, DifferentToolsAreNoted) {
  grade_shards(2);
  EXPECT_EQ(viva("merge s1 s2 --out merged").err, "");
  folder.write("s2/shard.jsonl", replace_all(folder.read("s2/shard.jsonl"), "\"Python 3.", "\"Python 9."));
  EXPECT_THAT(viva("merge s1 s2 --out merged").err,
              testing::ContainsRegex("different tools for Python: Python 3.* and Python 9"));
}

TEST_F(Shards, AreCountedFromOne) {
  for (const std::string bad : {"0/2", "3/2", "1", "1/0", "a/b", "-1/2", "1/99999999999999999999"})
    EXPECT_THAT(viva("grade lab.yaml class --out s --shard=" + bad).err, HasSubstr("'" + bad + "' is not that"));
}

}  // namespace
}  // namespace viva::test
