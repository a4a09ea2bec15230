#include "running/process/namespaces.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <sstream>

#include "base/system/descriptor.hpp"
#include "running/process/enclosure.hpp"
#include "running/process/spawn.hpp"

namespace viva {
namespace {

constexpr int unusable_status = 99;

void mount_new(const char* type, const fs::path& target, unsigned long flags, const char* options) {
  checked(::mount(type, target.c_str(), type, flags | MS_NOSUID, options), "mount " + target.string());
}

void bind_read_only(const fs::path& source, const fs::path& target) {
  const std::string action = "mount " + source.string();
  checked(::mount(source.c_str(), target.c_str(), nullptr, MS_BIND | MS_REC, nullptr), action);
  // In a user namespace a remount must repeat the flags that the host set.
  struct statvfs status{};
  checked(::statvfs(target.c_str(), &status), action);
  const unsigned long inherited = status.f_flag & static_cast<unsigned long>(ST_NODEV | ST_NOEXEC);
  checked(::mount(nullptr, target.c_str(), nullptr, inherited | MS_REMOUNT | MS_BIND | MS_RDONLY | MS_NOSUID, nullptr),
          action);
}

bool write_setting(pid_t process, const char* name, const std::string& text) {
  const Descriptor file(::open(fmt::format("/proc/{}/{}", process, name).c_str(), O_WRONLY | O_CLOEXEC));
  return file && ::write(file.get(), text.data(), text.size()) >= 0;
}

/// Every id that exists here, mapped to itself.
std::string identity_map(const char* name) {
  std::istringstream own(read_file(fs::path("/proc/self") / name, 1U << 20U));
  std::string map;
  for (std::string first, outside, count; own >> first >> outside >> count;)
    map += fmt::format("{0} {0} {1}\n", first, count);
  return map;
}

bool map_ids(pid_t child) {
  if (::geteuid() == 0) {
    return write_setting(child, "uid_map", identity_map("uid_map")) &&
           write_setting(child, "gid_map", identity_map("gid_map"));
  }
  return write_setting(child, "uid_map", fmt::format("{0} {0} 1", ::geteuid())) &&
         write_setting(child, "setgroups", "deny") &&
         write_setting(child, "gid_map", fmt::format("{0} {0} 1", ::getegid()));
}

bool try_namespaces(bool with_user_namespace, const std::function<bool()>& work) {
  std::array<int, 2> ends{};
  checked(::pipe2(ends.data(), O_CLOEXEC), "make a pipe");
  const Descriptor wait_for_ids(ends[0]);
  Descriptor announce_ids(ends[1]);
  const int flags =
      CLONE_NEWPID | CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWIPC | (with_user_namespace ? CLONE_NEWUSER : 0);
  const auto child = static_cast<pid_t>(::syscall(SYS_clone, flags | SIGCHLD, nullptr, nullptr, nullptr, nullptr));
  if (child < 0) return false;
  if (child == 0) {
    announce_ids = Descriptor();
    char go = 0;
    ::_exit(::read(wait_for_ids.get(), &go, 1) == 1 && work() ? 0 : unusable_status);
  }
  if (!with_user_namespace || map_ids(child)) write_all(announce_ids.get(), "!", "to a pipe");
  announce_ids = Descriptor();
  const int status = reap(child);
  return !WIFEXITED(status) || WEXITSTATUS(status) != unusable_status;
}

}  // namespace

PrivateRoot::PrivateRoot(const fs::path& scratch, std::vector<std::string> hidden)
    : backstage_(scratch / "backstage"), root_(scratch / "root"), hidden_(std::move(hidden)) {
  checked(::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), "detach from the host's mounts");
  fs::create_directory(backstage_);
  fs::create_directory(root_);
  mount_new("tmpfs", backstage_, MS_NODEV, "mode=755,size=1m");
  bind_read_only(backstage_, root_);
  mount_new("tmpfs", make_mount_point("/tmp", true), MS_NODEV, "mode=700,size=1m,nr_inodes=32k");
  mount_new("proc", make_mount_point("/proc", true), MS_NODEV | MS_NOEXEC, nullptr);
  add_devices();
  for (const fs::path path : system_paths()) {
    if (path.parent_path() == "/" && fs::is_symlink(path)) {
      fs::copy_symlink(path, backstage_ / path.relative_path());
      exposed_.push_back(path);
    } else {
      expose(path);
    }
  }
}

void PrivateRoot::add_devices() {
  for (const char* device : harmless_devices) {
    if (fs::exists(device)) bind_read_only(device, make_mount_point(device, false));
  }
  mount_new("devpts", make_mount_point("/dev/pts", true), MS_NOEXEC, "newinstance,ptmxmode=666,mode=600,max=16");
  for (const auto& [name, target] : {std::pair{"ptmx", "pts/ptmx"},
                                     {"shm", "/tmp"},
                                     {"fd", "/proc/self/fd"},
                                     {"stdin", "fd/0"},
                                     {"stdout", "fd/1"},
                                     {"stderr", "fd/2"}}) {
    fs::create_symlink(target, backstage_ / "dev" / name);
  }
}

fs::path PrivateRoot::make_mount_point(const fs::path& path, bool is_folder) {
  const fs::path point = writable(path);
  fs::create_directories(is_folder ? point : point.parent_path());
  if (!is_folder)
    Descriptor(checked(::open(point.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0644), "make a mount point"));
  if (path != "/tmp" && is_within(path, "/tmp")) {
    // The private /tmp covers the one backstage, so the way to this point must be mounted into it.
    const fs::path entry = *path.lexically_relative("/tmp").begin();
    if (kept_in_tmp_.insert(entry).second) {
      fs::create_directory(root_ / "tmp" / entry);
      bind_read_only(backstage_ / "tmp" / entry, root_ / "tmp" / entry);
    }
  }
  return root_ / path.relative_path();
}

void PrivateRoot::expose(const fs::path& path) {
  if (std::ranges::any_of(exposed_, [&](const fs::path& folder) { return is_within(path, folder); })) return;
  std::error_code unreachable;
  const fs::path real = fs::canonical(path, unreachable);
  if (unreachable) return;
  const fs::path point = make_mount_point(path, fs::is_directory(real));
  bind_read_only(real, point);
  exposed_.push_back(path);
  for (const fs::path hidden : hidden_) {
    if (hidden == real || !is_within(hidden, real)) continue;
    const fs::path cover = point / hidden.lexically_relative(real);
    if (fs::is_directory(cover, unreachable)) {
      mount_new("tmpfs", cover, MS_RDONLY, "mode=555,size=4k");
    } else if (fs::exists(cover, unreachable)) {
      bind_read_only("/dev/null", cover);
    }
  }
}

void PrivateRoot::resize_tmp(std::uint64_t bytes) {
  if (std::exchange(tmp_bytes_, bytes) == bytes) return;
  mount_new("tmpfs", root_ / "tmp", MS_REMOUNT | MS_NODEV, fmt::format("size={}", bytes).c_str());
}

bool run_in_namespaces(const std::function<bool()>& work) {
  // Root may have the other namespaces where user namespaces are switched off.
  return try_namespaces(true, work) || (::geteuid() == 0 && try_namespaces(false, work));
}

}  // namespace viva
