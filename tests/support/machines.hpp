#pragma once

#include <functional>
#include <ostream>
#include <string>
#include <vector>

#include "base/model/protections.hpp"
#include "support/command.hpp"

namespace viva::test {

/// Another kind of machine, imitated on this one by taking things away.
struct Machine {
  enum class User { unchanged, ordinary, root, root_without_ptrace };
  static constexpr int newest = 1000;

  std::string name;
  /// An ordinary user stays one; root becomes one. The two roots need the tests to be run as root.
  User user = User::unchanged;
  bool namespaces = true;
  /// The highest ABI version that the kernel admits to; 0 for no Landlock.
  int landlock = newest;
  bool seccomp = true;
  /// Only `root_without_ptrace` can lose this.
  bool sees_waits = true;
  bool fixes_addresses = true;
  bool supplies_chance = true;

  bool can_be_imitated() const;
  /// What Viva should find there, given what it finds here.
  Protections expected(Protections here) const;
};

std::ostream& operator<<(std::ostream& out, const Machine& machine);

/// As root and as an ordinary user, with each protection denied, with both denied, and with older Landlocks.
std::vector<Machine> all_machines();
/// One for each way in which programs are enclosed.
std::vector<Machine> main_machines();

/// Runs `work` in a thread that, with all it starts, is on that machine. The rest of the process is unaffected.
void on(const Machine& machine, const std::function<void()>& work);

/// The built `viva`, by a path that works for every user in the processes that this one starts.
std::string viva_for_any_user();

}  // namespace viva::test
