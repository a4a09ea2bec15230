#include "running/process/keyboard.hpp"

#include <unistd.h>

#include "base/text/control_codes.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"

namespace viva {
namespace {

/// A longer line is pasted, since each key costs a look at the program.
constexpr std::size_t most_keys = 256;

/// What can be seen of it.
std::string ink_of(std::string_view text) {
  std::string ink = without_screen_codes(text);
  std::erase_if(ink, is_space);
  return fold_case(ink);
}

}  // namespace

/// Line editors move back and write the prompt and the line again. A prompt may have line breaks of its own.
bool Keyboard::is_redrawing(std::string_view output) const {
  static const Regex moves_back(R"(\r[^\r\n]|\x08|\x1B\[\d*[GD])");
  return moves_back.found_in(output) &&
         (!contains(output, "\n") || ink_of(output).ends_with(ink_of(line_.substr(0, typed_))));
}

bool Keyboard::is_echo(std::string_view output) const {
  const std::string ink = ink_of(output);
  const bool is_a_mask = character_count(ink) == 1 && !is_name_character(ink.front());
  return (!contains(output, "\n") && (ink.empty() || ink == ink_of(key_) || is_a_mask)) || is_redrawing(output);
}

std::optional<std::string> Keyboard::next_key(std::string& reply, const termios& modes) {
  if (is_done_) return std::nullopt;
  const bool reads_lines = (modes.c_lflag & ICANON) != 0;
  if (typed_ > 0) {
    const bool echoed = is_echo(std::string_view(reply).substr(since_key_));
    if (echoed) reply.erase(since_key_);
    // One that has something to say to every key still waits for the end of the line.
    is_done_ = typed_ == line_.size() && (reads_lines || (has_only_echoed_ && !echoed));
    has_only_echoed_ &= echoed;
    if (is_done_) return std::nullopt;
  }
  since_key_ = reply.size();
  if (typed_ == line_.size()) {
    is_done_ = has_pressed_enter_ = true;
    // Readline alone turns this key off.
    is_gnu_readline_ = modes.c_cc[VLNEXT] == _POSIX_VDISABLE;
    // The Enter key sends CR, which a raw terminal hands on as it is.
    return (modes.c_iflag & ICRNL) != 0 ? "\n" : "\r";
  }
  const std::string_view rest = std::string_view(line_).substr(typed_);
  key_ = reads_lines || line_.size() > most_keys ? rest : rest.substr(0, first_character(rest).size);
  typed_ += key_.size();
  is_done_ = reads_lines;
  return reads_lines ? key_ + "\n" : key_;
}

void Keyboard::remove_last_echo(std::string& reply) const {
  const std::size_t end = reply.find('\n', since_key_);
  if (end == std::string::npos) return;
  const std::string_view first_line = std::string_view(reply).substr(since_key_, end - since_key_);
  const std::string ink = ink_of(first_line);
  bool was_echo = ink.empty();
  if (is_gnu_readline_ && !echoes_) {
    // It honours the terminal's missing echo, and ends the line only as it leaves its paste mode.
    was_echo &= first_line.starts_with("\x1B[?2004l");
  } else if (has_pressed_enter_) {
    was_echo |= typed_ > 0 && is_redrawing(first_line) && ink.ends_with(ink_of(line_));
  } else {
    // A key that is all there is to the reply is an answer.
    was_echo |= ink == ink_of(key_) && !ink_of(std::string_view(reply).substr(end)).empty();
  }
  if (was_echo) reply.erase(since_key_, end + 1 - since_key_);
}

}  // namespace viva
