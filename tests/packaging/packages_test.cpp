#include <gmock/gmock.h>

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Installed : public testing::Test {
 protected:
  Finished sh(const std::string& script) const {
    return run({"bash", "-ec", script}, {.folder = folder.path(),
                                         .environment = {"BUILD=" + fs::path(viva_executable()).parent_path().string(),
                                                         "CHECKOUT=" + project_path("").string()}});
  }

  void install() const {
    ASSERT_EQ(sh(R"(cmake --install "$BUILD" --prefix "$PWD/first" >log; mv first moved)").err, "");
  }

  /// An empty file system covers the checkout, where the machine allows that.
  void expect_it_checks(const std::string& viva) const {
    folder.write("work/mine.cpp", contents_of(project_path("reference/sticks/solution/sticks.cpp")));
    const bool can_cover = sh("unshare --map-root-user --mount true").status == 0;
    const std::string check = "cd work; ../" + viva + " check sticks";
    const Finished checked =
        sh(can_cover ? R"(unshare --map-root-user --mount sh -ec 'mount -t tmpfs none "$CHECKOUT"; )" + check + "'"
                     : check);
    EXPECT_EQ(checked.status, 0) << checked.err;
    EXPECT_THAT(checked.out, HasSubstr("Score 24/24"));
    EXPECT_FALSE(contains(contents_of(folder / viva), project_path("cases").string()));
  }

  const Folder folder;
};

TEST_F(Installed, ByCmakeItCanBeMovedAndHoldsNoSolution) {
  install();
  expect_it_checks("moved/bin/viva");
  EXPECT_EQ(sh("ls moved/share/viva/labs").out, sh(R"(ls "$CHECKOUT/cases")").out);
  EXPECT_EQ(sh("find moved -name '*.cpp' ! -name player.cpp ! -name '*_test.cpp' -o -name nim.js -o -name sticks.py -o "
               "-name guess.py;"
               "grep -rE '^(reference|faulty):' moved/share/viva")
                .out,
            "");
  EXPECT_THAT(sh(R"(moved/bin/viva check pebbles "$CHECKOUT/reference/pebbles/solution")").out,
              HasSubstr("Score 22/20"));
  EXPECT_THAT(sh(R"(moved/bin/viva check sticks-vs-computer "$CHECKOUT/reference/sticks-vs-computer/solution")").out,
              HasSubstr("Score 10/10"));
}

TEST_F(Installed, FromTheDebItWorks) {
  ASSERT_EQ(sh(R"(cpack -G DEB -B "$PWD" --config "$BUILD/CPackConfig.cmake" >log; dpkg-deb -x viva_*.deb root)").err,
            "");
  expect_it_checks("root/usr/bin/viva");
}

TEST_F(Installed, FromTheTarballItNeedsNoLibrary) {
  if (!viva_is_portable()) GTEST_SKIP() << "viva is linked dynamically";
  ASSERT_EQ(sh(R"(cpack -G TGZ -B "$PWD" --config "$BUILD/CPackConfig.cmake" >log
                  mkdir local; tar xf viva-*.tar.gz -C local --strip-components=1)")
                .err,
            "");
  expect_it_checks("local/bin/viva");
  EXPECT_THAT(sh("readelf --program-headers --dynamic local/bin/viva").out,
              testing::AllOf(HasSubstr("LOAD"), Not(HasSubstr("NEEDED")), Not(HasSubstr("INTERP"))));
}

// Building a second time would double the tests' time, so the clone gets this build's executable.
TEST_F(Installed, AClonesLauncherFindsTheClonesLabs) {
  if (sh(R"(git -C "$CHECKOUT" rev-parse HEAD)").status != 0) GTEST_SKIP() << "the sources are not a git repository";
  ASSERT_EQ(
      sh(R"(git clone -q "file://$CHECKOUT" clone 2>log; cmake -S clone -B clone/build -G Ninja >log; cp "$BUILD/viva" clone/build)")
          .status,
      0);
  expect_it_checks("clone/viva");
}

TEST_F(Installed, TheManPageIsCleanAndHasEveryOption) {
  install();
  const Finished page = sh("zcat moved/share/man/man1/viva.1.gz | groff -man -ww -Tascii -P-cbou");
  EXPECT_EQ(page.err, "");
  const auto commands = Regex(R"((?m)^  ([a-z]+)  )").all_captures(run_viva({"--help"}).out);
  EXPECT_EQ(commands.size(), 11U);
  for (const std::string& command : commands) {
    const std::string help = run_viva({command, "--help"}).out;
    EXPECT_THAT(help, HasSubstr("Example"));
    EXPECT_THAT(page.out, HasSubstr("viva " + command));
    for (const auto& option : Regex(R"((--[a-z-]+))").all_captures(help)) EXPECT_THAT(page.out, HasSubstr(option));
  }
}

TEST_F(Installed, EachShellCompletes) {
  install();
  folder.write(
      "lab.yaml",
      "viva: 1\ncases: [{name: counts down, transcript: x}, {name: counts secretly, visible: never, transcript: x}]");
  folder.write("work.py", "");
  // Each shell gets a terminal, a line with a tab in it, and Enter. This viva then prints what the line became.
  folder.write("bin/viva", "#!/bin/sh\n[ \"$1\" = --complete ] && exec " + folder / "moved/bin/viva" +
                               " \"$@\"\nprintf 'got:'; printf '[%s]' \"$@\"; echo :end\n");
  const std::string typist = R"(
import os, pty, re, select
for line in ['chec\t', 'check aver\t', 'check sticks wor\t', 'check --format ju\t', 'check lab.yaml --case co\t', 'grade --sha\t']:
    child, terminal = pty.fork()
    if child == 0: os.execvp('sh', ['sh', '-c', sys.argv[1]])
    def read_until(pattern, seen=b''):
        while not re.search(pattern, seen) and select.select([terminal], [], [], 60)[0]: seen += os.read(terminal, 4096)
        return re.search(pattern, seen)
    read_until(b'ready>')
    os.write(terminal, b'viva ' + line.encode() + b'\r')
    print(read_until(b'got:(.*):end')[1].decode())
    os.kill(child, 9)
    os.waitpid(child, 0))";
  folder.write("bashrc", "source moved/share/bash-completion/completions/viva; PS1='ready>'");
  folder.write(".zshrc",
               "fpath=(moved/share/zsh/vendor-completions $fpath); autoload compinit; compinit -u; PS1='ready>'");
  folder.write("fishrc",
               "source moved/share/fish/vendor_completions.d/viva.fish; function fish_prompt; echo 'ready>'; end");
  for (const std::string shell :
       {"bash --rcfile bashrc", "zsh --no-globalrcs", "fish --no-config --init-command 'source fishrc'"}) {
    const Finished typed =
        run({"python3", "-c", "import sys" + typist, "PATH=$PWD/bin:$PATH; exec " + shell},
            {.folder = folder.path(), .environment = {"TERM=xterm", "HOME=" + folder.path().string()}});
    EXPECT_EQ(typed.out + typed.err,
              "[check]\n[check][average]\n[check][sticks][work.py]\n[check][--format][junit]\n"
              "[check][lab.yaml][--case][counts down]\n[grade][--shard]\n")
        << shell;
  }
}

}  // namespace
}  // namespace viva::test
