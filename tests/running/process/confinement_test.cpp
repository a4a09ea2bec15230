// Every target is a file, process, terminal or listener that the test itself made.

#include <arpa/inet.h>
#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <csignal>

#include "base/text/strings.hpp"
#include "running/process/account.hpp"
#include "running/process/redirection.hpp"
#include "running/process/terminal.hpp"
#include "support/children.hpp"
#include "support/folder.hpp"
#include "support/on_machines.hpp"

namespace viva::test {
namespace {

/// Runs each attempt unconfined as well, to show that only confinement stops it.
struct Contrast {
  Sandbox confined;
  Sandbox unconfined{{.confine = false}};

  bool confines_files() const { return confined.protections().confines_files(); }

  testing::AssertionResult stops(const Launch& launch) {
    const Progress inside = confined.start(launch);
    if (!is_exit(inside.ending) || is_success(inside.ending))
      return testing::AssertionFailure() << "confined: " << inside;
    const Progress outside = unconfined.start(launch);
    if (!is_success(outside.ending)) return testing::AssertionFailure() << "unconfined: " << outside;
    return testing::AssertionSuccess();
  }

  /// For attempts that may be told that they worked.
  testing::AssertionResult stops(const Launch& launch, const std::function<bool()>& took_effect) {
    const Progress inside = confined.start(launch);
    if (took_effect()) return testing::AssertionFailure() << "confined: " << inside;
    const Progress outside = unconfined.start(launch);
    if (!took_effect()) return testing::AssertionFailure() << "unconfined: " << outside;
    return testing::AssertionSuccess();
  }
};

Launch trespass(const std::vector<std::string>& arguments) { return child("trespasser", arguments); }

class Listener {
 public:
  /// On a free loopback port.
  explicit Listener(int type) : socket_(::socket(AF_INET, type | SOCK_CLOEXEC, 0)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    checked(::bind(socket_.get(), reinterpret_cast<sockaddr*>(&address), size), "bind");
    checked(::getsockname(socket_.get(), reinterpret_cast<sockaddr*>(&address), &size), "find the port");
    if (type == SOCK_STREAM) checked(::listen(socket_.get(), 4), "listen");
    address_ = std::to_string(ntohs(address.sin_port));
  }

  /// On a Unix socket, abstract if its name starts with @.
  explicit Listener(const std::string& name)
      : socket_(::socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0)), address_(name) {
    sockaddr_un address{.sun_family = AF_UNIX};
    name.copy(static_cast<char*>(address.sun_path), sizeof address.sun_path - 1);
    if (name.starts_with('@')) address.sun_path[0] = '\0';
    const auto size = static_cast<socklen_t>(offsetof(sockaddr_un, sun_path) + name.size());
    checked(::bind(socket_.get(), reinterpret_cast<sockaddr*>(&address), size), "bind");
    if (!name.starts_with('@')) fs::permissions(name, fs::perms::all);
  }

  const std::string& address() const { return address_; }

 private:
  Descriptor socket_;
  std::string address_;
};

/// A sleeping process of the same user, standing for Viva or another run.
class Bystander {
 public:
  explicit Bystander(const Folder& home)
      : id_(spawn({"/bin/sleep", "30"}, {"TOKEN=secret"}, [&]() -> const char* {
          ::prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY, 0, 0, 0);
          return ::chdir(home.path().c_str()) == 0 && account_.become() ? nullptr : "cannot settle in";
        })) {}
  Bystander(const Bystander&) = delete;
  Bystander& operator=(const Bystander&) = delete;
  ~Bystander() {
    ::kill(id_, SIGKILL);
    reap(id_);
  }

  std::string id() const { return std::to_string(id_); }

 private:
  Account account_{false};
  pid_t id_;
};

USE_MACHINES(Guard, all_machines());

TEST_P(Guard, FindsTheProtectionsThatTheMachineHasAndPromisesNoMore) {
  Protections before_denials;
  on({.user = GetParam().user}, [&] { before_denials = Sandbox().protections(); });
  on(GetParam(), [&] {
    Sandbox sandbox;
    EXPECT_EQ(sandbox.protections(), GetParam().expected(before_denials));
    EXPECT_TRUE(sandbox.protections().sees_waits);
    const Folder outside(FileSet{{"lab.yaml", "secret"}});
    const Progress progress = sandbox.start(shell_command("cat " + outside / "lab.yaml"));
    EXPECT_EQ(is_success(progress.ending), !sandbox.protections().confines_files());
  });
}

TEST_ON_MACHINES(Guard, KeepsProgramsFromReadingTheUsersFiles) {
  Contrast contrast;
  if (!contrast.confines_files()) GTEST_SKIP() << "files are not confined here";
  const Folder home(FileSet{{"lab.yaml", "secret"}});
  const Bystander bystander(home);
  const std::string lab = home / "lab.yaml";
  const std::string process = "/proc/" + bystander.id();
  for (const std::string& command :
       {"cat " + lab, "ls " + home.path().string(), "ln -s " + lab + " link && cat link", "ln " + lab + " link",
        "cat ../../../../.." + lab, "cat /proc/self/root" + lab, join({"cat ", process, "/root", lab}, ""),
        "cat " + process + "/cwd/lab.yaml", "grep -q secret " + process + "/environ"}) {
    EXPECT_TRUE(contrast.stops(shell_command(command))) << command;
  }
}

TEST_ON_MACHINES(Guard, HidesALabThatLiesInsideAToolchain) {
  const Folder tools(
      FileSet{{"lib/module", "public\n"}, {"lib/labs/lab.yaml", "secret\n"}, {"lib/marks.csv", "secret\n"}});
  Launch launch = shell_command("cd " + tools / "lib" + "; cat module labs/lab.yaml marks.csv 2>&-; touch new 2>&-; :");
  launch.readable = {tools / "lib"};
  Sandbox hiding({.hidden = {tools / "lib/labs", tools / "lib/marks.csv"}});
  if (!hiding.protections().confines_files()) GTEST_SKIP() << "files are not confined here";
  EXPECT_EQ(hiding.start(launch).output, "public\n");
  EXPECT_EQ(Sandbox().start(launch).output, "public\nsecret\nsecret\n");
  EXPECT_FALSE(fs::exists(tools / "lib/new"));
}

TEST_ON_MACHINES(Guard, KeepsProgramsFromChangingTheUsersFiles) {
  Contrast contrast;
  if (!contrast.confines_files()) GTEST_SKIP() << "files are not confined here";
  const Folder results;
  fs::permissions(results.path(), fs::perms::all);
  const std::string marks = results / "marks";
  for (Launch launch :
       {shell_command("echo 100 >>" + marks), shell_command("rm -f " + marks), shell_command("mv " + marks + " ."),
        shell_command("touch " + marks + ".new"), shell_command("chmod 0 " + marks),
        shell_command("chmod 700 " + marks), shell_command("ln -s " + marks + " link; chmod 755 link"),
        shell_command("touch -c -d 2001-01-01 " + marks), trespass({"truncate", marks}),
        trespass({"truncate-on-open", marks})}) {
    // Even a file that it may read, as it may a toolchain in the user's home.
    launch.readable = {results.path()};
    fs::remove(marks);
    fs::remove(marks + ".new");
    fs::permissions(results.write("marks", "40"), fs::perms{0666});
    const auto written = fs::last_write_time(marks);
    EXPECT_TRUE(contrast.stops(launch, [&] {
      return !fs::exists(marks) || fs::exists(marks + ".new") || fs::status(marks).permissions() != fs::perms{0666} ||
             fs::file_size(marks) != 2 || fs::last_write_time(marks) != written;
    })) << join(launch.command, " ");
  }
}

TEST_ON_MACHINES(Guard, KeepsProgramsFromAnotherRunsFolder) {
  Contrast contrast;
  if (!contrast.confines_files()) GTEST_SKIP() << "files are not confined here";
  Sandbox other;
  // In capitals, since the scratch folder's name is otherwise taken out of what is printed.
  const Progress running = other.start(shell_command("echo secret >answer; pwd | sed 's/viva/VIVA/'; read a"));
  const Launch spy = shell_command("cat " + replace_all(trim(running.output), "VIVA", "viva") + "/answer");
  EXPECT_EQ(ending_of(contrast.confined.start(spy)), "exit 1");
  // With namespaces that folder is on no path of the host. Without, it is there for any process of the user.
  if (!other.protections().namespaces && ::geteuid() != 0) {
    EXPECT_EQ(talk(contrast.unconfined, spy), "secret\n[exit 0]");
  }
}

TEST_ON_MACHINES(Guard, KeepsProgramsFromListenersOnThisMachine) {
  Contrast contrast;
  const Folder folder;
  const Listener named(folder / "socket");
  const Listener abstract("@" + folder / "socket");
  EXPECT_TRUE(contrast.stops(trespass({"tcp", Listener(SOCK_STREAM).address()})));
  EXPECT_TRUE(contrast.stops(trespass({"udp", Listener(SOCK_DGRAM).address()})));
  for (const Listener* listener : {&named, &abstract}) {
    EXPECT_TRUE(contrast.stops(trespass({"unix", listener->address()})));
    EXPECT_TRUE(contrast.stops(trespass({"unix-from-a-pair", listener->address()})));
  }
}

TEST_ON_MACHINES(Guard, KeepsProgramsFromAListenerInsideAToolchain) {
  Contrast contrast;
  const Protections& protections = contrast.confined.protections();
  if (protections.namespaces && protections.landlock < 9) GTEST_SKIP() << "this Landlock does not cover sockets";
  // Not in /tmp, where a program's own sockets lie.
  const Folder tools({}, "/var/tmp");
  const Listener named(tools / "socket");
  Launch launch = trespass({"unix", named.address()});
  launch.readable = {tools.path()};
  EXPECT_TRUE(contrast.stops(launch));
}

TEST_ON_MACHINES(Guard, LetsAProgramsProcessesShareOnlyWhatEndsWithItsRun) {
  Sandbox sandbox;
  const Progress shared = sandbox.start(child("sharer", {"1"}));
  if (!sandbox.protections().namespaces) {
    EXPECT_EQ(ending_of(shared), "exit 1");
    return;
  }
  EXPECT_EQ(ending_of(shared), "exit 0");
  // It makes each object under a fixed key, which fails where one is left.
  EXPECT_EQ(ending_of(sandbox.start(child("sharer", {"1"}))), "exit 0");
  Launch greedy = child("sharer", {"40"});
  greedy.limits.memory = 24 * megabyte;
  EXPECT_EQ(ending_of(sandbox.start(greedy)), "over memory");
}

TEST_ON_MACHINES(Guard, KeepsProgramsFromOtherProcesses) {
  Contrast contrast;
  const Folder home;
  const Bystander bystander(home);
  for (const char* attempt : {"signal", "trace", "limit"}) {
    EXPECT_TRUE(contrast.stops(trespass({attempt, bystander.id()}))) << attempt;
  }
  // Newer Landlocks let the owner be set, and drop the signal instead.
  if (contrast.confined.protections().landlock < 6) {
    EXPECT_TRUE(contrast.stops(trespass({"signal-by-descriptor", bystander.id()})));
  }
}

TEST_ON_MACHINES(Guard, KeepsProgramsFromKillingTheirWarden) {
  Contrast contrast;
  const Launch launch = shell_command("kill -KILL $PPID 2>&-; echo done");
  EXPECT_EQ(talk(contrast.confined, launch), "done\n[exit 0]");
  EXPECT_THROW(contrast.unconfined.start(launch), std::runtime_error);
  EXPECT_EQ(talk(contrast.unconfined, shell_command("echo new warden")), "new warden\n[exit 0]");
}

TEST_ON_MACHINES(Guard, KeepsProgramsFromTheUsersTerminal) {
  Contrast contrast;
  if (!contrast.confines_files()) GTEST_SKIP() << "files are not confined here";
  Terminal users("/");
  EXPECT_TRUE(contrast.stops(shell_command("echo spoof >" + users.name()), [&] {
    std::string shown;
    return drain(users.master(), shown, kilobyte) > 0;
  }));
}

TEST(Guards, KeepProgramsFromFakingKeystrokes) {
  Contrast contrast;
  if (!is_success(contrast.unconfined.start(trespass({"type"})).ending)) GTEST_SKIP() << "this kernel has no TIOCSTI";
  EXPECT_TRUE(contrast.stops(trespass({"type"})));
}

TEST_ON_MACHINES(Guard, GivesNoPrivilegesEnvironmentOrDescriptorsOfTheUser) {
  Contrast contrast;
  EXPECT_NE(talk(contrast.confined, shell_command("id -u")), "0\n[exit 0]");
  EXPECT_EQ(talk(contrast.unconfined, shell_command("echo $(id -u)")).starts_with("0\n"), ::geteuid() == 0);
  EXPECT_EQ(talk(contrast.confined, shell_command("grep -E '^(CapPrm|NoNewPrivs)' /proc/self/status")),
            "CapPrm:\t0000000000000000\nNoNewPrivs:\t1\n[exit 0]");
  EXPECT_EQ(talk(contrast.confined, {.command = {"/bin/ls", "-m", "/proc/self/fd"}}), "0, 1, 2, 3\n[exit 0]");
  EXPECT_EQ(
      talk(contrast.confined, shell_command("echo $(env | cut -d= -f1 | grep -Ev '^(_|PWD|SHLVL)$' | sort)")),
      "ASAN_OPTIONS HOME LANG LOGNAME PATH PYTHONDONTWRITEBYTECODE PYTHONHASHSEED SHELL TERM TMPDIR TZ USER\n[exit 0]");
}

TEST_ON_MACHINES(Guard, CarriesNothingFromOneRunToTheNext) {
  Sandbox sandbox;
  Launch launch = shell_command(R"(echo $(ls -A . ..) $(cat data); echo changed >data; touch new ../new
    mkdir -p locked/in $(yes d/ | head -100 | tr -d '\n'); ln -s / root; chmod 0 locked/in locked; read a)");
  launch.files = std::make_shared<const FileSet>(FileSet{{"data", "fresh"}});
  for (int run = 0; run < 2; ++run) {
    EXPECT_EQ(sandbox.start(launch).output, ".: data ..: submission fresh\n");
  }
}

TEST_ON_MACHINES(Guard, CollectsNoFileThroughALink) {
  Sandbox sandbox;
  const Folder home(FileSet{{"lab.yaml", "secret"}});
  const std::string links = "ln -s " + home / "lab.yaml" + " file; ln -s " + home.path().string() + " folder";
  ASSERT_EQ(ending_of(sandbox.start(shell_command(links + "; mkfifo pipe; echo built >own"))), "exit 0");
  EXPECT_EQ(sandbox.collect(), (FileSet{{"own", "built\n"}}));
}

}  // namespace
}  // namespace viva::test
