#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "commands/authoring/pack.hpp"
#include "commands/cli/installation.hpp"
#include "commands/importing/import.hpp"

/// Each command returns its exit status, and throws where that would be 2 with nothing to report.
namespace viva {

enum ExitStatus : int { all_passed = 0, some_failed = 1, our_fault = 2, to_review = 3 };

NAMED_ENUM(Format, text, json, junit, tap, github, gradescope)

struct CheckOptions {
  std::string lab;
  std::string submission;
  Format format = Format::text;
  std::string only_case;
  std::string junit_file;
  std::size_t jobs = 0;
  bool no_shortcuts = false;
  bool all = false;
};

struct ServeOptions {
  std::vector<std::string> labs;
  std::string listen = "127.0.0.1:8000";
  std::size_t jobs = 0;
  /// For one check; 0 for the usual limit.
  unsigned seconds = 0;
  bool new_link = false;
};

struct PlayCommandOptions {
  std::string lab;
  std::string submission;
  std::string only_case;
  bool all = false;
};

/// What `grade` and `merge` share.
struct ReportOptions {
  std::string out;
  std::vector<std::string> marks;
  std::string sources;
  std::string roster;
  std::vector<std::string> columns;
  std::optional<double> max_grade;
};

struct GradeOptions {
  std::string lab;
  std::string submissions;
  ReportOptions reporting;
  std::optional<std::string> shard;
  std::size_t jobs = 0;
  bool unconfined = false;
  bool no_shortcuts = false;
};

struct MergeOptions {
  std::vector<std::string> shards;
  ReportOptions reporting;
};

struct PackOptions {
  std::string lab;
  Audience audience = Audience::students;
  std::string out;
  std::string executable;
};

struct InitOptions {
  std::string folder;
  std::string solution;
};

struct RecordOptions {
  std::string lab;
  std::string name;
  std::string program;
  bool update = false;
  bool whole_input = false;
};

ExitStatus run_play(const PlayCommandOptions& options, const Installation& installation);
ExitStatus run_check(const CheckOptions& options, const Installation& installation);
ExitStatus run_serve(const ServeOptions& options, const Installation& installation);
ExitStatus run_grade(const GradeOptions& options, const Installation& installation);
ExitStatus run_merge(const MergeOptions& options);
ExitStatus run_doctor();

ExitStatus run_init(const InitOptions& options);
ExitStatus run_import(const ImportOptions& options);
ExitStatus run_record(const RecordOptions& options, const Installation& installation);
ExitStatus run_pack(const PackOptions& options, const Installation& installation);
ExitStatus run_verify(const std::string& lab, const Installation& installation);

}  // namespace viva
