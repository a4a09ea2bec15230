#pragma once

namespace viva {

/// The mechanisms that a machine lets Viva use. Results record them.
struct Protections {
  /// Private mount, PID, network and IPC namespaces.
  bool namespaces = false;
  /// Landlock's ABI version; 0 without it.
  int landlock = 0;
  bool seccomp = false;
  /// False when Viva is root and cannot become another user.
  bool unprivileged = false;
  /// False when the kernel does not show what a process is blocked on, so that silence must stand in.
  bool sees_waits = false;
  /// True when address randomisation can be turned off, so that an unset variable reads the same in every run.
  bool fixes_addresses = false;
  /// False when programs here cannot load the library that supplies chance and time, and so get the real ones.
  bool supplies_chance = true;

  /// Without the filter, a program could talk a service of the host into reading files for it.
  bool confines_files() const { return (namespaces || landlock > 0) && seccomp && unprivileged; }
  bool operator==(const Protections&) const = default;
};

}  // namespace viva
