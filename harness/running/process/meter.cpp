#include "running/process/meter.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>
#include <set>

#include "running/process/enclosure.hpp"

namespace viva {
namespace {

using namespace std::chrono_literals;

/// The bytes that a line such as "Pss:  12 kB" gives, or 0.
std::uint64_t size_in(const std::optional<std::string>& table, const std::string& name) {
  const std::size_t at = table ? table->find("\n" + name + ":") : std::string::npos;
  return table && at != std::string::npos ? std::strtoull(&(*table)[at + name.size() + 2], nullptr, 10) * kilobyte : 0;
}

}  // namespace

struct Meter::Totals {
  std::vector<pid_t> processes;
  std::uint64_t threads = 0;
  std::uint64_t resident_bytes = 0;
  std::chrono::microseconds cpu{};
  bool runnable = false;
  bool in_disk_wait = false;
};

Meter::Meter(const Limits& limits, const ProcessTree& tree, const Enclosure& enclosure)
    : limits_(limits), tree_(tree), enclosure_(enclosure), last_sample_(Clock::now()) {}

void Meter::charge(const Process& runtime) {
  limits_.cpu -= std::chrono::floor<std::chrono::milliseconds>(runtime.time_on_a_core);
  limits_.memory -= std::min(limits_.memory, runtime.resident_bytes);
}

void Meter::start_reply() {
  cpu_before_reply_ = cpu_;
  asleep_ = watched_ = {};
  last_sample_ = Clock::now();
}

bool Meter::is_short_of_time() const { return spent_on_reply() + 2 * interval >= limits_.wall * 9 / 10; }

Meter::Totals Meter::add_up(const std::vector<Process>& processes) {
  Totals totals;
  for (const Process& process : processes) {
    totals.processes.push_back(process.id);
    totals.threads += process.threads.size();
    totals.resident_bytes += process.resident_bytes;
    totals.cpu += process.cpu;
    const auto before = std::exchange(cpu_seen_by_process_[process.id], process.own_cpu);
    if (process.own_cpu > before) cpu_seen_ += process.own_cpu - before;
    for (const Thread& thread : process.threads) {
      totals.runnable |= thread.state == 'R';
      totals.in_disk_wait |= thread.state == 'D';
    }
  }
  return totals;
}

bool Meter::peak_exceeded(const Reaped& reaped) const {
  // The kernel starts a program's peak at that of the process which launched it, and wardens hold whole submissions.
  return reaped.peak_resident_bytes > limits_.memory &&
         reaped.peak_resident_bytes > size_in(tree_.read("self/status"), "VmHWM") + megabyte;
}

bool Meter::memory_exceeded(const Totals& totals) const {
  // By themselves, since the pages that are attached are also resident.
  if (enclosure_.protections().namespaces && bytes_in_ipc_objects() > limits_.memory) return true;
  if (totals.resident_bytes <= limits_.memory) return false;
  if (totals.processes.size() == 1) return true;
  // Forked processes share pages. The proportional figure counts them once, but is slow to get.
  std::uint64_t bytes = 0;
  for (const pid_t process : totals.processes) {
    const auto summary = tree_.read(fmt::format("{}/smaps_rollup", process));
    if (!summary && errno != ESRCH && tree_.read(fmt::format("{}/stat", process))) return true;
    bytes += size_in(summary, "Pss");
  }
  return bytes > limits_.memory;
}

bool Meter::files_exceeded(const Totals& totals) const {
  if (!enclosure_.may_have_written()) return false;
  DiskUse use = enclosure_.written();
  // A deleted file takes room for as long as it is open.
  std::set<ino_t> deleted;
  for (const pid_t process : totals.processes) {
    for (const int number : tree_.numbered_entries(fmt::format("{}/fd", process))) {
      struct stat status{};
      if (::fstatat(tree_.proc(), fmt::format("{}/fd/{}", process, number).c_str(), &status, 0) == 0 &&
          S_ISREG(status.st_mode) && status.st_nlink == 0 && deleted.insert(status.st_ino).second) {
        use.bytes += static_cast<std::uint64_t>(status.st_size);
      }
    }
  }
  return use.bytes > limits_.files || use.entries >= most_scratch_entries;
}

std::optional<Resource> Meter::sample(const Reaped& reaped) {
  std::vector<Process> processes;
  tree_.for_each([&](const Process& process) {
    processes.push_back(process);
    return processes.size() <= limits_.processes;
  });
  return sample(reaped, processes);
}

std::optional<Resource> Meter::sample(const Reaped& reaped, const std::vector<Process>& processes) {
  const Totals totals = add_up(processes);
  const auto now = Clock::now();
  // A longer gap means that the warden itself was kept waiting, and it cannot tell what the program did meanwhile.
  const auto gap = std::min<Clock::duration>(now - std::exchange(last_sample_, now), 2 * interval);
  watched_ += gap;
  // Waiting for a core is free. A disk wait is mostly the machine's doing too, but must not be a way to hang.
  const bool is_excused = std::exchange(is_sleep_excused_, false);
  if (!is_excused && !totals.runnable && !totals.processes.empty()) asleep_ += totals.in_disk_wait ? gap / 10 : gap;
  cpu_ = std::max<Clock::duration>({cpu_, cpu_seen_, totals.cpu + reaped.cpu});
  const auto computing = cpu_ - cpu_before_reply_;

  if (totals.processes.size() > limits_.processes) return Resource::processes;
  if (totals.threads > limits_.threads()) return Resource::threads;
  if (peak_exceeded(reaped) || memory_exceeded(totals)) return Resource::memory;
  if (files_exceeded(totals)) return Resource::files;
  if (cpu_ > limits_.cpu) return Resource::cpu;
  if (has_had_input_ && limits_.reply > 0ms && computing > limits_.reply) return Resource::reply;
  if (asleep_ + computing > limits_.wall) return asleep_ > computing ? Resource::wall : Resource::cpu;
  if (watched_ > 5min + 20 * limits_.wall) throw std::runtime_error("the machine is too busy to run the program");
  return std::nullopt;
}

}  // namespace viva
