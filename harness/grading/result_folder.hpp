#pragma once

#include "formats/descriptor.hpp"
#include "formats/files.hpp"
#include "model/result.hpp"

namespace viva {

/// The folder that `grade` writes to, held for one run at a time.
class ResultFolder {
 public:
  /// Creates it if need be and reads what it holds, so that a folder that cannot be used fails before any grading.
  explicit ResultFolder(fs::path path);

  /// Puts the earlier result in place of each new one that met an error, if the earlier one had none.
  void keep_good_marks(Result& result) const;
  void write(const std::string& name, std::string_view content) const;

 private:
  fs::path path_;
  Descriptor lock_;
  Result earlier_;
};

}  // namespace viva
