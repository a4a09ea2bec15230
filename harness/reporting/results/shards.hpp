#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/model/result.hpp"
#include "reading/intake/class_reader.hpp"
#include "reporting/results/result_store.hpp"
#include "reporting/results/run_inputs.hpp"

/// A class graded in parts, and the parts joined again.
namespace viva {

/// The one file of a shard's folder that a merge needs.
constexpr const char* shard_file = "shard.jsonl";

/// Part `number`, from 1, of `count`.
struct Shard {
  std::size_t number = 1;
  std::size_t count = 1;

  /// Reads "2/8". Throws std::runtime_error.
  static Shard parse(const std::string& text);
  std::string name() const;

  /// Dealt out in turn, from a list that is sorted by id.
  template <typename Item>
  std::vector<Item> part_of(const std::vector<Item>& whole) const {
    std::vector<Item> part;
    for (std::size_t i = number - 1; i < whole.size(); i += count) part.push_back(whole[i]);
    return part;
  }
};

/// Equal for two copies of one download, on any machine.
std::string digest_of_class(const std::vector<ClassEntry>& entries, const IntakeRules& rules);

/// `result` is what Viva found, without the instructor's marks.
void write_shard(const Shard& shard, const RunInputs& inputs, const std::string& class_digest, const Result& result,
                 const ResultStore& store, Draft draft);

/// The shards of one run.
class ShardSet {
 public:
  /// Reads them all. Throws FileError or std::runtime_error for any that is missing, repeated, unfinished or from
  /// another run.
  explicit ShardSet(const std::vector<fs::path>& folders);

  const RunInputs& inputs() const { return inputs_; }
  /// How the machines differed, in sentences.
  const std::vector<std::string>& warnings() const { return warnings_; }
  /// Stores each result, as one run would have, and gives their outlines.
  Result merge_into(const ResultStore& store) const;

 private:
  std::vector<fs::path> files_;
  RunInputs inputs_;
  Result empty_result_;
  std::vector<std::string> warnings_;
};

}  // namespace viva
