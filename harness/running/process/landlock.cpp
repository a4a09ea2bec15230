#include "running/process/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>

namespace viva {
namespace {

// Rights and fields that are newer than the oldest kernel headers that Viva builds with.
constexpr std::uint64_t right_to_refer = 1U << 13U;
constexpr std::uint64_t right_to_truncate = 1U << 14U;
constexpr std::uint64_t right_to_reach_a_socket = 1U << 16U;
constexpr std::uint64_t tcp_bind_and_connect = 0b11;
constexpr std::uint64_t abstract_sockets_and_signals = 0b11;

struct RulesetAttributes {
  std::uint64_t files;
  std::uint64_t network;
  std::uint64_t scoped;
};

constexpr std::uint64_t rights_to_read =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t rights_on_files =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | right_to_truncate;

Descriptor handle_of(const fs::path& path) { return Descriptor(::open(path.c_str(), O_PATH | O_CLOEXEC)); }

}  // namespace

int landlock_version() {
  return std::max(
      0, static_cast<int>(::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION)));
}

LandlockRules::LandlockRules(int version)
    : all_rights_((right_to_refer - 1) | (version >= 2 ? right_to_refer : 0) | (version >= 3 ? right_to_truncate : 0) |
                  (version >= 9 ? right_to_reach_a_socket : 0)) {
  const RulesetAttributes attributes{.files = all_rights_,
                                     .network = version >= 4 ? tcp_bind_and_connect : 0,
                                     .scoped = version >= 6 ? abstract_sockets_and_signals : 0};
  const long ruleset = ::syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0);
  ruleset_ = Descriptor(static_cast<int>(checked(ruleset, "create Landlock rules")));
}

void LandlockRules::allow(const Descriptor& target, std::uint64_t rights) {
  struct stat status{};
  if (!target || ::fstat(target.get(), &status) != 0) return;
  const landlock_path_beneath_attr rule{.allowed_access = S_ISDIR(status.st_mode) ? rights : rights & rights_on_files,
                                        .parent_fd = target.get()};
  checked(::syscall(SYS_landlock_add_rule, ruleset_.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
          "add a Landlock rule");
}

void LandlockRules::allow_reading(const fs::path& path, const std::vector<std::string>& hidden) {
  const std::string inside = path.native() + "/";
  if (std::ranges::none_of(hidden, [&](const std::string& secret) { return secret.starts_with(inside); })) {
    allow(handle_of(path), rights_to_read);
    return;
  }
  // A rule has no exceptions, so each neighbour of a hidden path gets its own.
  std::error_code unreadable;
  for (const auto& entry : fs::directory_iterator(path, unreadable)) {
    if (!entry.is_symlink() && std::ranges::find(hidden, entry.path().native()) == hidden.end()) {
      allow_reading(entry.path(), hidden);
    }
  }
}

void LandlockRules::allow_reading(const Descriptor& file) { allow(file, rights_to_read); }

void LandlockRules::allow_writing(const fs::path& path) { allow(handle_of(path), all_rights_); }

bool LandlockRules::enforce() const { return ::syscall(SYS_landlock_restrict_self, ruleset_.get(), 0) == 0; }

}  // namespace viva
