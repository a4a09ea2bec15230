#include "commands/cli/console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "base/system/files.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "reporting/terminal/machine_report.hpp"

namespace viva {
namespace {

bool is_capable_terminal(int descriptor) {
  const char* terminal = std::getenv("TERM");
  return ::isatty(descriptor) != 0 && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

void to_stderr(const std::string& text) { static_cast<void>(std::fputs(text.c_str(), stderr)); }

}  // namespace

void print(std::string_view text) { write_all(STDOUT_FILENO, text, "the report"); }

void tell(std::string_view text) { to_stderr("viva: " + visible(text) + "\n"); }

Style stdout_style() {
  const char* no_colour = std::getenv("NO_COLOR");
  return Style(is_capable_terminal(STDOUT_FILENO) && (no_colour == nullptr || *no_colour == '\0'));
}

std::string printable_output(std::string_view output) {
  return visible(replace_all(without_screen_codes(output), "\t", "    "));
}

void mention_guessing(const Protections& protections) {
  if (!protections.sees_waits)
    tell("note: waits for input cannot be seen here, so a quiet period stands in. See 'viva doctor'.");
}

void mention_confinement(const Protections& protections) {
  if (const std::string cause = why_unconfined(protections); !cause.empty())
    tell("note: the program runs unconfined. " + cause + " Check only programs that you trust.");
  mention_guessing(protections);
}

ProgressBar::ProgressBar(std::size_t total) : total_(total), shown_(is_capable_terminal(STDERR_FILENO)) { draw(); }

ProgressBar::~ProgressBar() {
  if (shown_) static_cast<void>(std::fputs("\r\x1B[K", stderr));
}

void ProgressBar::advance() {
  ++done_;
  draw();
}

void ProgressBar::draw() const {
  if (!shown_) return;
  constexpr std::size_t width = 40;
  std::string bar;
  for (std::size_t cell = 0; cell < width; ++cell) bar += cell * total_ < done_ * width ? "█" : "░";
  to_stderr(fmt::format("\r{} {}/{} graded", bar, done_, total_));
}

}  // namespace viva
