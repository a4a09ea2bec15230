// Holds Viva to what a release wrote. It goes through the command line alone, so no refactoring has cause to touch it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <regex>
#include <set>

#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

/// Fields that hold sentences, or that describe the machine and the run.
const std::set<std::string> free_to_change{"viva",    "machine",    "toolchain",  "notes", "warnings",
                                           "message", "transcript", "difference", "waits", "ending"};

/// Fields may be added, but none of `released` may go or change.
void expect_fields_of(const json& released, const json& now, const std::set<std::string>& ignored,
                      const std::string& where = "") {
  if (released.is_object()) {
    for (const auto& [key, value] : released.items()) {
      if (ignored.contains(key)) continue;
      const std::string place = (where + "/").append(key);
      ASSERT_TRUE(now.contains(key)) << place;
      expect_fields_of(value, now.at(key), ignored, place);
    }
  } else if (released.is_array()) {
    ASSERT_EQ(now.size(), released.size()) << where;
    for (std::size_t i = 0; i < released.size(); ++i)
      expect_fields_of(released.at(i), now.at(i), ignored, where + "/" + std::to_string(i));
  } else {
    EXPECT_EQ(now, released) << where;
  }
}

void collect_keys(const json& schema, std::set<std::string>& keys) {
  if (!schema.is_structured()) return;
  if (schema.contains("properties")) {
    for (const auto& property : schema.at("properties").items()) keys.insert(property.key());
  }
  for (const json& part : schema) collect_keys(part, keys);
}

/// Each test has a copy of the release's files to work in.
class Release : public testing::Test {
 protected:
  Release(const std::string& name, int grade_columns)
      : stored_(project_path("tests/released/" + name)), grade_columns_(grade_columns) {
    fs::copy(stored_, copy_.path(), fs::copy_options::recursive);
  }

  Finished viva(const std::vector<std::string>& arguments) const {
    return run_viva(arguments, {.folder = copy_.path(), .environment = {"PATH=/usr/bin:/bin"}});
  }

  void succeeds(const std::vector<std::string>& arguments) const {
    const Finished finished = viva(arguments);
    ASSERT_EQ(finished.status, 0) << finished.err;
  }

  std::string released(const std::string& name) const { return contents_of(stored_ / name); }

  void expect_same_marks(const std::string& released_file, const std::string& now) const {
    expect_fields_of(json::parse(released(released_file)), json::parse(now), free_to_change);
  }

  /// Columns may be added at the end.
  void expect_same_tables(const std::string& out, const std::string& differences = "") const {
    EXPECT_EQ(python_says("import csv\n"
                          "def rows(folder, name): return list(csv.reader(open(folder + name, encoding='utf-8-sig')))\n"
                          "old, new, grade_columns = json.load(sys.stdin)\n"
                          "for name, width in ('/grades.csv', grade_columns), ('/upload/grades.csv', 7):\n"
                          "  for a, b in zip(rows(old, name), rows(new, name), strict=True):\n"
                          "    if a[:width] != b[:width]: print(name, a, b)\n",
                          json::array({(stored_ / "results").string(), copy_ / out, grade_columns_}).dump()),
              differences);
  }

  /// Each key of the release's schema stands in a lab of this release or of the first.
  void expect_every_key_in_a_lab(std::size_t fewest) const {
    std::set<std::string> keys;
    collect_keys(json::parse(released("lab.schema.json")), keys);
    ASSERT_GT(keys.size(), fewest);
    std::string labs;
    for (const fs::path& release : {stored_, stored_.parent_path() / "0.1.0"}) {
      for (const auto& lab : fs::directory_iterator(release / "labs"))
        labs += "\n" + contents_of(lab.path() / "lab.yaml");
    }
    for (const std::string& key : keys) EXPECT_TRUE(std::regex_search(labs, std::regex("[\\s[{]" + key + ":"))) << key;
  }

  const fs::path stored_;
  const int grade_columns_;
  const Folder copy_;
};

class Released : public Release {
 protected:
  Released() : Release("0.1.0", 12) {}

  const std::vector<std::string> regrade_{"grade", "labs/sums", "classes/sums", "--roster",  "roster.csv",
                                          "--out", "results",   "--marks",      "marks.yaml"};
};

TEST_F(Released, LabsUseEveryKeyBetweenThem) { expect_every_key_in_a_lab(90); }

TEST_F(Released, ResultsFolderIsGradedAgainToTheSameMarks) {
  succeeds(regrade_);
  json before = json::parse(released("results/results.json"));
  json now = json::parse(copy_.read("results/results.json"));
  // The release was wrong to charge this one for a last read that only holds its window open.
  constexpr std::size_t corrected = 7;
  before.at("submissions").erase(corrected);
  now.at("submissions").erase(corrected);
  expect_fields_of(before, now, free_to_change);
  expect_same_tables("results",
                     "/grades.csv ['108', '', '8', 'unmarked', '1', '0', '0', '0', '0.5', '0', '', 'Sample H'] "
                     "['108', '', '8', 'unmarked', '1', '2', '1', '1', '0.5', '0', '', 'Sample H']\n");
}

TEST_F(Released, ResultsFolderStillKnowsThatItHoldsMarks) {
  const Finished finished = viva({regrade_.begin(), regrade_.end() - 2});
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr("--marks"));
  EXPECT_EQ(copy_.read("results/results.json"), released("results/results.json"));
}

TEST_F(Released, StoreStillKnowsWhichVersionWasMarked) {
  const std::string work = "classes/sums/Sample A_101_assignsubmission_file/week1/sum.sh";
  copy_.write(work, released(work) + "# Handed in again.\n");
  succeeds(regrade_);
  EXPECT_THAT(copy_.read("results/grades.csv"), HasSubstr("\n101,8.5,8,stale,"));
}

TEST_F(Released, StoredVerdictsOutliveAnError) {
  // As if the machine of the second shard had failed on its first submission.
  copy_.write(
      "shards/2/shard.jsonl",
      std::regex_replace(released("shards/2/shard.jsonl"), std::regex(R"("pass","reason":null,"message":"")"),
                         R"("error","reason":null,"message":"No tool.")", std::regex_constants::format_first_only));
  EXPECT_EQ(viva({"merge", "shards/1", "shards/2", "--out", "results"}).status, 2);
  const json now = json::parse(copy_.read("results/results.json")).at("submissions").at(1);
  EXPECT_TRUE(now.contains("kept_after_error"));
  expect_fields_of(json::parse(released("results/results.json")).at("submissions").at(1), now, {});
}

TEST_F(Released, ShardsMergeWithEveryField) {
  succeeds({"merge", "shards/1", "shards/2", "--out", "merged"});
  expect_fields_of(json::parse(released("results/results.json")), json::parse(copy_.read("merged/results.json")), {});
  expect_same_tables("merged");
}

TEST_F(Released, PackChecksAsBefore) {
  const Finished finished =
      viva({"check", "pack", "classes/sums/Sample B_102_assignsubmission_file", "--format", "json"});
  ASSERT_EQ(finished.status, 1) << finished.err;
  expect_same_marks("expected/pack.json", finished.out);
}

TEST_F(Released, GraphIsNotWalkedAgain) {
  const auto written = fs::last_write_time(copy_ / "labs/walk/graph.json");
  succeeds({"grade", "labs/walk", "classes/walk", "--out", "walk"});
  expect_same_marks("expected/walk.json", copy_.read("walk/results.json"));
  EXPECT_EQ(fs::last_write_time(copy_ / "labs/walk/graph.json"), written);
}

TEST_F(Released, GraphServesWithoutTheReference) {
  fs::remove(copy_ / "labs/walk/solution");
  copy_.write("labs/walk/lab.yaml",
              std::regex_replace(released("labs/walk/lab.yaml"), std::regex("reference: solution\n"), ""));
  succeeds({"grade", "labs/walk", "classes/walk", "--out", "walk"});
  expect_same_marks("expected/walk.json", copy_.read("walk/results.json"));
}

TEST_F(Released, LabOfAnyWordingGivesTheSameMarks) {
  succeeds({"grade", "labs/pile", "classes/pile", "--marks", "pile-marks.yaml", "--out", "pile"});
  json expected = json::parse(released("expected/pile.json"));
  // The release showed this lost turn one input after the refusal that lost it.
  expected["submissions"][1]["cases"][1]["inputs_before"] = 2;
  expect_fields_of(expected, json::parse(copy_.read("pile/results.json")), free_to_change);
}

TEST_F(Released, LabOfSourceRulesGivesTheSameMarks) {
  succeeds({"grade", "labs/count", "classes/count", "--out", "count"});
  expect_same_marks("expected/count.json", copy_.read("count/results.json"));
}

class ReleasedSecond : public Release {
 protected:
  ReleasedSecond() : Release("0.1.0-second", 20) {}

  const std::vector<std::string> regrade_{"grade",   "labs/week", "classes/week", "--roster", "roster.csv", "--out",
                                          "results", "--marks",   "first.yaml",   "--marks",  "second.yaml"};
};

TEST_F(ReleasedSecond, LabsUseEveryKeyBetweenThem) { expect_every_key_in_a_lab(135); }

TEST_F(ReleasedSecond, ResultsFolderIsGradedAgainToTheSameMarksAndPenalties) {
  succeeds(regrade_);
  expect_same_marks("results/results.json", copy_.read("results/results.json"));
  expect_same_tables("results");
}

TEST_F(ReleasedSecond, StoreStillKnowsWhichVersionEachMarkerSaw) {
  for (const std::string student : {"A_101", "B_102"}) {
    const std::string work = "classes/week/Sample " + student + "_assignsubmission_file/total.py";
    copy_.write(work, released(work) + "# Handed in again.\n");
  }
  succeeds(regrade_);
  EXPECT_THAT(copy_.read("results/grades.csv"), HasSubstr("\n101,11,15,stale,"));
  EXPECT_THAT(copy_.read("results/grades.csv"), HasSubstr("\n102,4,15,stale,"));
}

TEST_F(ReleasedSecond, ShardsMergeWithEveryField) {
  succeeds({"merge", "shards/1", "shards/2", "--out", "merged"});
  expect_fields_of(json::parse(released("results/results.json")), json::parse(copy_.read("merged/results.json")), {});
  expect_same_tables("merged");
}

// The pack holds what the reference drew and returned, so this also pins the seed's numbers.
TEST_F(ReleasedSecond, PackChecksAsBefore) {
  const Finished finished =
      viva({"check", "pack", "classes/week/Sample B_102_assignsubmission_file", "--format", "json"});
  ASSERT_EQ(finished.status, 1) << finished.err;
  expect_same_marks("expected/pack.json", finished.out);
}

TEST_F(ReleasedSecond, LabOfAnyWordingGivesTheSameMarks) {
  succeeds({"grade", "labs/pile", "classes/pile", "--out", "pile"});
  expect_same_marks("expected/pile.json", copy_.read("pile/results.json"));
}

}  // namespace
}  // namespace viva::test
