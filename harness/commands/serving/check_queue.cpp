#include "commands/serving/check_queue.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "commands/serving/http.hpp"

namespace viva {

CheckQueue::Ticket::Ticket(CheckQueue& queue, const Sender& sender)
    : queue_(queue),
      parties_{sender.address, sender.address + " " + sender.browser,
               sender.address + " " + sender.browser + " " + (sender.browser.empty() ? sender.files_digest : "")},
      is_nameless_(sender.browser.empty()) {
  const std::scoped_lock lock(queue.mutex_);
  auto& [parties, now] = queue.turns_;
  const auto held_by = [&](const std::string& name) {
    return queue.turns_.parties.contains(name) ? queue.turns_.parties.at(name).tickets : 0;
  };
  const ServingLimits& limits = queue.limits_;
  if (held_by(parties_[2]) >= (is_nameless_ ? limits.nameless_checks_alike : limits.checks_of_a_browser))
    throw Refusal(429, "Your earlier checks are not finished. Wait for them, and then try again.");
  if (queue.tickets_.size() >= limits.checks || held_by(parties_[1]) >= limits.nameless_checks)
    throw Refusal(503, "Too many checks are waiting. Try again in a minute.");
  ++now;
  for (const std::string& name : parties_) ++parties.try_emplace(name, Party{0, now, now}).first->second.tickets;
  queue.tickets_.push_back(this);
  queue.settle();
}

CheckQueue::Ticket::~Ticket() {
  const std::scoped_lock lock(queue_.mutex_);
  auto& parties = queue_.turns_.parties;
  for (const std::string& name : parties_) {
    if (--parties[name].tickets == 0) parties.erase(name);
  }
  queue_.tickets_.remove(this);
  queue_.settle();
}

std::size_t CheckQueue::Ticket::place_after(std::chrono::milliseconds patience) {
  std::unique_lock lock(queue_.mutex_);
  queue_.changed_.wait_for(lock, patience, [&] { return is_running_ || queue_.is_closed_; });
  if (!is_running_ && queue_.is_closed_) throw Refusal(503, "The server is stopping. Try again in a minute.");
  return is_running_ ? 0 : place_;
}

std::size_t CheckQueue::Ticket::jobs() {
  const std::scoped_lock lock(queue_.mutex_);
  return queue_.tickets_.size() == 1 ? queue_.jobs_ : 1;
}

void CheckQueue::close() {
  const std::scoped_lock lock(mutex_);
  is_closed_ = true;
  changed_.notify_all();
}

CheckQueue::Ticket* CheckQueue::Turns::take_next(std::list<Ticket*>& waiting) {
  const auto rank = [&](const Ticket* ticket) {
    const Party& browser = parties[ticket->parties_[1]];
    const Party& sender = parties[ticket->parties_[2]];
    // One nameless client can pass for many. Taking the newest every other time lets a newcomer past its flood.
    const bool takes_the_newest = ticket->is_nameless_ && browser.turns % 2 == 1;
    return std::tuple(parties[ticket->parties_[0]].waits_since, browser.waits_since,
                      takes_the_newest ? -sender.arrived : sender.waits_since);
  };
  Ticket* next = std::ranges::min(waiting, {}, rank);
  waiting.remove(next);
  ++now;
  for (const std::string& name : next->parties_) {
    parties[name].waits_since = now;
    ++parties[name].turns;
  }
  return next;
}

void CheckQueue::settle() {
  std::set<std::string> running;
  for (const Ticket* each : tickets_) {
    if (each->is_running_) running.insert(each->parties_[2]);
  }
  std::list<Ticket*> waiting = tickets_;
  while (!is_closed_ && running.size() < jobs_) {
    waiting.remove_if([&](const Ticket* each) { return running.contains(each->parties_[2]); });
    if (waiting.empty()) break;
    Ticket* next = turns_.take_next(waiting);
    next->is_running_ = true;
    running.insert(next->parties_[2]);
    changed_.notify_all();
  }
  waiting = tickets_;
  waiting.remove_if([](const Ticket* each) { return each->is_running_; });
  Turns to_come = turns_;
  for (std::size_t place = 1; !waiting.empty(); ++place) to_come.take_next(waiting)->place_ = place;
}

}  // namespace viva
