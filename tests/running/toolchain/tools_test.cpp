#include "running/toolchain/tools.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

#include "base/text/strings.hpp"
#include "code/languages/c_family/c_family.hpp"
#include "code/languages/java/java.hpp"
#include "code/languages/javascript/javascript.hpp"
#include "code/languages/python/python.hpp"
#include "support/checking.hpp"
#include "support/children.hpp"
#include "support/folder.hpp"
#include "support/on_machines.hpp"

namespace viva::test {
namespace {

/// The test's PATH, for as long as this lives.
class SearchPath {
 public:
  explicit SearchPath(const std::string& path) { ::setenv("PATH", path.c_str(), 1); }
  SearchPath(const SearchPath&) = delete;
  SearchPath& operator=(const SearchPath&) = delete;
  ~SearchPath() { ::setenv("PATH", before_.c_str(), 1); }

 private:
  std::string before_ = std::getenv("PATH");
};

/// A private home folder with a Python laid out as pyenv does it, whose shim logs each call.
struct HomeWithPython : Folder {
  HomeWithPython() {
    write(".pyenv/versions/3/bin/python3", contents_of("/usr/bin/python3"));
    write(".pyenv/versions/3/lib/word", "installed");
    write("gradebook", "secret");
    write(".pyenv/shims/python3", "#!/bin/sh\necho call >>" + *this / "calls\nexec " + python + " \"$@\"\n");
    fs::permissions(path(), fs::perms::owner_all);
  }

  std::string python = *this / ".pyenv/versions/3/bin/python3";
  SearchPath search_path{*this / ".pyenv/shims:/usr/bin:/bin"};
};

std::string complaint_about(const Language& language) {
  Sandbox sandbox;
  try {
    return "found " + Tools().for_language(language, sandbox).description();
  } catch (const MissingTool& missing) {
    return missing.what();
  }
}

class Toolchain : public OnMachine {
 protected:
  void SetUp() override {
    OnMachine::SetUp();
    if (!fs::exists("/usr/bin/python3")) GTEST_SKIP() << "these copy the system's Python";
  }
};
INSTANTIATE_TEST_SUITE_P(On, Toolchain, testing::ValuesIn(main_machines()), testing::PrintToStringParamName());

TEST_ON_MACHINES(Toolchain, BehindAShimIsResolvedOnceAndTheRestOfTheHomeStaysClosed) {
  const HomeWithPython home;
  const Protections protections = Sandbox().protections();
  const auto result = check("cases: [{name: a, transcript: '1'}, {name: b, transcript: '1'}]\n", python("print(1)"));
  EXPECT_EQ(result.score(), 2);
  EXPECT_EQ(home.read("calls"), "call\n");
  EXPECT_EQ(fs::status(home.path()).permissions(), fs::perms::owner_all);
  // Without a private root to show it in, root's home is closed to the user that programs run as.
  const bool reachable = protections.namespaces || ::geteuid() != 0;
  EXPECT_PRED2(contains, result.toolchain, reachable ? home.python : "(/usr/bin/python3)");
  if (!reachable || !protections.confines_files()) return;

  Sandbox sandbox;
  Launch launch = shell_command("cd " + home.path().string() + "; cat .pyenv/versions/3/lib/word gradebook 2>&-");
  Tools().for_language(python_language(), sandbox).grant(launch);
  EXPECT_EQ(sandbox.start(launch).output, "installed");
}

TEST(Tools, OnlyInRootsHomeAreAnErrorWithoutNamespaces) {
  if (::geteuid() != 0 || !fs::exists("/usr/bin/python3")) GTEST_SKIP() << "this needs root and the system's Python";
  on({.namespaces = false}, [] {
    const HomeWithPython home;
    const SearchPath only_the_shims(home / ".pyenv/shims");
    const Verdict verdict = check_case("transcript: '1'", python("print(1)"));
    EXPECT_EQ(brief(verdict), "error");
    EXPECT_PRED2(contains, verdict.message, home.python + " cannot be run by the user that programs run as.");
  });
}

TEST(Tools, ThatAreMissingAreAnErrorThatNamesThePackage) {
  const SearchPath nothing("/nowhere");
  EXPECT_EQ(complaint_about(java_language()),
            "this machine has no javac for Java. On Debian or Ubuntu: sudo apt-get install default-jdk-headless");
  EXPECT_EQ(brief(check_case("transcript: x", {{"a.cpp", "int main() {}"}})), "error");
}

TEST(Tools, BehindShimsAreResolvedForEveryLanguage) {
  for (const auto& [language, name] :
       {std::pair{&c_language(), "gcc"}, {&java_language(), "javac"}, {&javascript_language(), "node"}}) {
    Sandbox sandbox;
    const fs::path real = Tools().for_language(*language, sandbox).path;
    const Folder shims(FileSet{{name, "#!/bin/sh\nexec " + real.string() + " \"$@\"\n"}});
    const SearchPath path(shims.path());
    EXPECT_EQ(fs::canonical(Tools().for_language(*language, sandbox).path), fs::canonical(real)) << name;
  }
}

TEST(Tools, ThatAreOlderThanTheStudentsProveNoFault) {
  Sandbox sandbox;
  const fs::path real = Tools().for_language(javascript_language(), sandbox).path;
  const Folder old(FileSet{
      {"bin/real", contents_of(real)},
      {"bin/node", "#!/bin/sh\ncase $1 in -p) ;; --version) echo v12.0.0;; *) exec \"${0%/*}/real\" \"$@\";; esac\n"}});
  fs::permissions(old.path(), fs::perms::all);
  const SearchPath path(old / "bin:/usr/bin:/bin");
  for (const char* source : {"let x = ;", "[].newer();"}) {
    const Verdict verdict = check_case("transcript: x", {{"a.js", source}});
    EXPECT_EQ(verdict.message,
              "Your program fails here, but this machine has only Node.js v12.0.0, so it may need a newer one.");
    EXPECT_EQ(brief(verdict), "review");
  }
  EXPECT_EQ(brief(check_case("transcript: x", {{"a.js", "console.log('y')"}})), "fail wrong-output");
}

TEST(Tools, PassOverABrokenShimForTheNextOnThePath) {
  const std::string usual = complaint_about(c_language());
  const Folder shims(FileSet{{"gcc", "#!/bin/sh\necho 'no such version' >&2; exit 127\n"}});
  const SearchPath path(shims.path().string() + ":" + std::getenv("PATH"));
  EXPECT_EQ(complaint_about(c_language()), usual);
}

TEST(Tools, AreNeverTakenFromARelativeFolderOfThePath) {
  const Folder submission(FileSet{{"gcc", "#!/bin/sh\necho gcc 1.0\n"}});
  {
    const SearchPath absolute(submission.path());
    EXPECT_PRED2(contains, complaint_about(c_language()), "found gcc 1.0");
  }
  const SearchPath relative(fs::relative(submission.path()));
  EXPECT_PRED2(contains, complaint_about(c_language()), "has no gcc");
}

}  // namespace
}  // namespace viva::test
