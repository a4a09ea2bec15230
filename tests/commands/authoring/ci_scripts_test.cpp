#include <gmock/gmock.h>

#include "commands/authoring/pack.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

/// Runs the setup on an imitated image that has no Java and no Node, and offers this Node. It prints what it installs.
Finished set_up_with_node(const std::string& version) {
  Lab lab;
  lab.recipe.languages = {"java", "javascript"};
  const Folder image(
      {{"source/setup.sh", gradescope_setup(lab)},
       {"source/viva", "#!/bin/sh\n"},
       {"bin/apt-get", "#!/bin/sh\nif [ $1 = install ]; then shift 4; echo \"$@\"; fi\n"},
       {"bin/apt-cache", "#!/bin/sh\ncase $2 in nodejs) v=" + version +
                             ";; *-17-*|*-21-*) v=1;; *) v='(none)';; esac; echo \"  Candidate: $v\"\n"}});
  for (const std::string tool : {"chmod", "dirname", "dpkg", "env", "sed"})
    fs::create_symlink("/usr/bin/" + tool, image / "bin/" + tool);
  return run({"/bin/bash", image / "source/setup.sh"}, {.environment = {"PATH=" + image / "bin"}});
}

TEST(CiScripts, InstallValgrindOnlyForALabThatChecksMemory) {
  Lab lab;
  lab.cases = {{.kind = Dialogues{{Dialogue{}}}}};
  EXPECT_THAT(gradescope_setup(lab), testing::Not(testing::HasSubstr("valgrind")));
  lab.cases = {{.kind = Dialogues{{Dialogue{.run = {.clean_memory = true}}}}}};
  EXPECT_THAT(gradescope_setup(lab), testing::HasSubstr("valgrind"));
}

TEST(CiScripts, InstallCurrentToolsOrNone) {
  const Finished old = set_up_with_node("12.22.9~dfsg-1");
  EXPECT_EQ(old.status, 0) << old.err;
  EXPECT_EQ(old.out, "openjdk-21-jdk-headless\n");
  EXPECT_THAT(old.err, testing::HasSubstr("JavaScript will not be graded"));
  EXPECT_EQ(set_up_with_node("18.19.0+dfsg-6").out, "openjdk-21-jdk-headless nodejs\n");
}

}  // namespace
}  // namespace viva::test
