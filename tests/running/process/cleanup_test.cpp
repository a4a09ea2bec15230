#include <fcntl.h>
#include <gtest/gtest.h>

#include <csignal>
#include <sstream>
#include <thread>

#include "support/children.hpp"
#include "support/folder.hpp"
#include "support/on_machines.hpp"

namespace viva::test {
namespace {

bool eventually(const std::function<bool()>& holds) {
  for (int attempt = 0; attempt < 4000 && !holds(); ++attempt)
    std::this_thread::sleep_for(std::chrono::milliseconds{5});
  return holds();
}

/// The process whose first argument is `name`, or 0.
pid_t process_named(const std::string& name) {
  for (const auto& entry : fs::directory_iterator("/proc")) {
    const Descriptor file(::open((entry.path() / "cmdline").c_str(), O_RDONLY | O_CLOEXEC));
    std::string start(name.size() + 1, ' ');
    if (::read(file.get(), start.data(), start.size()) > 0 && start == name + '\0')
      return std::stoi(entry.path().filename());
  }
  return 0;
}

/// `viva grade` in the middle of a program that has left a daemon and sleeps. Its scratch folders go in tmp/.
class RunningViva {
 public:
  explicit RunningViva(bool with_a_daemon) {
    folder.write("lab.yaml", "viva: 1\nlimits: {wall: 1min}\nrun: 'sh program'\ncases: [{name: a, transcript: x}]\n");
    folder.write("class/ann/trespasser", child("trespasser").files->at("trespasser"));
    folder.write("class/ann/program", "unset LD_PRELOAD  # so that its sleeps are real\n" +
                                          (with_a_daemon ? "./trespasser daemonise " + name + "; exec sleep 30"
                                                         : "exec bash -c 'exec -a " + name + " sleep 30'"));
    fs::create_directory(folder / "tmp");
    id_ = spawn(
        {viva_for_any_user(), "grade", folder / "lab.yaml", folder / "class", "--out", folder / "out", "--unconfined"},
        {"TMPDIR=" + folder / "tmp"}, []() -> const char* {
          return ::setpgid(0, 0) == 0 && std::signal(SIGINT, SIG_DFL) != SIG_ERR ? nullptr : "cannot set up";
        });
  }
  RunningViva(const RunningViva&) = delete;
  RunningViva& operator=(const RunningViva&) = delete;
  ~RunningViva() { end_with(SIGKILL); }

  /// To its whole process group, as a terminal sends Ctrl-C.
  void end_with(int signal) {
    if (id_ == 0) return;
    ::kill(-id_, signal);
    reap(std::exchange(id_, 0));
  }

  void kill_wardens() const {
    ::kill(id_, SIGSTOP);
    std::istringstream wardens(
        contents_of(fs::path("/proc") / std::to_string(id_) / "task" / std::to_string(id_) / "children"));
    for (pid_t warden = 0; wardens >> warden;) ::kill(warden, SIGKILL);
  }

  bool program_lives() const { return process_named(name) != 0; }
  bool has_scratch() const { return !fs::is_empty(folder / "tmp"); }

  Folder folder;
  std::string name = folder.path().filename();

 private:
  pid_t id_ = 0;
};

USE_MACHINES(Cleanup, all_machines());

TEST(Daemon, OutlivesAProgramThatIsRunDirectly) {
  const Folder folder(*child("trespasser").files);
  const std::string name = folder.path().filename();
  ASSERT_EQ(run({folder / "trespasser", "daemonise", name}).status, 0);
  ASSERT_TRUE(eventually([&] { return process_named(name) != 0; }));
  if (const pid_t daemon = process_named(name)) ::kill(daemon, SIGKILL);
}

TEST_ON_MACHINES(Cleanup, LeavesNoDaemonAfterACase) {
  const Folder unique;
  const std::string name = unique.path().filename();
  Sandbox sandbox;
  Launch launch = child("trespasser");
  launch.command = {"/bin/sh", "-c", "./trespasser daemonise " + name + "; read a"};
  // The daemon's sleep is a timer, which gets its chance to print until the wall limit is near.
  launch.limits.wall = std::chrono::milliseconds{150};
  ASSERT_TRUE(is_waiting(sandbox.start(launch).ending));
  EXPECT_NE(process_named(name), 0);
  EXPECT_EQ(ending_of(sandbox.type("")), "exit 0");
  EXPECT_EQ(process_named(name), 0);
}

TEST_ON_MACHINES(Cleanup, LeavesNothingAfterCtrlCOrKillNine) {
  for (const int signal : {SIGINT, SIGKILL}) {
    RunningViva viva(true);
    ASSERT_TRUE(eventually([&] { return viva.program_lives(); }));
    EXPECT_TRUE(viva.has_scratch());
    viva.end_with(signal);
    EXPECT_TRUE(eventually([&] { return !viva.program_lives() && !viva.has_scratch(); })) << signal;
  }
}

TEST_ON_MACHINES(Cleanup, OfAKilledWardensScratchFallsToTheNextRunWhichSparesLiveOnes) {
  RunningViva viva(false);
  ASSERT_TRUE(eventually([&] { return viva.program_lives(); }));
  const auto run_another = [&] {
    viva.folder.write("quick.yaml", "viva: 1\ncases: [{name: a, transcript: x}]\n");
    return run({viva_for_any_user(), "check", viva.folder / "quick.yaml", viva.folder.write("x", "#!/bin/sh\necho x")},
               {.environment = {"TMPDIR=" + viva.folder / "tmp"}})
        .status;
  };
  EXPECT_EQ(run_another(), 0);
  EXPECT_TRUE(viva.has_scratch());
  viva.kill_wardens();
  viva.end_with(SIGKILL);
  EXPECT_TRUE(eventually([&] { return !viva.program_lives(); }));
  EXPECT_TRUE(viva.has_scratch());
  EXPECT_TRUE(eventually([&] { return run_another() == 0 && !viva.has_scratch(); }));
}

}  // namespace
}  // namespace viva::test
