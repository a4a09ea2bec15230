#include "process/terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <termios.h>

#include <array>

#include "text/control_codes.hpp"
#include "text/strings.hpp"

namespace viva {
namespace {

constexpr char end_of_input = '\x04';
/// In line mode the kernel silently drops what a line has beyond 4095 bytes.
constexpr std::size_t longest_piece = 4000;

std::string without_spaces(std::string text) {
  std::erase_if(text, is_space);
  return text;
}

}  // namespace

Terminal::Terminal(const fs::path& root) {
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
  modes.c_lflag &= ~static_cast<tcflag_t>(ECHO);
  modes.c_oflag &= ~static_cast<tcflag_t>(OPOST);
  checked(::tcsetattr(slave(), TCSANOW, &modes), action);
  const winsize size{.ws_row = 24, .ws_col = 80, .ws_xpixel = 0, .ws_ypixel = 0};
  checked(::ioctl(slave(), TIOCSWINSZ, &size), action);
}

bool Terminal::is_device(dev_t device) const { return device == device_ || device == makedev(5, 0); }

void Terminal::type(const std::optional<std::string>& line) {
  termios modes{};
  checked(::tcgetattr(master(), &modes), "read the terminal's modes");
  line_mode_ = (modes.c_lflag & ICANON) != 0;
  typed_ = line.value_or("");
  echo_ = Echo::none;
  if (!line) {
    unsent_ = end_of_input;
    return;
  }
  // The Enter key sends CR, which a raw terminal hands on as it is.
  unsent_ = typed_ + (line_mode_ || (modes.c_iflag & ICRNL) != 0 ? '\n' : '\r');
  if (!line_mode_) echo_ = Echo::maybe_by_line_editor;
  if ((modes.c_lflag & ECHO) != 0) echo_ = Echo::by_terminal;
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

std::size_t Terminal::drain(std::string& output, std::size_t most) {
  std::array<char, 8192> buffer;
  std::size_t total = 0;
  while (total <= most) {
    const ssize_t count = ::read(master(), buffer.data(), buffer.size());
    if (count <= 0) break;
    output.append(buffer.data(), static_cast<std::size_t>(count));
    total += static_cast<std::size_t>(count);
  }
  return total;
}

void Terminal::remove_echo(std::string& reply) const {
  const std::size_t end = reply.find('\n');
  if (echo_ == Echo::none || end == std::string::npos) return;
  // Line editors end their echo with CR LF, which tells it from an answer that happens to equal the input.
  if (echo_ == Echo::maybe_by_line_editor && (end == 0 || reply[end - 1] != '\r')) return;
  // They also redraw the prompt and the line when it wraps.
  const std::string first_line = without_spaces(without_screen_codes(reply.substr(0, end)));
  const std::string typed = without_spaces(typed_);
  const bool redrawn = contains(std::string_view(reply).substr(0, end), "\x1B[0J");
  // GNU readline honours the missing echo, yet ends the line as it leaves its paste mode.
  const bool only_ended = first_line.empty() && reply.starts_with("\x1B[?2004l");
  if (only_ended || (redrawn ? first_line.ends_with(typed) : first_line == typed)) reply.erase(0, end + 1);
}

}  // namespace viva
