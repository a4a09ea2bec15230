#pragma once

#include <sys/types.h>

#include <cstddef>
#include <optional>
#include <string>

#include "base/system/descriptor.hpp"
#include "base/system/files.hpp"
#include "running/process/keyboard.hpp"

namespace viva {

/// A pseudo-terminal with echo and output processing off, so that what is read is what the program printed.
/// Holding the program's end too keeps output readable after it exits and shows whether input is still unread.
class Terminal {
 public:
  /// `root` is the folder that holds dev/ptmx. With `echoes`, the echo is on as at a person's terminal.
  explicit Terminal(const fs::path& root, bool echoes = false);

  int master() const { return master_.get(); }
  int slave() const { return slave_.get(); }
  /// The path of the program's end, as the program sees it.
  const std::string& name() const { return name_; }
  /// True for this terminal's device and for /dev/tty.
  bool is_device(dev_t device) const;

  /// Queues a line, or end of input for none.
  void type(const std::optional<std::string>& line);
  /// Call when a program that has read all so far asks again. True if it reads key by key and had another key to
  /// come, which is then queued. The echo of the last key is taken off the reply.
  bool press_next_key(std::string& reply);
  /// Passes on the next piece of what was typed. True once the program has read it all.
  bool feed();
  /// Takes the echo of the last line off its reply, if the program or the terminal made one.
  void remove_echo(std::string& reply) const;

 private:
  termios current_modes() const;

  bool starts_with_echo_;
  Descriptor master_;
  Descriptor slave_;
  std::string name_;
  dev_t device_ = 0;
  std::string unsent_;
  bool line_mode_ = true;
  /// What the terminal or the program shows of the last line, if anything, before a line break.
  std::optional<std::string> echoed_;
  /// Set while the last line goes to a program that reads key by key.
  std::optional<Keyboard> keyboard_;
};

}  // namespace viva
