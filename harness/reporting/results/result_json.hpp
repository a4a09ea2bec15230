#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/formats/json.hpp"
#include "base/model/result.hpp"
#include "base/system/files.hpp"

namespace viva {

/// The stored form of a result, which is also what `--format json` prints.

constexpr int result_format = 1;

/// `all` is on one line. It adds the sources, and the digests that tell a regrade what it can keep.
enum class ResultDetail { published, all };

std::string result_to_json(const Result& result, ResultDetail detail = ResultDetail::published);

/// Writes the published form one submission at a time, so that a class need not fit into memory.
class ResultWriter {
 public:
  /// The submissions of `heading` are not written.
  ResultWriter(const Result& heading, std::function<void(std::string_view)> write);
  /// The costly half of adding one, which any thread can do.
  static std::string text_of(const SubmissionResult& submission);
  void add(std::string_view text);
  void finish();

 private:
  std::function<void(std::string_view)> write_;
  bool is_first_ = true;
};

/// Both throw FileError, naming `file`, for anything but a result that this version can read whole.
Result result_from_json(std::string_view text, const fs::path& file);
void for_each_result_in(const fs::path& file, const std::function<void(const SubmissionResult&)>& visit);

/// One case of a result as JSON: its heading, its verdict and its transcript.

Json case_to_json(const CaseResult& result, ResultDetail detail);
/// Reads what any release wrote, in either detail. Throws for all else.
CaseResult case_from_json(const Json& json);

}  // namespace viva
