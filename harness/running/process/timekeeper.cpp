#include "running/process/timekeeper.hpp"

#include <linux/futex.h>
#include <sys/mman.h>
#include <sys/syscall.h>

#include <algorithm>
#include <csignal>
#include <tuple>

namespace viva {
namespace {

bool has_thread(const std::vector<Process>& processes, pid_t id) {
  return std::ranges::any_of(processes, [&](const Process& process) {
    return std::ranges::any_of(process.threads, [&](const Thread& each) { return each.id == id && !each.is_dead(); });
  });
}

bool is_listed(const preload::Sleeper& sleeper) {
  return sleeper.state == preload::Sleeper::asleep || sleeper.state == preload::Sleeper::in_real_wait;
}

}  // namespace

Timekeeper::Timekeeper(const Descriptor& state_file)
    : file_(state_file.get()),
      mapped_(static_cast<preload::SharedState*>(
          ::mmap(nullptr, sizeof state_, PROT_READ | PROT_WRITE, MAP_SHARED, file_, 0))) {
  checked(mapped_ == MAP_FAILED ? -1 : 0, "map the supplied clock");
}

Timekeeper::~Timekeeper() { ::munmap(mapped_, sizeof state_); }

void Timekeeper::read_state() {
  // The program may have written anything there. That harms only itself, so long as no sum here overflows.
  const auto tame = [](Nanoseconds& time) { time = std::clamp<Nanoseconds>(time, 0, INT64_MAX / 4); };
  const auto read = [&](std::size_t size) {
    if (::pread(file_, &state_, size, 0) != static_cast<ssize_t>(size)) state_ = {};
  };
  // The sleepers are most of the file, and most programs never have one.
  if (state_.changes == 0) read(offsetof(preload::SharedState, sleepers));
  if (state_.changes != 0) {
    read(sizeof state_);
    for (auto& sleeper : state_.sleepers) tame(sleeper.until);
  }
  tame(state_.elapsed);
  tame(state_.reply.began);
}

void Timekeeper::start_reply() {
  read_state();
  const preload::SharedState::Reply reply{.number = state_.reply.number + 1, .began = state_.elapsed};
  checked(::pwrite(file_, &reply, sizeof reply, offsetof(preload::SharedState, reply)), "set the supplied clock");
  beside_reader_.reset();
  if (state_.running_since == 0) return;
  // Long enough for a clock that counts whole seconds. Nobody need wait for it.
  constexpr Nanoseconds time_to_type = 1100 * preload::millisecond;
  const Nanoseconds since = std::max(state_.running_since, INT64_MIN / 4) - time_to_type;
  checked(::pwrite(file_, &since, sizeof since, offsetof(preload::SharedState, running_since)),
          "set the supplied clock");
}

Interference Timekeeper::interference() {
  read_state();
  const auto& denial = state_.denial;
  return {state_.was_felt != 0, {denial.begin(), std::ranges::find(denial, '\0')}};
}

bool Timekeeper::has_a_wait_within(std::chrono::nanoseconds span) const {
  return std::ranges::any_of(state_.sleepers, [&](const preload::Sleeper& each) {
    return is_listed(each) && each.until - state_.elapsed < span.count();
  });
}

bool Timekeeper::has_sleepers() {
  read_state();
  return state_.changes != 0 && std::ranges::any_of(state_.sleepers, is_listed);
}

void Timekeeper::set_state(std::size_t sleeper, preload::Sleeper::State state) const {
  const std::size_t offset = offsetof(preload::SharedState, sleepers) + sleeper * sizeof(preload::Sleeper);
  checked(::pwrite(file_, &state, sizeof state, static_cast<off_t>(offset)), "set the supplied clock");
  ::syscall(SYS_futex, reinterpret_cast<char*>(mapped_) + offset, FUTEX_WAKE, 1);
}

std::optional<std::size_t> Timekeeper::first_due(const Sighting& sighting) {
  if (state_.changes == 0) return std::nullopt;
  const bool at_rest = sighting.activity != Activity::working;
  std::optional<std::size_t> first;
  const auto rank = [&](std::size_t at) { return std::tie(state_.sleepers[at].until, state_.sleepers[at].thread); };
  for (std::size_t at = 0; at < state_.sleepers.size(); ++at) {
    preload::Sleeper& sleeper = state_.sleepers[at];
    if (!is_listed(sleeper) || (!at_rest && sleeper.state != preload::Sleeper::asleep)) continue;
    if (at_rest && !has_thread(sighting.processes, sleeper.thread)) {
      // Its process ended in its sleep, unless it has only just begun.
      sleeper.state = preload::Sleeper::vacant;
      if (::kill(sleeper.thread, 0) != 0 && errno == ESRCH) set_state(at, sleeper.state);
    } else if (!first || rank(at) < rank(*first)) {
      first = at;
    }
  }
  return first;
}

bool Timekeeper::may_be_reading(const Sighting& sighting) const {
  if (sighting.activity != Activity::hidden) return sighting.activity != Activity::resting;
  std::size_t threads = 0;
  for (const Process& process : sighting.processes) threads += process.threads.size();
  return threads > static_cast<std::size_t>(std::ranges::count_if(state_.sleepers, is_listed));
}

bool Timekeeper::is_overdue(Nanoseconds until, const Record& record) const {
  // A tree may never rest, as when one thread spins until another has slept. Its work then counts as time passing.
  constexpr Nanoseconds grace = 100 * preload::millisecond;
  return until + grace <= std::max(state_.elapsed, clock_at_rest_ + (record.cpu - cpu_at_rest_).count());
}

bool Timekeeper::must_wait_for_input(Nanoseconds until, const Record& record) {
  constexpr Nanoseconds longest_beside_a_reader = 5 * preload::second;
  if (!beside_reader_) beside_reader_ = {state_.elapsed, state_.elapsed, record.printed};
  if (std::exchange(beside_reader_->printed, record.printed) != record.printed) {
    beside_reader_->silent_since = state_.elapsed;
  }
  return until - beside_reader_->silent_since > record.patience.count() ||
         until - beside_reader_->since > longest_beside_a_reader;
}

Timekeeper::Step Timekeeper::step(const Sighting& sighting, const Record& record) {
  const std::uint64_t changes_before_the_look = state_.changes;
  read_state();
  const bool at_rest = sighting.activity != Activity::working;
  // A real timeout may have run out since the tree was seen at rest.
  if (at_rest && state_.changes != changes_before_the_look) return Step::look_again;
  const auto first = first_due(sighting);
  if (at_rest || !first) std::tie(clock_at_rest_, cpu_at_rest_) = std::tie(state_.elapsed, record.cpu);
  if (!first || state_.sleepers[*first].state == preload::Sleeper::in_real_wait) return Step::none;

  const Nanoseconds until = state_.sleepers[*first].until;
  if (!at_rest) {
    if (!is_overdue(until, record)) return Step::none;
  } else if (may_be_reading(sighting)) {
    if (must_wait_for_input(until, record)) return Step::stopped_for_input;
  } else if (until - state_.elapsed > preload::as_good_as_never) {
    // A thread that was parked for good, perhaps while its runtime pauses on the way out.
    return Step::none;
  } else if (state_.is_endless(until)) {
    return Step::endless;
  }
  set_state(*first, preload::Sleeper::due);
  return Step::woke_a_sleeper;
}

}  // namespace viva
