#include "base/system/embedded.hpp"

#include <gmock/gmock.h>

namespace viva::test {
namespace {

TEST(Embedded, WhatIsFilledInIsNotTakenForABlank) {
  const std::string lab =
      embedded("authoring/first_lab.yaml", {{"__TITLE__", "__REFERENCE__"}, {"__REFERENCE__", "__TITLE__"}});
  EXPECT_THAT(lab, testing::HasSubstr("title: __REFERENCE__\n"));
  EXPECT_THAT(lab, testing::HasSubstr("reference: __TITLE__\n"));
}

}  // namespace
}  // namespace viva::test
