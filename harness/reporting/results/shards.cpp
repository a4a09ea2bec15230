#include "reporting/results/shards.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <set>

#include "base/formats/digest.hpp"
#include "base/formats/json.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "code/languages/language.hpp"
#include "reporting/results/result_json.hpp"
#include "reporting/results/run_inputs.hpp"

// A shard's file is JSON Lines: a heading, a result without submissions, and then one result for each submission.
namespace viva {

namespace {

constexpr int shard_format = 1;
constexpr std::size_t most_shards = 10'000;

/// What all shards of a run must have in common, each under the name that an error gives it.
std::vector<std::pair<std::string, Json>> common_parts(const Json& heading, const RunInputs& inputs) {
  std::set<std::string> marks;
  for (const InstructorsFile& each : inputs.marks) marks.insert(each.text);
  return {{"number of shards", heading.at("of")},
          {"version of Viva", heading.at("viva")},
          {"lab", heading.at("lab").at("digest")},
          {"list of submissions", heading.at("students")},
          {"version of the submissions", heading.at("class")},
          {"roster", Json::array({heading.at("roster").at("text"), heading.at("columns"), heading.at("max_grade")})},
          {"marks file", marks}};
}

class ShardReader {
 public:
  explicit ShardReader(fs::path file) : file_(std::move(file)), lines_(file_) {
    if (!lines_) {
      throw FileError(file_.parent_path(), 0,
                      "this holds no finished shard. Run 'viva grade --shard I/N' into it, or let that run end.");
    }
    try {
      heading_ = parse_json(next_line());
      if (heading_.at("viva-shard") != shard_format) throw std::invalid_argument("it is from a newer Viva");
      shard_ = Shard::parse(to_line(heading_.at("shard")) + "/" + to_line(heading_.at("of")));
      inputs_ = inputs_from_json(heading_);
      common_ = common_parts(heading_, inputs_);
      empty_result_ = result_from_json(next_line(), file_);
    } catch (const std::exception& error) {
      reject(error.what());
    }
  }

  const Shard& shard() const { return shard_; }
  const RunInputs& inputs() const { return inputs_; }
  const auto& common() const { return common_; }
  const Result& empty_result() const { return empty_result_; }

  void for_each_submission(const std::function<void(SubmissionResult)>& visit) {
    for (const Student& student : shard_.part_of(inputs_.students)) {
      std::vector<SubmissionResult> read;
      try {
        read = result_from_json(next_line(), file_).submissions;
      } catch (const FileError&) {
        reject("it is damaged or cut short");
      }
      if (read.size() != 1 || read.front().id != student.id) reject("the result of " + student.id + " is missing");
      visit(std::move(read.front()));
    }
  }

 private:
  std::string next_line() {
    std::string line;
    std::getline(lines_, line);
    ++line_;
    return line;
  }

  [[noreturn]] void reject(std::string_view cause) const {
    throw FileError(file_, line_, "cannot be read as a shard (" + visible_line(cause) + "). Copy or grade it again.");
  }

  fs::path file_;
  std::ifstream lines_;
  std::size_t line_ = 0;
  Json heading_;
  Shard shard_;
  RunInputs inputs_;
  std::vector<std::pair<std::string, Json>> common_;
  Result empty_result_;
};

fs::path shard_file_at(const fs::path& path) { return fs::is_regular_file(path) ? path : path / shard_file; }

Protections weaker_of(const Protections& one, const Protections& other) {
  return {.namespaces = one.namespaces && other.namespaces,
          .landlock = std::min(one.landlock, other.landlock),
          .seccomp = one.seccomp && other.seccomp,
          .unprivileged = one.unprivileged && other.unprivileged,
          .sees_waits = one.sees_waits && other.sees_waits,
          .fixes_addresses = one.fixes_addresses && other.fixes_addresses,
          .supplies_chance = one.supplies_chance && other.supplies_chance};
}

/// The submission's language, within which all shards should have used one tool. Nothing for a submission that got
/// no tool, or that is in several languages.
std::optional<std::string> kind_of_work(const SubmissionResult& submission) {
  std::set<std::string> languages;
  for (const auto& [name, text] : submission.sources) {
    if (is_source(name)) languages.insert(language_of(name)->title);
  }
  if (submission.toolchain.empty() || languages.size() > 1) return std::nullopt;
  return languages.empty() ? "the lab's commands" : *languages.begin();
}

void require_all(const std::map<std::size_t, fs::path>& found, std::size_t count) {
  std::vector<std::string> missing;
  for (std::size_t number = 1; number <= count; ++number) {
    if (!found.contains(number)) missing.push_back(Shard{number, count}.name());
  }
  if (!missing.empty()) {
    throw std::runtime_error(fmt::format("{} {} {} missing, so nothing was merged.",
                                         missing.size() == 1 ? "shard" : "shards", some_of(missing),
                                         missing.size() == 1 ? "is" : "are"));
  }
}

}  // namespace

Shard Shard::parse(const std::string& text) {
  const auto parts = Regex(R"((\d{1,9})/(\d{1,9}))").groups(text);
  const Shard shard = parts.empty() ? Shard{0, 0} : Shard{std::stoul(parts[0]), std::stoul(parts[1])};
  if (shard.number < 1 || shard.number > shard.count || shard.count > most_shards) {
    throw std::runtime_error(fmt::format(
        "--shard takes I/N, with I from 1 to N and N at most {}, such as 2/8; '{}' is not that.", most_shards, text));
  }
  return shard;
}

std::string Shard::name() const { return fmt::format("{}/{}", number, count); }

std::string digest_of_class(const std::vector<ClassEntry>& entries, const IntakeRules& rules) {
  std::vector<std::string> digests;
  for (const ClassEntry& entry : entries) {
    try {
      digests.push_back(digest_of_files(entry.read(rules).files));
    } catch (const std::exception&) {
      // The shard that it falls to reports that.
      digests.emplace_back();
    }
  }
  return digest_of(digests);
}

void write_shard(const Shard& shard, const RunInputs& inputs, const std::string& class_digest, const Result& result,
                 const ResultStore& store, Draft draft) {
  Json heading{{"viva-shard", shard_format},
               {"viva", result.viva_version},
               {"shard", shard.number},
               {"of", shard.count},
               {"class", class_digest}};
  heading.update(inputs_to_json(inputs));
  draft.append(to_line(heading) + "\n");
  draft.append(result_to_json({result.viva_version, result.lab_title, result.protections}, ResultDetail::all));
  for (const SubmissionResult& outline : result.submissions)
    draft.append(result_to_json({.submissions = {store.filled_in(outline)}}, ResultDetail::all));
  draft.commit();
}

ShardSet::ShardSet(const std::vector<fs::path>& folders) {
  const ShardReader first(shard_file_at(folders.at(0)));
  inputs_ = first.inputs();
  empty_result_ = first.empty_result();
  std::map<std::size_t, fs::path> found;
  std::map<std::string, std::set<std::string>> toolchains;
  bool machines_differ = false;
  for (const fs::path& folder : folders) {
    ShardReader reader(files_.emplace_back(shard_file_at(folder)));
    const auto differing = std::ranges::mismatch(reader.common(), first.common()).in1;
    if (differing != reader.common().end()) {
      throw FileError(folder, 0,
                      "this was graded with another " + differing->first + " than " + folders.front().string() +
                          ", so nothing was merged.");
    }
    if (const auto [earlier, is_new] = found.emplace(reader.shard().number, folder); !is_new) {
      throw FileError(folder, 0,
                      "this is shard " + reader.shard().name() + ", and so is " + earlier->second.string() +
                          ". Nothing was merged.");
    }
    machines_differ |= reader.empty_result().protections != first.empty_result().protections;
    empty_result_.protections = weaker_of(empty_result_.protections, reader.empty_result().protections);
    reader.for_each_submission([&](const SubmissionResult& submission) {
      if (const auto work = kind_of_work(submission)) toolchains[*work].insert(submission.toolchain);
    });
  }
  require_all(found, first.shard().count);
  if (machines_differ)
    warnings_.emplace_back("the shards' machines had different protections. The results name the weakest.");
  for (const auto& [work, seen] : toolchains) {
    if (seen.size() > 1)
      warnings_.push_back("the shards used different tools for " + work + ": " + listed({seen.begin(), seen.end()}) +
                          ".");
  }
}

Result ShardSet::merge_into(const ResultStore& store) const {
  Result result = empty_result_;
  for (const fs::path& file : files_) {
    ShardReader(file).for_each_submission([&](SubmissionResult submission) {
      auto earlier = store.recall(submission.id);
      result.submissions.push_back(store.keep(std::move(submission), std::move(earlier)));
    });
  }
  std::ranges::sort(result.submissions, {}, &SubmissionResult::id);
  return result;
}

}  // namespace viva
