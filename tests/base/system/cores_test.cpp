#include "base/system/cores.hpp"

#include <gmock/gmock.h>

#include "support/folder.hpp"

namespace viva::test {
namespace {

std::size_t jobs_under(const std::string& membership, const FileSet& groups) {
  const Folder root(FileSet{{"proc/self/cgroup", membership}});
  for (const auto& [name, content] : groups) root.write("sys/fs/cgroup/" + name, content);
  return usual_jobs(1, root.path());
}

TEST(Jobs, StayWithinAContainersLimits) {
  const std::size_t unlimited = jobs_under("", {});
  EXPECT_EQ(jobs_under("0::/\n", {{"cpu.max", "max 100000\n"}, {"memory.max", "max\n"}}), unlimited);
  EXPECT_EQ(jobs_under("0::/\n", {{"cpu.max", "50000 100000\n"}}), 1);
  EXPECT_EQ(jobs_under("0::/\n", {{"cpu.max", "150000 100000\n"}}), 2);
  EXPECT_EQ(jobs_under("0::/a/b\n", {{"a/memory.max", "805306368\n"}, {"a/b/memory.max", "max\n"}}), 1);
  const std::string in_version_1 = "4:cpu,cpuacct:/docker/1\n3:memory:/docker/1\n";
  const auto quota = [](const char* time) {
    return FileSet{{"cpu,cpuacct/cpu.cfs_quota_us", time}, {"cpu,cpuacct/cpu.cfs_period_us", "100000\n"}};
  };
  EXPECT_EQ(jobs_under(in_version_1, quota("-1\n")), unlimited);
  EXPECT_EQ(jobs_under(in_version_1, quota("50000\n")), 1);
  EXPECT_EQ(jobs_under(in_version_1, {{"memory/memory.limit_in_bytes", "100000000\n"}}), 1);
}

}  // namespace
}  // namespace viva::test
