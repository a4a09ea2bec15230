#include "running/process/process_tree.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <csignal>
#include <ctime>
#include <memory>
#include <utility>

#include "base/text/strings.hpp"

namespace viva {
namespace {

using std::chrono::microseconds;

/// Places in a `stat` file, counted from the state.
enum StatField : std::uint8_t {
  state = 0,
  parent_id = 1,
  own_time = 11,
  reaped_time = 13,
  thread_count = 17,
  resident_pages = 21
};

/// The fields after the command's name, which may itself hold spaces and brackets.
std::vector<std::string_view> fields_of(const std::optional<std::string>& stat) {
  const std::size_t name_end = stat ? stat->rfind(") ") : std::string::npos;
  if (!stat || name_end == std::string::npos) return {};
  auto fields = split(std::string_view(*stat).substr(name_end + 2), ' ');
  if (fields.size() <= resident_pages) fields.clear();
  return fields;
}

std::string_view name_in(std::string_view stat) {
  const std::size_t start = stat.find('(') + 1;
  return stat.substr(start, stat.rfind(") ") - start);
}

template <typename Number>
Number number_in(std::string_view text) {
  Number number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

microseconds duration_of(const timeval& time) { return std::chrono::seconds(time.tv_sec) + microseconds(time.tv_usec); }

std::optional<std::string> read_from_start(const Descriptor& file) {
  std::string text;
  std::array<char, 2048> buffer;
  // These files fill the buffer unless they end, so a short read saves the last call.
  for (ssize_t count = buffer.size(); count == static_cast<ssize_t>(buffer.size());) {
    count = ::pread(file.get(), buffer.data(), buffer.size(), static_cast<off_t>(text.size()));
    if (count < 0) return std::nullopt;
    text.append(buffer.data(), static_cast<std::size_t>(count));
  }
  return text;
}

}  // namespace

std::chrono::nanoseconds time_on_a_core(pid_t process) {
  clockid_t clock{};
  timespec time{.tv_sec = -1};
  if (::clock_getcpuclockid(process, &clock) == 0) ::clock_gettime(clock, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

ProcessTree::ProcessTree(const fs::path& proc)
    : proc_(checked(::open(proc.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), "open /proc")),
      self_(::getpid()),
      lists_children_(read(fmt::format("{0}/task/{0}/children", self_)).has_value()) {}

std::optional<std::string> ProcessTree::read(const std::string& path) const {
  constexpr std::size_t most_kept_open = 128;
  if (const auto kept = kept_open_.find(path); kept != kept_open_.end()) {
    if (auto text = read_from_start(kept->second)) return text;
    // Its thread has ended, and another may have that id by now.
    kept_open_.clear();
  }
  Descriptor file(::openat(proc(), path.c_str(), O_RDONLY | O_CLOEXEC));
  auto text = file ? read_from_start(file) : std::nullopt;
  // Some files stay with the memory that the process had when they were opened, which an exec replaces.
  const bool is_polled = path.ends_with("/stat") || path.ends_with("/children") || path.ends_with("/syscall");
  if (text && is_polled && kept_open_.size() < most_kept_open) kept_open_.emplace(path, std::move(file));
  return text;
}

std::vector<pid_t> ProcessTree::numbered_entries(const std::string& folder) const {
  std::vector<pid_t> ids;
  const std::unique_ptr<DIR, int (*)(DIR*)> stream(
      ::fdopendir(::openat(proc(), folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)), ::closedir);
  while (const dirent* entry = stream ? ::readdir(stream.get()) : nullptr) {
    if (is_digit(entry->d_name[0])) ids.push_back(number_in<pid_t>(static_cast<const char*>(entry->d_name)));
  }
  return ids;
}

std::vector<pid_t> ProcessTree::children_of(pid_t parent, const std::vector<Thread>& threads) const {
  std::vector<pid_t> children;
  if (!lists_children_) {
    for (const pid_t id : numbered_entries(".")) {
      const auto stat = read(fmt::format("{}/stat", id));
      const auto fields = fields_of(stat);
      if (!fields.empty() && number_in<pid_t>(fields[parent_id]) == parent) children.push_back(id);
    }
    return children;
  }
  for (const Thread& thread : threads) {
    const std::string list = read(fmt::format("{}/task/{}/children", parent, thread.id)).value_or("");
    for (const std::string_view id : split(list, ' ')) {
      if (!id.empty()) children.push_back(number_in<pid_t>(id));
    }
  }
  return children;
}

std::vector<pid_t> ProcessTree::own_children() const {
  std::vector<pid_t> children = children_of(self_, {{.id = self_}});
  std::erase(children, spared_);
  return children;
}

std::optional<Process> ProcessTree::describe(pid_t id) const {
  static const auto ticks_per_second = ::sysconf(_SC_CLK_TCK);
  static const auto page_size = static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
  const auto time_before = time_on_a_core(id);
  const auto stat = read(fmt::format("{}/stat", id));
  const auto fields = fields_of(stat);
  if (fields.empty()) return std::nullopt;
  Process process{.id = id,
                  .time_on_a_core = time_before,
                  .resident_bytes = number_in<std::uint64_t>(fields[resident_pages]) * page_size};
  const auto user_and_system = [&](std::size_t field) {
    const auto ticks = number_in<std::int64_t>(fields[field]) + number_in<std::int64_t>(fields[field + 1]);
    return microseconds(ticks * 1'000'000 / ticks_per_second);
  };
  process.own_cpu = user_and_system(own_time);
  process.cpu = process.own_cpu + user_and_system(reaped_time);
  if (number_in<int>(fields[thread_count]) <= 1) {
    process.threads.push_back({id, fields[state].front()});
    return process;
  }
  for (const pid_t thread : numbered_entries(fmt::format("{}/task", id))) {
    const auto thread_stat = read(fmt::format("{}/task/{}/stat", id, thread));
    const auto thread_fields = fields_of(thread_stat);
    if (thread_fields.empty()) continue;
    const std::string_view name = name_in(*thread_stat);
    process.threads.push_back({thread, thread_fields[state].front(), std::string(name == name_in(*stat) ? "" : name)});
  }
  return process;
}

bool ProcessTree::for_each(const std::function<bool(const Process&)>& visit) const {
  std::vector<pid_t> queue = own_children();
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const auto process = describe(queue[next]);
    if (!process) continue;
    if (!visit(*process)) return false;
    for (const pid_t child : children_of(process->id, process->threads)) queue.push_back(child);
  }
  return true;
}

std::vector<Process> ProcessTree::at_rest() const {
  if (!last_busy_.empty()) {
    const auto stat = read(last_busy_);
    if (const auto fields = fields_of(stat); !fields.empty() && fields[state] == "R") return {};
  }
  std::vector<Process> processes;
  const bool is_at_rest = for_each([&](const Process& process) {
    const auto busy = std::ranges::find_if(process.threads, &Thread::is_busy);
    // A lone thread is seen just as soon without that.
    if (busy != process.threads.end() && (!processes.empty() || process.threads.size() > 1))
      last_busy_ = fmt::format("{}/task/{}/stat", process.id, busy->id);
    processes.push_back(process);
    return busy == process.threads.end();
  });
  if (!is_at_rest) processes.clear();
  return processes;
}

pid_t ProcessTree::reap_one(pid_t which, pid_t first, Reaped& reaped, int options) {
  int status = 0;
  rusage usage{};
  const pid_t ended = ::wait4(which, &status, options | __WALL, &usage);
  if (ended <= 0) return ended;
  if (ended == spared_) return std::exchange(spared_, 0);
  reaped.cpu += duration_of(usage.ru_utime) + duration_of(usage.ru_stime);
  reaped.peak_resident_bytes = std::max(reaped.peak_resident_bytes, static_cast<std::uint64_t>(usage.ru_maxrss) * 1024);
  if (ended == first && !reaped.first_status) reaped.first_status = status;
  return ended;
}

bool ProcessTree::reap(pid_t first, Reaped& reaped) {
  pid_t ended = 0;
  while ((ended = reap_one(-1, first, reaped, WNOHANG)) > 0) {
  }
  return ended == 0;
}

void ProcessTree::kill_spared() {
  if (spared_ == 0) return;
  ::kill(spared_, SIGKILL);
  ::waitpid(std::exchange(spared_, 0), nullptr, 0);
}

void ProcessTree::kill_all(pid_t first, Reaped& reaped) {
  kept_open_.clear();
  last_busy_.clear();
  if (has_spared()) {
    if (first != 0 && !reaped.first_status && ::kill(first, SIGKILL) == 0) reap_one(first, first, reaped, 0);
    if (own_children().empty()) return;
    kill_spared();
  }
  while (reap(first, reaped)) {
    // As process 1 of a namespace, one call reaches all. Otherwise only our own children's ids are certain not to
    // have been reused; as they die, theirs become ours.
    bool killed = self_ == 1 && ::kill(-1, SIGKILL) == 0;
    for (const pid_t child : killed ? std::vector<pid_t>{} : own_children()) {
      checked(::kill(child, SIGKILL), "stop the program");
      killed = true;
    }
    if (killed) reap_one(-1, first, reaped, 0);
  }
}

}  // namespace viva
