#include "running/process/terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <termios.h>

#include "base/text/strings.hpp"

namespace viva {
namespace {

constexpr char end_of_input = '\x04';
/// In line mode the kernel silently drops what a line has beyond 4095 bytes.
constexpr std::size_t longest_piece = 4000;

}  // namespace

Terminal::Terminal(const fs::path& root, bool echoes) : starts_with_echo_(echoes) {
  const std::string action = "open a pseudo-terminal";
  master_ =
      Descriptor(checked(::open((root / "dev/ptmx").c_str(), O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC), action));
  checked(::unlockpt(master()), action);
  unsigned number = 0;
  checked(::ioctl(master(), TIOCGPTN, &number), action);
  name_ = "/dev/pts/" + std::to_string(number);
  slave_ = Descriptor(checked(::open((root / name_.substr(1)).c_str(), O_RDWR | O_NOCTTY | O_CLOEXEC), action));

  struct stat status{};
  checked(::fstat(slave(), &status), action);
  device_ = status.st_rdev;
  termios modes{};
  checked(::tcgetattr(slave(), &modes), action);
  if (!echoes) modes.c_lflag &= ~static_cast<tcflag_t>(ECHO);
  modes.c_oflag &= ~static_cast<tcflag_t>(OPOST);
  checked(::tcsetattr(slave(), TCSANOW, &modes), action);
  const winsize size{.ws_row = 24, .ws_col = 80, .ws_xpixel = 0, .ws_ypixel = 0};
  checked(::ioctl(slave(), TIOCSWINSZ, &size), action);
}

bool Terminal::is_device(dev_t device) const { return device == device_ || device == makedev(5, 0); }

termios Terminal::current_modes() const {
  termios modes{};
  checked(::tcgetattr(master(), &modes), "read the terminal's modes");
  return modes;
}

void Terminal::type(const std::optional<std::string>& line) {
  const termios modes = current_modes();
  line_mode_ = (modes.c_lflag & ICANON) != 0;
  echoed_ = (modes.c_lflag & ECHO) != 0 ? line : std::nullopt;
  // A program that hides what is typed, as getpass does, ends the line itself.
  if (line && !echoed_ && starts_with_echo_) echoed_ = "";
  keyboard_.reset();
  if (!line) {
    unsent_ = end_of_input;
  } else if (line_mode_) {
    unsent_ = *line + '\n';
  } else {
    std::string no_reply_yet;
    unsent_ = keyboard_.emplace(*line, starts_with_echo_).next_key(no_reply_yet, modes).value_or("");
  }
}

bool Terminal::press_next_key(std::string& reply) {
  if (keyboard_) unsent_ = keyboard_->next_key(reply, current_modes()).value_or("");
  return !unsent_.empty();
}

bool Terminal::feed() {
  // Input reaches the program's end a moment after it is written; polling that end waits for it.
  pollfd unread{slave(), POLLIN, 0};
  if (::poll(&unread, 1, 0) != 0 && (unread.revents & POLLIN) != 0) return false;
  if (unsent_.empty()) return true;
  std::string piece = unsent_.substr(0, longest_piece);
  const std::size_t size = piece.size();
  // After other characters, this one hands them over without ending the line or the input.
  if (line_mode_ && size < unsent_.size()) piece += end_of_input;
  const ssize_t written = ::write(master(), piece.data(), piece.size());
  if (written > 0) unsent_.erase(0, std::min(size, static_cast<std::size_t>(written)));
  return false;
}

void Terminal::remove_echo(std::string& reply) const {
  if (keyboard_) return keyboard_->remove_last_echo(reply);
  const std::size_t end = reply.find('\n');
  if (echoed_ && end != std::string::npos && trim(std::string_view(reply).substr(0, end)) == trim(*echoed_))
    reply.erase(0, end + 1);
}

}  // namespace viva
