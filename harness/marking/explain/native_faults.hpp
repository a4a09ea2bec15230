#pragma once

#include <optional>

#include "marking/explain/instrumented.hpp"
#include "marking/explain/own_code.hpp"

namespace viva {

/// Finds what a C or C++ program did wrong in a dialogue. The sanitizers are quick and go first. valgrind, which alone
/// sees an unset value being used, follows only where they leave a sign of one.
class NativeFaults {
 public:
  NativeFaults(const Program& program, const OwnCode& code, Instrumented& tools)
      : program_(program), code_(code), tools_(tools) {}

  std::optional<Diagnosis> of_a_crash(const Transcript& dialogue);
  std::optional<Diagnosis> behind_wrong_output(const Transcript& dialogue);
  /// From a run of the sanitizers' build that should have hung and did not, or that they stopped.
  std::optional<Diagnosis> before_a_hang(const Transcript& dialogue, const Instrumented::Run& run);

  /// With what the compiler knows of that line.
  Diagnosis located(const Trace& trace);

 private:
  std::optional<Diagnosis> find(const Transcript& dialogue, const Instrumented::Run& run, bool has_crashed);
  std::optional<Diagnosis> by_valgrind(const Transcript& dialogue);
  bool returns_to_a_use(const Trace& missing_return) const;
  std::string name_of_the_unset(const Place& place);

  const Program& program_;
  const OwnCode& code_;
  Instrumented& tools_;
  /// Each takes a second or so.
  int valgrind_runs_left_ = 4;
};

/// It reads or writes memory that is not its to use, or memory that it never set.
bool is_bad_access(Mistake mistake);

}  // namespace viva
