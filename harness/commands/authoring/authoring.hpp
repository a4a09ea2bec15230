#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/model/lab.hpp"
#include "base/system/files.hpp"
#include "reporting/terminal/style.hpp"

namespace viva {

/// Writes a lab that verifies as it stands, and gives its file. It starts from `solution` if that is not empty, else
/// from the program that `place` is or holds, else from a small example. Overwrites nothing.
fs::path init_lab(const fs::path& place, const fs::path& solution);

/// The person, or the pipe, that plays the reference.
struct Author {
  std::function<void(std::string_view output)> show;
  /// The next line, or nothing to stop there.
  std::function<std::optional<std::string>()> ask;
};

/// Appends the author's dialogue with the reference as a case. The file changes only if the reference passes the
/// case as it reads back.
void record_case(const fs::path& lab_file, const std::string& name, const Author& author,
                 const std::string& program = "");

/// Appends a case with this `stdin` and the reference's `stdout`. What is long or not text goes into files beside the
/// lab.
void record_streams(const fs::path& lab_file, const std::string& name, const std::string& input,
                    const std::string& program = "");

/// Replays the inputs of the recorded cases, or of the named case, and rewrites those that the
/// reference no longer passes. Gives the differences.
std::string update_recordings(const fs::path& lab_file, const std::string& only_name, const Style& style);

struct Verification {
  std::string report;
  bool holds = false;
  /// Viva or the machine kept something from being tried.
  bool met_error = false;
};

/// Checks that the reference passes every case, repeatably, that each faulty solution is caught, and that no
/// lazy program passes for an answer.
Verification verify_lab(const Lab& lab, const Style& style);

}  // namespace viva
