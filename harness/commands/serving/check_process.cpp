#include "commands/serving/check_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>

#include <array>
#include <csignal>
#include <cstdio>

#include "base/text/control_codes.hpp"
#include "marking/grading/grader.hpp"
#include "reading/lab/lab_reader.hpp"
#include "reporting/pages/pages.hpp"
#include "reporting/terminal/feedback.hpp"
#include "running/process/spawn.hpp"

namespace viva {
namespace {

constexpr std::string_view check_flag = "--served-check";
/// The process writes this once the program is built, and then the feedback. Its status says whether that is whole.
constexpr std::string_view built_sign = ".";

void complain(const std::string& cause) {
  static_cast<void>(std::fputs(("viva: " + visible(cause) + "\n").c_str(), stderr));
}

void carry_out(const CheckOrder& order) {
  constexpr bool keeps_builds = false;
  Grader grader(load_lab(order.lab), order.private_paths, true, {}, keeps_builds);
  if (!grader.protections().confines_files()) throw std::runtime_error("programs are no longer confined here.");
  const auto send = [](std::string_view text) { write_all(STDOUT_FILENO, text, "the feedback"); };
  const Result result = grader.check(order.work, {.jobs = order.jobs, .on_built = [&] { send(built_sign); }});
  const SubmissionResult& submission = result.submissions.front();
  // The cause may quote the student's program.
  if (submission.count(Outcome::error) > 0)
    complain("a case of '" + result.lab_title + "' could not be graded. Try 'viva verify' and 'viva doctor'.");
  send(order.as_html ? served_feedback_html(submission)
                     : feedback_text(result.lab_title, submission, Style(), {.reader = Reader::has_a_link}));
}

}  // namespace

CheckProcess::CheckProcess(const CheckOrder& order) {
  std::array<int, 2> ends{};
  checked(::pipe2(ends.data(), O_CLOEXEC), "make a pipe");
  pipe_ = Descriptor(ends[0]);
  const Descriptor theirs(ends[1]);
  Words command{"/proc/self/exe", std::string(check_flag),    order.lab,
                order.work,       std::to_string(order.jobs), order.as_html ? "html" : "text"};
  command.insert(command.end(), order.private_paths.begin(), order.private_paths.end());
  Words environment;
  for (char** each = environ; *each != nullptr; ++each) environment.emplace_back(*each);
  process_ = spawn(command, environment, [&]() -> const char* {
    // In its own session, the Ctrl-C that stops the server does not reach it.
    const bool done =
        ::setsid() >= 0 && ::dup2(theirs.get(), STDOUT_FILENO) >= 0 && ::prctl(PR_SET_PDEATHSIG, SIGKILL) == 0;
    return done ? nullptr : "cannot start a check";
  });
}

CheckProcess::~CheckProcess() {
  if (process_ == 0) return;
  ::kill(process_, SIGKILL);
  reap(process_);
}

CheckProcess::News CheckProcess::news_after(std::chrono::milliseconds patience) {
  pollfd wanted{pipe_.get(), POLLIN, 0};
  if (::poll(&wanted, 1, static_cast<int>(patience.count())) <= 0) return {!received_.empty()};
  std::array<char, 1 << 16> part{};
  const ssize_t count = checked(::read(pipe_.get(), part.data(), part.size()), "read from a check");
  received_.append(part.data(), static_cast<std::size_t>(count));
  if (count > 0) return {true};
  if (const int status = reap(std::exchange(process_, 0)); status != 0)
    throw std::runtime_error("a check ended with the wait status " + std::to_string(status) + ".");
  return {true, received_.substr(built_sign.size())};
}

void become_a_check_if_asked(int argc, char** argv) {
  if (argc < 6 || argv[1] != check_flag) return;
  int status = 0;
  try {
    carry_out({argv[2], argv[3], {argv + 6, argv + argc}, std::stoul(argv[4]), std::string_view(argv[5]) == "html"});
  } catch (const std::exception& error) {
    status = 2;
    complain(error.what());
  }
  ::_exit(status);
}

}  // namespace viva
