#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "base/system/files.hpp"
#include "running/process/scratch.hpp"

namespace viva {

using Log = std::function<void(const std::string&)>;

/// A lab as students get it. A check runs on this alone, which holds neither hidden cases nor the reference.
struct StudentsPack {
  explicit StudentsPack(const fs::path& scratch) : folder(scratch) {}

  ScratchFolder folder;
  std::string title;
  bool has_cases = false;
  /// What a pasted program could be called; "" where the lab does not tell.
  std::string file_name;
  /// Of the lab that it was made from.
  std::vector<fs::path> private_paths;
};

/// Follows the edits of one lab. Safe to share among threads.
class ServedLab {
 public:
  /// Throws where the lab is at fault.
  ServedLab(fs::path file, fs::path scratch, Log log);

  const std::string& name() const { return name_; }
  /// Of the last edit that was good.
  std::shared_ptr<const StudentsPack> last_pack();
  /// The same after a look at the lab's files, which takes as long as packing if they have changed.
  std::shared_ptr<const StudentsPack> fresh_pack();

 private:
  void pack_if_changed();

  fs::path file_;
  fs::path scratch_;
  Log log_;
  std::string name_;
  std::mutex packing_;
  std::string stamp_;
  std::optional<std::chrono::steady_clock::time_point> retry_at_;
  std::string fault_;
  std::mutex mutex_;
  std::shared_ptr<const StudentsPack> pack_;
};

}  // namespace viva
