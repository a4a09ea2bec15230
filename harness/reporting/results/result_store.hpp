#pragma once

#include <optional>
#include <string>
#include <utility>

#include "base/model/result.hpp"
#include "base/system/files.hpp"

namespace viva {

/// What Viva found for each submission, kept between runs in a folder that exists.
class ResultStore {
 public:
  explicit ResultStore(fs::path path) : path_(std::move(path)) {}

  // These three are safe from any thread.

  /// What Viva last found for a submission, before any marks of the instructor's.
  std::optional<SubmissionResult> recall(const std::string& id) const;
  /// Stores what was found, unless that is an error and `earlier` is a mark for the same work and lab. Gives the
  /// outline of the one that counts: a result without its sources and most of its dialogues, so that a class fits into
  /// memory.
  SubmissionResult keep(SubmissionResult found, std::optional<SubmissionResult> earlier) const;
  /// An outline, which may have the instructor's marks by now, with all that was left out of it.
  SubmissionResult filled_in(SubmissionResult outline) const;

 private:
  fs::path stored_path(const std::string& id) const;

  fs::path path_;
};

}  // namespace viva
