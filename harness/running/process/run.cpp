#include "running/process/run.hpp"

#include <poll.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>

namespace viva {
namespace {

using namespace std::chrono_literals;

Descriptor watch_child_signals() {
  sigset_t signals;
  ::sigemptyset(&signals);
  ::sigaddset(&signals, SIGCHLD);
  return Descriptor(checked(::signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC), "watch for programs that end"));
}

bool attends_to_the_terminal(const Sighting& sighting) {
  return sighting.activity != Activity::working && sighting.activity != Activity::resting;
}

}  // namespace

Run::Run(Enclosure& enclosure, ProcessTree& tree, const Launch& launch, int socket, const ParkedRuntime* parked)
    : enclosure_(enclosure),
      tree_(tree),
      launch_(launch),
      socket_(socket),
      as_program_(enclosure.account()),
      child_signals_(watch_child_signals()),
      connection_(enclosure.connect(launch)),
      meter_(launch.limits, tree, enclosure),
      timekeeper_(enclosure.supplied_state() ? std::make_optional<Timekeeper>(enclosure.supplied_state())
                                             : std::nullopt),
      first_(parked != nullptr ? parked->copy(launch, connection_) : enclosure.spawn_program(launch, connection_)) {
  if (parked != nullptr) meter_.charge(parked->start_up());
}

Run::~Run() {
  try {
    tree_.kill_all(first_, reaped_);
  } catch (const std::exception&) {
    // No other program may run beside one that cannot be stopped.
    ::_exit(EXIT_FAILURE);
  }
}

Progress Run::type(const std::optional<std::string>& line) {
  if (timekeeper_) timekeeper_->start_reply();
  meter_.note_input();
  connection_.terminal.type(line);
  connection_.terminal.feed();
  Progress progress = settle();
  connection_.terminal.remove_echo(progress.output);
  return progress;
}

Progress Run::settle() {
  meter_.start_reply();
  doubtful_since_.reset();
  bool has_woken = false;
  for (auto last_event = Clock::now();;) {
    // No event announces that a program has blocked, so look again: soon after it printed, then less often. Most
    // print before they ask, and looking earlier would only take the core from them.
    const auto soonest = progress_.output.empty() && !has_woken ? 500us : 30us;
    const auto soon = std::clamp<Clock::duration>((Clock::now() - last_event) / 2, soonest, 2ms);
    pause(launch_.interactive || timekeeper_ ? soon : Meter::interval);
    if (read_output()) last_event = Clock::now();
    if (const auto ended = ending()) {
      progress_.ending = *ended;
      break;
    }
    const bool takes_input = launch_.interactive && connection_.terminal.feed();
    const bool has_sleepers = timekeeper_ && timekeeper_->has_sleepers();
    if (!takes_input && !has_sleepers) continue;
    const Sighting sighting = look();
    // Output that turns up after the look may have held back a writer, which now runs on.
    if (sighting.activity != Activity::working && read_output()) {
      last_event = Clock::now();
      continue;
    }
    // The next key waits until it is asked for: a program that sets the terminal's modes for each may discard it.
    if (takes_input && attends_to_the_terminal(sighting) && connection_.terminal.press_next_key(progress_.output)) {
      connection_.terminal.feed();
      last_event = Clock::now();
      doubtful_since_.reset();
      continue;
    }
    const Timekeeper::Step step = keep_time(sighting, takes_input);
    if (step == Timekeeper::Step::look_again) continue;
    if (step == Timekeeper::Step::endless) {
      progress_.ending = finish(Resource::wall);
      break;
    }
    if (step == Timekeeper::Step::woke_a_sleeper) {
      has_woken = true;
      last_event = Clock::now();
    } else if (step == Timekeeper::Step::stopped_for_input || (takes_input && is_asking(sighting))) {
      // Otherwise a program that passed a limit and asked between two samples would be stopped only by chance.
      if (const auto exceeded = meter_.sample(reaped_, sighting.processes)) progress_.ending = finish(exceeded);
      break;
    }
  }
  enclosure_.hide_scratch_path(progress_.output);
  enclosure_.hide_scratch_path(progress_.errors);
  progress_.cpu = std::chrono::ceil<std::chrono::milliseconds>(meter_.cpu());
  progress_.spent = std::chrono::ceil<std::chrono::milliseconds>(meter_.spent_on_reply());
  if (timekeeper_) interference_.add(timekeeper_->interference());
  progress_.interference = interference_;
  return std::exchange(progress_, {});
}

Sighting Run::look() const {
  Sighting sighting = look_at(tree_, connection_.terminal);
  // The kernel does not tell a program's long timers, or those of its thread pools, from a runtime's own.
  const bool seems_to_ask = sighting.activity == Activity::asking || sighting.activity == Activity::hidden;
  if (seems_to_ask && launch_.pace() == Circumstances::Pace::real && timekeeper_ &&
      timekeeper_->has_a_wait_within(launch_.limits.wall))
    sighting.activity = Activity::asking_beside_a_timer;
  return sighting;
}

bool Run::read_output() {
  const std::uint64_t room = launch_.limits.output - std::min(printed_, launch_.limits.output);
  if (connection_.redirection) connection_.redirection->drain_errors(progress_.errors);
  const std::size_t count = drain(connection_.output(), progress_.output, room);
  printed_ += count;
  if (count > 0) doubtful_since_.reset();
  return count > 0;
}

std::optional<Ending> Run::ending() {
  if (printed_ > launch_.limits.output) return finish(Resource::output);
  tree_.reap(first_, reaped_);
  if (!reaped_.first_status && !meter_.is_due()) return std::nullopt;
  const auto exceeded = meter_.sample(reaped_);
  if (!reaped_.first_status && !exceeded) return std::nullopt;
  return finish(exceeded);
}

void Run::make_last_call() {
  constexpr auto moment = 100ms;
  constexpr std::size_t most_kept = 64 * kilobyte;
  constexpr int most_signals = 60;
  std::string words;
  meter_.start_reply();
  auto next_signal = Clock::now();
  for (int sent = 0; !reaped_.first_status && meter_.spent_on_reply() < moment;) {
    if (sent < (launch_.last_call.repeats ? most_signals : 1) && Clock::now() >= next_signal) {
      ::kill(first_, launch_.last_call.signal);
      ++sent;
      next_signal = Clock::now() + 3ms;
    }
    pause(1ms);
    tree_.reap(first_, reaped_);
    drain(connection_.output(), words, most_kept);
    if (connection_.redirection) connection_.redirection->drain_errors(progress_.errors);
    words.erase(0, words.size() - std::min(words.size(), most_kept));
    if (!meter_.is_due()) continue;
    // Only what could harm the machine cuts the moment short.
    if (const auto over = meter_.sample(reaped_); over == Resource::processes || over == Resource::threads) break;
  }
  progress_.output += words;
}

Ending Run::finish(std::optional<Resource> exceeded) {
  if (exceeded && launch_.last_call.signal != 0) make_last_call();
  tree_.kill_all(first_, reaped_);
  read_output();
  if (exceeded) return Exceeded{*exceeded};
  if (printed_ > launch_.limits.output) return Exceeded{Resource::output};
  const int status = reaped_.first_status.value_or(0);
  if (WIFEXITED(status)) return Exited{WEXITSTATUS(status)};
  if (WTERMSIG(status) == SIGXFSZ) return Exceeded{Resource::files};
  return Signalled{WTERMSIG(status)};
}

Run::Clock::duration Run::patience_for(const Sighting& sighting) const {
  constexpr auto for_timers = 600ms;
  if (sighting.activity == Activity::hidden) return launch_.quiet_period;
  // A timer that outlasted one wait probably ticks in the background. A long quiet period forbids that shortcut.
  if (asks_beside_timers_ && launch_.quiet_period < for_timers) return 20ms;
  // A person may answer before a timer runs out, or wait for what it brings. A case that fails is tried both ways.
  if (launch_.pace() == Circumstances::Pace::real)
    return launch_.quiet_period < for_timers ? for_timers : launch_.limits.wall;
  // An event loop's timer must have had its chance to print.
  return std::max(for_timers, launch_.quiet_period) + sighting.event_loop_timer;
}

Timekeeper::Step Run::keep_time(Sighting sighting, bool takes_input) {
  if (!timekeeper_) return Timekeeper::Step::none;
  if (!takes_input && sighting.activity != Activity::working) {
    // A reader is about to get the rest of its input.
    if (sighting.activity != Activity::resting && sighting.activity != Activity::hidden) return Timekeeper::Step::none;
    sighting.activity = Activity::resting;
  }
  const auto step = timekeeper_->step(sighting, {printed_, meter_.cpu(), patience_for(sighting)});
  if (step == Timekeeper::Step::woke_a_sleeper) {
    meter_.excuse_sleep();
    doubtful_since_.reset();
  }
  if (step == Timekeeper::Step::stopped_for_input) note_guess(sighting);
  return step;
}

void Run::note_guess(const Sighting& sighting) {
  asks_beside_timers_ |= sighting.activity != Activity::hidden;
  progress_.guessed = true;
}

bool Run::is_asking(const Sighting& sighting) {
  if (!attends_to_the_terminal(sighting)) return false;
  if (sighting.activity == Activity::asking) return true;
  const auto now = Clock::now();
  if (!doubtful_since_) doubtful_since_ = now;
  if (now - *doubtful_since_ < patience_for(sighting) && !meter_.is_short_of_time()) return false;
  note_guess(sighting);
  return true;
}

void Run::pause(Clock::duration longest) {
  const CallBroker& call_broker = enclosure_.call_broker();
  std::array watched{pollfd{connection_.output(), POLLIN, 0}, pollfd{child_signals_.get(), POLLIN, 0},
                     pollfd{socket_, POLLRDHUP, 0}, pollfd{call_broker.requests(), POLLIN, 0},
                     pollfd{connection_.redirection ? connection_.redirection->errors() : -1, POLLIN, 0}};
  const timespec timeout{.tv_sec = 0, .tv_nsec = std::chrono::nanoseconds(longest).count()};
  ::ppoll(watched.data(), watched.size(), &timeout, nullptr);
  if (watched[2].revents != 0) throw std::runtime_error("Viva has ended");
  signalfd_siginfo delivered{};
  if (watched[1].revents != 0) checked(::read(child_signals_.get(), &delivered, sizeof delivered), "read a signal");
  if ((watched[3].revents & POLLIN) != 0) interference_.add({.denial = call_broker.answer_one()});
}

}  // namespace viva
