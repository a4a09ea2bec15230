#include <gtest/gtest.h>

#include "support/checking.hpp"

namespace viva::test {
namespace {

TEST(SourceRules, CommentsAndStringsAreNotCode) {
  const FileSet only_talks = python("# a while loop\nprint('while')\nmeanwhile = 1\n");
  EXPECT_EQ(brief(check_case("source: {must-use: while}", only_talks)), "fail source-rule");
  EXPECT_EQ(brief(check_case("source: {must-not-use: while}", only_talks)), "pass");
  const FileSet loops = python("x = 0\nwhile  x :\n    pass\n");
  EXPECT_EQ(brief(check_case("source: {must-use: ['while x:'], must-use-any: [for, while]}", loops)), "pass");
  EXPECT_EQ(check_case("source: {must-not-use: while}", loops).message,
            "Your code must not use 'while', but does in program.py, line 2.");
}

TEST(SourceRules, OnlyCommentsWithWordsCount) {
  const FileSet program = python("#!/usr/bin/python3\n# -----\n# one\nx = '# not one'  # two\n");
  EXPECT_EQ(brief(check_case("source: {comments: 2}", program)), "pass");
  EXPECT_EQ(check_case("source: {comments: 3}", program).message,
            "Your code has 2 comments. It should have at least 3.");
}

TEST(SourceRules, TheOpeningCommentNamesTheAuthors) {
  const std::vector<std::pair<std::string, Outcome>> openings{
      {"# Authors: sample one, sample two\n", Outcome::pass},
      {"\"\"\"Sticks.\n\nWritten by Sample.\n\"\"\"\n", Outcome::pass},
      {"import sys\n# Sample Writer and Other Sample\n", Outcome::pass},
      {"# Names:\n#   Sample\n", Outcome::pass},
      {"# sample42\n", Outcome::review},
      {"# Plays the game until the pile is empty.\n", Outcome::fail},
      {"# Author:\n# Description: plays the game until it ends\n", Outcome::fail},
      {"# Author: your name here\n", Outcome::fail},
      {"x = 1\n# Authors: Sample Writer\n", Outcome::fail},
      {"", Outcome::fail},
  };
  for (const auto& [opening, outcome] : openings) {
    EXPECT_EQ(check_case("source: {authors: true}", python(opening + "print()\n")).outcome, outcome) << opening;
  }
}

TEST(SourceRules, AreJudgedAlthoughTheBuildFails) {
  EXPECT_EQ(brief(check_case("source: {must-use: for}", python("for x in\n"))), "pass");
}

TEST(SourceRules, AnExecutableAloneNeedsAPerson) {
  EXPECT_EQ(brief(check_case("source: {must-use: for}", shell("true\n"))), "review");
}

}  // namespace
}  // namespace viva::test
