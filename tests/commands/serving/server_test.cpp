#include "commands/serving/server.hpp"

#include <thread>

#include "base/text/strings.hpp"
#include "support/machines.hpp"
#include "support/python_tests.hpp"

namespace viva::test {
namespace {

TEST(Serve, Checks) { expect_python_tests_to_pass("commands/serving", "serve_test.Checking"); }
TEST(Serve, Guards) { expect_python_tests_to_pass("commands/serving", "serve_test.Guarding"); }
TEST(Serve, WorksBehindTheManualsNginx) {
  if (run({"sh", "-c", "command -v nginx"}).status != 0) GTEST_SKIP() << "nginx is not on PATH";
  expect_python_tests_to_pass("commands/serving", "serve_test.TheManual");
}
TEST(Serve, InChromium) { expect_python_tests_to_pass("commands/serving", "page_test", "chromium"); }
TEST(Serve, InFirefox) { expect_python_tests_to_pass("commands/serving", "page_test", "firefox"); }

/// What a script prints that has `send`, which opens a connection with these bytes, and `status`, which waits for
/// the answer on one. The server is in this process, so that its limits can be small.
std::string statuses_under(const ServingLimits& limits, const std::string& script) {
  const Folder folder(FileSet{{"a/lab.yaml", "viva: 1\ncases: [{name: a, transcript: x}]"}});
  Site site({.labs = {folder / "a/lab.yaml"}, .secret = "s", .limits = limits, .log = [](const std::string&) {}});
  HttpListener listener("127.0.0.1:0");
  const std::string port = listener.url().substr(listener.url().rfind(':') + 1);
  std::atomic<bool> is_stopping = false;
  const std::jthread server([&] { serve(std::move(listener), site, is_stopping); });
  std::string said = python_says(
      "import socket\ndef send(text):\n  s = socket.create_connection(('127.0.0.1', " + port +
      ")); s.sendall(text.encode()); return s\ndef status(s): print(s.recv(999).split()[1].decode(), end=' ')\n"
      "post = 'POST /s/check/a HTTP/1.1\\r\\nExpect: 100-continue\\r\\nContent-Length: %d\\r\\n\\r\\n'\n" +
      script);
  is_stopping = true;
  return said;
}

TEST(Serve, GivesUpOnASlowClient) {
  constexpr std::chrono::milliseconds moment{300};
  EXPECT_EQ(statuses_under({.for_the_head = moment, .for_a_transfer = moment},
                           "status(send('GET /s/ HT')); slow = send(post % 9); status(slow); status(slow)"),
            "408 100 408 ");
}

TEST(Serve, RefusesTooManyConnections) {
  EXPECT_EQ(statuses_under({.connections = 2}, "idle = [send(''), send('')]; status(send(''))"), "503 ");
}

TEST(Serve, TakesASmallUploadWhileLargeOnesFillItsMemory) {
  EXPECT_EQ(
      statuses_under({.uploads_in_memory = megabyte},
                     "first = send(post % 2**20); status(first); status(send(post % 2**20)); status(send(post % 999))"),
      "100 503 100 ");
}

TEST(Serve, RefusesToStartWhereProgramsAreNotConfined) {
  on({.name = "bare", .namespaces = false, .landlock = 0}, [] {
    const Finished refused = run_viva({"serve", "sticks", "--listen", "127.0.0.1:0"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, testing::HasSubstr("so nothing is served"));
  });
}

}  // namespace
}  // namespace viva::test
