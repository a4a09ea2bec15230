#pragma once

#include <termios.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace viva {

/// Types one line to a program that reads key by key, as a person would, and tells its echo from its reply by when
/// it is printed.
class Keyboard {
 public:
  /// `echoes` says whether the terminal did before the program set its modes.
  explicit Keyboard(std::string line, bool echoes = false) : line_(std::move(line)), echoes_(echoes) {}

  /// For each time that the program asks. Takes the echo of the last key off the reply so far, and gives the next key.
  /// Nothing once the line is typed. Enter is left out for a program that acts without it.
  std::optional<std::string> next_key(std::string& reply, const termios& modes);
  /// Takes the echo of the very last key off the whole reply.
  void remove_last_echo(std::string& reply) const;

 private:
  bool is_redrawing(std::string_view output) const;
  bool is_echo(std::string_view output) const;

  std::string line_;
  bool echoes_;
  /// How many bytes of the line were typed, and the last key among them.
  std::size_t typed_ = 0;
  std::string key_;
  /// Where in the reply the output since the last key starts.
  std::size_t since_key_ = 0;
  bool has_only_echoed_ = true;
  bool is_done_ = false;
  bool has_pressed_enter_ = false;
  bool is_gnu_readline_ = false;
};

}  // namespace viva
