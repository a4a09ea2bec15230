#include "running/toolchain/cache.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <vector>

#include "base/formats/digest.hpp"
#include "base/text/regex.hpp"

namespace viva {
namespace {

constexpr std::size_t largest_entry = 32 * megabyte;

void mark_as_used(const fs::path& file) { ::utimensat(AT_FDCWD, file.c_str(), nullptr, 0); }

}  // namespace

fs::path Cache::usual_folder() {
  const auto absolute_in = [](const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value == '/' ? fs::path(value) : fs::path();
  };
  fs::path parent = absolute_in("XDG_CACHE_HOME");
  if (parent.empty() && !absolute_in("HOME").empty()) parent = absolute_in("HOME") / ".cache";
  return parent.empty() ? parent : parent / "viva";
}

bool Cache::make_private(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder.parent_path(), error);
  ::mkdir(folder.c_str(), S_IRWXU);
  // Whoever can write there decides what a submission compiles to, and whoever can read there has the reference.
  struct stat status{};
  const bool is_ours = ::stat(folder.c_str(), &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == ::geteuid();
  const bool is_private = is_ours && ((status.st_mode & 077U) == 0 || ::chmod(folder.c_str(), S_IRWXU) == 0);
  return is_private && ::access(folder.c_str(), W_OK) == 0;
}

Cache::~Cache() {
  try {
    if (added_ > 0) trim();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the next run tries again.
  }
}

std::optional<std::string> Cache::get(const std::string& key) const {
  const Descriptor file(::open((folder_ / key).c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) return std::nullopt;
  try {
    std::string value = read_all(file.get(), 2 * largest_entry).value_or("");
    // An entry opens with a digest of its key and value. The key is a digest too, and so is just as long.
    const std::string seal = value.substr(0, key.size());
    value.erase(0, seal.size());
    if (seal != digest_of({key, value})) return std::nullopt;
    mark_as_used(folder_ / key);
    return value;
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

void Cache::put(const std::string& key, const std::string& value) {
  if (value.size() > largest_entry) return;
  try {
    replace_file(folder_ / key, digest_of({key, value}) + value, Durability::disposable);
    // A long run must not fill the disk before it ends.
    const std::uint64_t step = most_bytes_ / 8 + 1;
    const std::uint64_t before = added_.fetch_add(value.size() + 1);
    if (before / step != (before + value.size() + 1) / step) trim();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): it is made again when it is next needed.
  }
}

fs::path Cache::large_file(const std::string& key) const {
  fs::path file = folder_ / (key + ".large");
  mark_as_used(file);
  return file;
}

void Cache::trim() const {
  static const Regex ours(R"([0-9a-f]{64}(\.large)?|\.\d+\.draft)");
  std::vector<std::tuple<std::time_t, long, std::uint64_t, fs::path>> files;
  for (const auto& entry : fs::directory_iterator(folder_)) {
    struct stat status{};
    if (!ours.matches(entry.path().filename().string()) || ::stat(entry.path().c_str(), &status) != 0) continue;
    files.emplace_back(status.st_mtim.tv_sec, status.st_mtim.tv_nsec, std::max(status.st_blocks * 512, status.st_size),
                       entry.path());
  }
  std::ranges::sort(files, std::greater());
  std::uint64_t total = 0;
  for (const auto& [seconds, nanoseconds, size, path] : files) {
    total += size;
    if (total > most_bytes_) ::unlink(path.c_str());
  }
}

}  // namespace viva
