#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "base/system/descriptor.hpp"
#include "base/system/files.hpp"

namespace viva {

struct CheckOrder {
  fs::path lab;
  fs::path work;
  std::vector<fs::path> private_paths;
  std::size_t jobs = 1;
  bool as_html = false;
};

/// One check, in a process of Viva's own. So it can be ended at any moment, and leaves nothing in the server's memory.
class CheckProcess {
 public:
  explicit CheckProcess(const CheckOrder& order);
  CheckProcess(const CheckProcess&) = delete;
  CheckProcess& operator=(const CheckProcess&) = delete;
  /// Ends the check. Its wardens then end the student's program.
  ~CheckProcess();

  struct News {
    bool is_built = false;
    std::optional<std::string> feedback;
  };
  /// All that is known by then. Returns early when there is more. Throws where the check has broken down.
  News news_after(std::chrono::milliseconds patience);

 private:
  Descriptor pipe_;
  pid_t process_ = 0;
  std::string received_;
};

/// Call first in `main`: never returns when this process was started for such a check.
void become_a_check_if_asked(int argc, char** argv);

}  // namespace viva
