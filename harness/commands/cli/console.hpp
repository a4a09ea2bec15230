#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/model/protections.hpp"
#include "reporting/terminal/style.hpp"

namespace viva {

/// Throws when stdout cannot take it, so that a lost report is never taken for a good one.
void print(std::string_view text);
/// "viva: …" on stderr.
void tell(std::string_view text);
/// Coloured on a terminal, unless NO_COLOR says otherwise.
Style stdout_style();

/// What a student's program printed, made safe for the user's terminal.
std::string printable_output(std::string_view output);

/// Tells the user if this machine cannot see a program wait, so that Viva must guess from its silence.
void mention_guessing(const Protections& protections);
/// Warns if programs run unconfined, and then does `mention_guessing`.
void mention_confinement(const Protections& protections);

/// Drawn on stderr if that is a terminal, and wiped when destroyed.
class ProgressBar {
 public:
  explicit ProgressBar(std::size_t total);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void advance();

 private:
  void draw() const;

  std::size_t total_;
  std::size_t done_ = 0;
  bool shown_;
};

}  // namespace viva
