#include <gtest/gtest.h>

#include "marking/examine/examiner.hpp"
#include "support/checking.hpp"
#include "support/in_memory.hpp"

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
  EXPECT_EQ(
      check_case("source: {comments: 3}", program).message,
      "Your code has 2 comments. It should have at least 3. Code in a comment and an editor's header do not count.");
}

Finding judged_by_rule(const std::string& rule, const std::string& file, const std::string& source) {
  const PreparedLab lab = lab_from("title: Game of Sticks\ncases: [{name: a, source: {" + rule + "}}]\n");
  Profile profile = blank_profile(lab);
  profile.sources = scan_sources({{file, source}}, {}).own;
  return lab.cases[0].as<SourceRules>()->examine({profile, nullptr});
}

TEST(SourceRules, AVariableIsNotTheFunctionWhoseNameItHas) {
  const std::vector<std::tuple<std::string, std::string, Outcome>> samples{
      {"a.py", "def f(items, max):\n  return items[max]", Outcome::pass},
      {"a.py", "low, max = 0, 0\nprint(max)", Outcome::pass},
      {"a.cpp", "int f(int a) { int max; max = a; return max; }", Outcome::pass},
      {"A.java", "class A { int max; int f() { return this.max; } }", Outcome::pass},
      {"a.js", "let max; console.log(max);", Outcome::pass},
      {"a.py", "max = max(1, 2)", Outcome::fail},
      {"a.py", "pick = max\nprint(pick(1, 2))", Outcome::fail},
      {"a.cpp", "int max = std::max<int>(1, 2);", Outcome::fail},
      {"a.js", "let max = Math.max(1, 2);", Outcome::fail},
      {"a.c", "int max(int a, int b) { return a > b ? a : b; }", Outcome::review},
  };
  for (const auto& [file, source, outcome] : samples)
    EXPECT_EQ(outcome_of(judged_by_rule("must-not-use: max", file, source)), outcome) << source;
  EXPECT_EQ(outcome_of(judged_by_rule("must-not-use: if", "a.c", "void f(int a) { {} else if (a) {} }")),
            Outcome::fail);
}

TEST(SourceRules, DoNotSeeTheStudentsOwnTests) {
  const FileSet work{{"work.js", "exports.f = () => 1;"}, {"tests/all.js", "require('assert').ok([2, 1].sort());"}};
  EXPECT_EQ(brief(check_case("source: {must-not-use: sort}", work)), "pass");
  EXPECT_EQ(brief(check_case("source: {must-use: sort}", work)), "fail source-rule");
  EXPECT_EQ(brief(check_case("source: {must-not-use: sorted}", {{"test_marks.py", "assert sorted([1])"}})),
            "fail source-rule");
}

TEST(SourceRules, CodeInACommentAndAnEditorsHeaderAreNoDocumentation) {
  const auto count = [](const std::string& file, const std::string& source) {
    return judged_by_rule("comments: 99", file, source).count;
  };
  EXPECT_EQ(
      count("a.cpp",
            "//\n//  main.cpp\n//  Twig Race\n//\n//  Created by Sample on 3/4/21.\n//  Copyright 2021 Sample.\n"),
      0U);
  EXPECT_EQ(count("a.cpp", "// a.cpp : This file contains the 'main' function.\n// Run program: Ctrl + F5\n"), 0U);
  EXPECT_EQ(
      count("A.java",
            "/*\n * To change this license header, choose License Headers.\n */\n// TODO Auto-generated method stub\n"),
      0U);
  EXPECT_EQ(count("a.c", "// int left;\n// cout << left << endl;\n/* while (left > 0) {\n left--;\n } */\n"), 0U);
  EXPECT_EQ(count("a.py", "# import sys\n# left = left - 1\n# print(left)\n# if left == 0:\n"), 0U);
  EXPECT_EQ(
      count("a.py",
            "# if the pile is empty, stop\n# ask again (1 to 3)\n# turn = 1 means the first player\n# main loop\n"),
      4U);
}

TEST(SourceRules, TheOpeningCommentNamesTheAuthors) {
  const std::vector<std::pair<std::string, Outcome>> openings{
      {"# Authors: sample one, sample two\n", Outcome::pass},
      {"\"\"\"Sticks.\n\nWritten by Sample.\n\"\"\"\n", Outcome::pass},
      {"import sys\n# Sample Writer and Other Sample\n", Outcome::pass},
      {"# Names:\n#   Sample\n", Outcome::pass},
      {"# Twig Race By Sample Writer\n", Outcome::pass},
      {"# Sample Q. Writer, CS101, Lab 3\n", Outcome::pass},
      {"# main.py\n# Sticks\n# Created by sample on 3/4/21.\n", Outcome::pass},
      {"# Sample Writer A and Sample Writer B\n", Outcome::pass},
      {"# Author(s): Sample Writer (123456)\n", Outcome::pass},
      {"# name = input(\"Who?\")\n", Outcome::fail},
      {"# sample42\n", Outcome::review},
      {"# sample writer\n", Outcome::review},
      {"# Stick Picker\n", Outcome::fail},
      {"# Global Variables\n# constants\n", Outcome::fail},
      {"# import os.path\n# result = leftover\n", Outcome::fail},
      {"# -*- coding: utf-8 -*-\n# File name: Twig Race\n", Outcome::fail},
      {"# Plays the game until the pile is empty.\n", Outcome::fail},
      {"# Author:\n# Description: plays the game until it ends\n", Outcome::fail},
      {"# Author: your name here\n", Outcome::fail},
      {"x = 1\n# Authors: Sample Writer\n", Outcome::fail},
      {"", Outcome::fail},
  };
  for (const auto& [opening, outcome] : openings) {
    EXPECT_EQ(outcome_of(judged_by_rule("authors: true", "a.py", opening + "print()\n")), outcome) << opening;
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
