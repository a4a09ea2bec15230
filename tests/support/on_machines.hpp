#pragma once

#include <gtest/gtest.h>

#include "running/process/sandbox.hpp"
#include "support/machines.hpp"

namespace viva::test {

/// For tests that are repeated on imitated machines.
class OnMachine : public testing::TestWithParam<Machine> {
 protected:
  void SetUp() override {
    if (!GetParam().can_be_imitated()) GTEST_SKIP() << "only root can imitate this machine";
  }
};

}  // namespace viva::test

/// A test whose whole body runs on each machine of its suite, which is an alias of OnMachine.
#define TEST_ON_MACHINES(Suite, Name)                \
  void Suite##Name(const Machine& machine);          \
  TEST_P(Suite, Name) {                              \
    on(GetParam(), [] { Suite##Name(GetParam()); }); \
  }                                                  \
  void Suite##Name([[maybe_unused]] const Machine& machine)

// NOLINTBEGIN(bugprone-macro-parentheses): the suite is a name being declared.
#define USE_MACHINES(Suite, machines) \
  using Suite = OnMachine;            \
  INSTANTIATE_TEST_SUITE_P(On, Suite, testing::ValuesIn(machines), testing::PrintToStringParamName())
// NOLINTEND(bugprone-macro-parentheses)
