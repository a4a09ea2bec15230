#pragma once

#include <array>
#include <condition_variable>
#include <list>
#include <map>
#include <mutex>
#include <string>

#include "commands/serving/serving_limits.hpp"

namespace viva {

/// All that tells one student from another, without accounts.
struct Sender {
  std::string address;
  /// From the page's cookie. "" for a nameless client, such as curl, which only its files tell apart.
  std::string browser;
  std::string files_digest;
};

/// Decides which checks run. Addresses take turns, and so do the senders behind each. No sender runs two at a time.
class CheckQueue {
 public:
  CheckQueue(std::size_t jobs, const ServingLimits& limits) : jobs_(jobs), limits_(limits) {}

  /// Holds a place in the queue, and then one of the jobs.
  class Ticket {
   public:
    /// Throws Refusal where there is no room.
    Ticket(CheckQueue& queue, const Sender& sender);
    Ticket(const Ticket&) = delete;
    Ticket& operator=(const Ticket&) = delete;
    ~Ticket();

    /// 1 for the next to run. Returns early with 0 once it may run. Throws Refusal if the queue is closed before that.
    std::size_t place_after(std::chrono::milliseconds patience);
    /// All of the jobs while it is alone, and else one.
    std::size_t jobs();

   private:
    friend CheckQueue;
    CheckQueue& queue_;
    /// The address, the browser behind it, and the one sender.
    std::array<std::string, 3> parties_;
    bool is_nameless_;
    bool is_running_ = false;
    std::size_t place_ = 0;
  };

  /// Those that run may finish.
  void close();

 private:
  struct Party {
    std::size_t tickets = 0;
    /// Moments, which count arrivals and starts.
    long arrived = 0;
    long waits_since = 0;
    long turns = 0;
  };
  struct Turns {
    std::map<std::string, Party> parties;
    long now = 0;

    Ticket* take_next(std::list<Ticket*>& waiting);
  };

  /// Starts what may start, and foretells the order of the rest.
  void settle();

  std::size_t jobs_;
  ServingLimits limits_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::list<Ticket*> tickets_;
  Turns turns_;
  bool is_closed_ = false;
};

}  // namespace viva
