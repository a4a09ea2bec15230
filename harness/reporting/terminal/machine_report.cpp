#include "reporting/terminal/machine_report.hpp"

#include <fmt/core.h>

namespace viva {
namespace {

Facility facility(bool present, std::string name, std::string with_it, std::string without_it) {
  return {present, std::move(name), present ? std::move(with_it) : std::move(without_it)};
}

std::vector<Facility> protection_facilities(const Protections& protections) {
  return {
      facility(
          protections.namespaces, "namespaces",
          "Programs get their own root folder, /tmp, process list and empty network.",
          "Programs can see which files and processes exist. Where Landlock confines them, they cannot name a file in "
          "/tmp, only in $TMPDIR. To get namespaces on Ubuntu: sudo sysctl "
          "kernel.apparmor_restrict_unprivileged_userns=0. Elsewhere check user.max_user_namespaces; Docker's default "
          "profile forbids them."),
      facility(
          protections.landlock > 0, "Landlock",
          fmt::format("Version {}. Programs can open only the system, the toolchain and their own folder.",
                      protections.landlock),
          "It needs Linux 5.13 or later with 'landlock' in the kernel's lsm= list. Namespaces can stand in for it."),
      facility(protections.seccomp, "seccomp", "Programs cannot open sockets, trace processes or type into a terminal.",
               "Programs could reach services of this machine. It needs a kernel with CONFIG_SECCOMP_FILTER, and a "
               "container that allows filters."),
      facility(protections.unprivileged, "not root", "Programs run as an ordinary user, without capabilities.",
               "Viva runs as root and cannot become user 65534. Run it as an ordinary user, or allow CAP_SETUID and "
               "CAP_SETGID."),
  };
}

std::string section(const std::string& title, const std::vector<Facility>& facilities, const Style& style) {
  std::string text = style.bold(title) + "\n";
  for (const Facility& each : facilities) {
    const std::string line = wrapped(fmt::format("    {:12}", each.name), each.detail);
    text += "  " + (each.present ? style.good("✓") : style.bad("✗")) + line.substr(3);
  }
  return text + "\n";
}

}  // namespace

std::string why_unconfined(const Protections& protections) {
  if (protections.confines_files()) return "";
  if (!protections.namespaces && protections.landlock == 0)
    return "This machine allows neither namespaces nor Landlock.";
  return protections.seccomp ? "Viva runs as root here and cannot become another user."
                             : "This machine allows no seccomp filter.";
}

std::string machine_report(const Protections& protections, const std::vector<Facility>& toolchains,
                           const Style& style) {
  const Facility waits = facility(protections.sees_waits, "kernel",
                                  "The kernel shows when a program waits for input, so nothing is guessed.",
                                  "/proc/PID/syscall cannot be read here, so a quiet period stands in, which is "
                                  "slower. Check kernel.yama.ptrace_scope (0 or 1 will do); gVisor lacks the file.");
  const Facility chance = facility(
      protections.supplies_chance, "chance",
      "Viva supplies random numbers and clocks, so runs repeat and sleeps take no time.",
      "Programs here cannot load the library that supplies random numbers and clocks, so they get the real ones and "
      "their sleeps are sat out. It needs the GNU C library and shared mappings of files.");
  const Facility addresses = facility(
      protections.fixes_addresses, "addresses",
      "Programs run without address randomisation, so an unset variable reads the same in every run.",
      "This machine forbids turning off address randomisation, as Docker's default profile does, or programs must run "
      "as root. A C or C++ program that reads an unset variable may act differently in each run. To "
      "allow it, permit personality(ADDR_NO_RANDOMIZE) in the container's seccomp profile.");
  const std::string conclusion = protections.confines_files()
                                     ? "Programs are confined. This machine can grade a class."
                                     : "Programs are NOT confined. " + why_unconfined(protections) +
                                           " 'viva check' runs your own program all the same; "
                                           "'viva grade' refuses without --unconfined.";
  return section("Protections", protection_facilities(protections), style) + section("Seeing a wait", {waits}, style) +
         section("Repeating a run", {chance, addresses}, style) + section("Toolchains", toolchains, style) +
         wrapped("", conclusion);
}

}  // namespace viva
