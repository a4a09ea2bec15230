#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/model/protections.hpp"
#include "running/preload/copy_order.hpp"
#include "running/preload/shared_state.hpp"
#include "running/process/account.hpp"
#include "running/process/call_broker.hpp"
#include "running/process/connection.hpp"
#include "running/process/landlock.hpp"
#include "running/process/launch.hpp"
#include "running/process/messages.hpp"
#include "running/process/namespaces.hpp"
#include "running/process/scratch.hpp"
#include "running/process/syscall_filter.hpp"

namespace viva {

/// Where a warden's programs run: joins whichever protections the machine has, and starts programs inside them.
class Enclosure {
 public:
  /// With `in_namespaces`, the caller is process 1 of new ones. The caller itself comes under the seccomp filter.
  Enclosure(const message::Setup& setup, const Account& account, const fs::path& scratch, bool in_namespaces);

  /// All but `sees_waits` and `supplies_chance`, which take a program to find out.
  const Protections& protections() const { return protections_; }
  const Account& account() const { return account_; }
  /// The programs' root folder, as the warden sees it.
  fs::path root() const;

  /// Clears away what the last program left and lays out the next one's files.
  void prepare(const Launch& launch);
  /// For a launch that has been prepared.
  Connection connect(const Launch& launch) const;
  /// With `parking_socket`, starts a runtime that is to park. Its copies get the rest of their confinement later.
  pid_t spawn_program(const Launch& launch, const Connection& connection, const Descriptor& parking_socket = {});

  /// What confines a copy as `spawn_program` would have.
  struct CopyConfinement {
    preload::CopyOrder order;
    std::optional<LandlockRules> rules;
  };
  CopyConfinement confinement_of_a_copy(const Launch& launch, const Connection& connection) const;

  /// The file that holds the supplied clock. Closed unless the launch has circumstances.
  const Descriptor& supplied_state() const { return supplied_state_; }
  const CallBroker& call_broker() const { return call_broker_; }

  /// A quick look. False only when it is certain that files take no more room than after `prepare`.
  bool may_have_written() const;
  /// What has been written since `prepare`.
  DiskUse written() const;
  FileSet collect(const Limits& limits) const;
  void move_out(const std::string& name, const fs::path& destination) const;
  /// Replaces the scratch folder's random name, which would make equal runs differ.
  void hide_scratch_path(std::string& output) const;

 private:
  fs::path as_the_program_sees(const fs::path& path) const;
  fs::path input_file() const { return tmp_ / ".viva-input"; }
  std::uint64_t largest_file(const Launch& launch) const { return given_.bytes + launch.limits.files + 1; }
  void lay_out_input(const std::string& input);
  void supply(const preload::SharedState& state);
  std::optional<LandlockRules> landlock_rules(const Launch& launch, const fs::path& terminal) const;

  const Account& account_;
  std::vector<std::string> hidden_;
  std::vector<std::string> system_paths_;
  std::optional<PrivateRoot> private_root_;
  /// The only place where programs may write; the working folder is inside it.
  fs::path tmp_;
  Descriptor tmp_handle_;
  fs::path working_folder_;
  Protections protections_;
  std::optional<GapFilter> filter_;
  CallBroker call_broker_{{}, {}};
  std::set<std::string> kept_in_tmp_;
  /// Holds the preloaded library; as programs see it.
  fs::path preload_folder_;
  Descriptor supplied_state_;
  Descriptor lent_;
  DiskUse given_;
  DiskUse room_after_prepare_;
};

// System V's shared memory, semaphores and message queues. They outlive their processes, and none of those is charged
// with them. Call these only in an IPC namespace of the warden's own.

/// About how much memory they may take.
std::uint64_t bytes_in_ipc_objects();
void remove_ipc_objects();

/// The system's programs, libraries, headers and their settings: what every program may read.
std::vector<std::string> system_paths();

/// Devices that every program may read and write.
inline constexpr std::array harmless_devices{"/dev/null",   "/dev/zero",    "/dev/full",
                                             "/dev/random", "/dev/urandom", "/dev/tty"};

}  // namespace viva
