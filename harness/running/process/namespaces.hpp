#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "base/system/files.hpp"

namespace viva {

/// A root folder that holds only the system, the toolchains, a private /proc and an in-memory /tmp.
/// It exists only in the warden's own mount namespace; programs are chrooted into it.
class PrivateRoot {
 public:
  /// Builds it inside `scratch`. Throws where the machine forbids a step.
  PrivateRoot(const fs::path& scratch, std::vector<std::string> hidden);

  const fs::path& path() const { return root_; }
  /// Shows a path of the host at the same place, read-only, less what is hidden inside it.
  void expose(const fs::path& path);
  /// Where the warden can create what programs will see, read-only, at `path`.
  fs::path writable(const fs::path& path) const { return backstage_ / path.relative_path(); }
  void resize_tmp(std::uint64_t bytes);
  /// The entries of /tmp that lead to toolchains, and so belong to no program.
  const std::set<std::string>& kept_in_tmp() const { return kept_in_tmp_; }

 private:
  fs::path make_mount_point(const fs::path& path, bool is_folder);
  void add_devices();

  /// One file system seen twice: writable for making mount points, and read-only as the root.
  fs::path backstage_;
  fs::path root_;
  std::vector<std::string> hidden_;
  std::vector<fs::path> exposed_;
  std::set<std::string> kept_in_tmp_;
  std::uint64_t tmp_bytes_ = 0;
};

/// Calls `work` as process 1 of new PID, mount, network and IPC namespaces, and waits for it to end, which kills
/// every process in them. False when the machine allows no such namespaces or `work` returned false in them all.
bool run_in_namespaces(const std::function<bool()>& work);

}  // namespace viva
