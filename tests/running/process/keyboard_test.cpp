#include <gtest/gtest.h>

#include "support/checking.hpp"
#include "support/children.hpp"

namespace viva::test {
namespace {

/// `key()` sets the terminal's modes for each key, which discards whatever was typed ahead.
std::string keyed_in_python(const std::string& code, const std::vector<std::string>& inputs) {
  const std::string helpers = R"(
import os, termios, tty
def show(text): os.write(1, text.encode())
def key():
    before = termios.tcgetattr(0)
    tty.setraw(0)
    pressed = os.read(0, 9).decode()
    termios.tcsetattr(0, termios.TCSADRAIN, before)
    return pressed
def line(echo):
    show('? ')
    text = ''
    while (pressed := key()) != '\r':
        text += pressed
        show(echo(pressed))
    show('\n')
    return text
)";
  Sandbox sandbox;
  return talk(sandbox, {.command = {"/usr/bin/python3", "-c", helpers + code}}, inputs);
}

TEST(Keys, TheirEchoIsNotOutputButAnAnswerThatEqualsThemIs) {
  EXPECT_EQ(
      keyed_in_python("for echo in str, str.upper, lambda k: '*', lambda k: '', str, str: show(line(echo) + '\\n')",
                      {"42", "a é", "pw", "7", "7", ""}),
      "? <42>42\n? <a é>a é\n? <pw>pw\n? <7>7\n? <7>7\n? <>\n[exit 0]");
}

TEST(Keys, AnEchoAloneLeavesNoReply) { EXPECT_EQ(keyed_in_python("line(str)", {"42"}), "? <42>[exit 0]"); }

TEST(Keys, ALongLineIsPasted) {
  EXPECT_EQ(keyed_in_python("tty.setraw(0)\ntext = b''\nwhile text[-1:] != b'\\r': text += os.read(0, 999)\n"
                            "show(str(len(text)))",
                            {std::string(9000, 'x')})
                .substr(9002),
            "9001[exit 0]");
}

TEST(Keys, EnterIsLeftOutForAProgramThatActsOnOneKey) {
  EXPECT_EQ(keyed_in_python("show('A: '); a = key(); show('\\nB: '); b = key(); show(b + '\\nC: ')\n"
                            "c = key(); d = input(); show(repr(a + b + c + d))",
                            {"1", "2", "3", "45"}),
            "A: <1>B: <2>C: <3><45>'12345'[exit 0]");
  EXPECT_EQ(keyed_in_python("show(key() + '\\n')", {"1"}), "<1>1\n[exit 0]");
}

TEST(Keys, ReachAReaderLikePromptSync) {
  // It takes a read of several bytes for text, Enter included, and writes the whole line again after each key.
  const FileSet program{{"a.js", R"(const fs = require('fs');
    function prompt(question) {
      const terminal = fs.openSync('/dev/tty', 'rs'), bytes = Buffer.alloc(3);
      process.stdin.setRawMode(true);
      process.stdout.write(question);
      let text = '';
      for (let count; (count = fs.readSync(terminal, bytes, 0, 3)) > 1 || bytes[0] !== 13;) {
        text += bytes.toString('utf8', 0, count);
        process.stdout.write(`\x1b[s\x1b[2K\x1b[0G${question}${text}\x1b[${question.length + text.length + 1}G`);
      }
      process.stdout.write('\n');
      process.stdin.setRawMode(false);
      return text;
    }
    console.log(prompt('A: '));
    console.log(prompt('Next\nB: ') * 2);)"}};
  EXPECT_EQ(brief(check_case(R"(transcript: "A: <<7>>\n7\nNext\nB: <<1234>>\n2468\n")", program)), "pass");
}

}  // namespace
}  // namespace viva::test
