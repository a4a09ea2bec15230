#pragma once

#include <atomic>
#include <list>
#include <string>
#include <vector>

#include "commands/serving/check_queue.hpp"
#include "commands/serving/http.hpp"
#include "commands/serving/served_lab.hpp"
#include "commands/serving/upload.hpp"

namespace viva {

struct SiteSettings {
  std::vector<fs::path> labs;
  std::string secret;
  std::size_t jobs = 1;
  ServingLimits limits;
  /// Kept from programs, besides the labs and the uploads.
  std::vector<fs::path> private_paths;
  /// Gets neither the secret nor anything of a student's.
  Log log;
};

/// What each request is answered with. Safe to share among threads.
class Site {
 public:
  /// Packs the labs, and throws where one is at fault.
  explicit Site(SiteSettings settings);

  const SiteSettings& settings() const { return settings_; }
  /// Turns every failure into an answer.
  void answer(HttpConnection& connection, const std::string& address);
  /// From now on, only the checks that already run are finished.
  void close() { queue_.close(); }

 private:
  void route(HttpConnection& connection, const std::string& address);
  std::string page();
  std::unique_ptr<ReceivedFiles> receive(HttpConnection& connection, const HttpRequest& request);
  void check(HttpConnection& connection, const HttpRequest& request, ServedLab& lab, const std::string& address);

  SiteSettings settings_;
  ScratchFolder scratch_;
  std::list<ServedLab> labs_;
  CheckQueue queue_;
  std::atomic<std::size_t> bytes_arriving_ = 0;
};

/// Answers with its status and sentence; as the last line of progress, if that has begun.
void refuse(HttpConnection& connection, const Refusal& refusal) noexcept;

}  // namespace viva
