#pragma once

#include <string>

#include "code/languages/language.hpp"

namespace viva {

const Language& c_language();
const Language& cpp_language();

// The parts of those records which have a file of their own.
Driver drive_calls_in_c(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls);
Driver drive_calls_in_cpp(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls);
Driver drive_googletest(FileSet& sources, const UnitTests& tests);
const Tracing& c_tracing();

/// What C and C++ have in common.
namespace c_family {

constexpr Syntax syntax{.is_like_c = true};

constexpr const char* variables =
    R"(\b(\w+)\s*(?:[-+*/]?=[^=]|\+\+|--)|\b(?:int|bool|double|float|char|long|short|size_t|string|auto)[\s*&]+(\w+)\s*[;,)\[{:])";
constexpr const char* functions = R"(\w[\s*&>]+(?:\w+::)?(\w+)\s*\([\w\s,*&<>:\[\]=]*\)\s*(?:const\s*)?\{)";
constexpr const char* checks_results = R"(\b(assert|TEST|TEST_F|TEST_CASE|REQUIRE|CHECK|(EXPECT|ASSERT)_\w+)\s*\()";
constexpr const char* reads_input = R"(\b(cin|stdin|scanf|scanf_s|getchar|gets|_?getche?)\b)";

Outline outline(const std::string& path, const std::string& source, const SourceCode& scanned);
/// Gives the student's own `main` another name.
void yield_to_driver(Project& project);
std::string idle_body(const std::string& heading);
/// True when the lab's flags do.
bool names_a_standard(const Project& project);
/// Tries the standards in turn, since a newer one than the first is not a fault.
BuildPlan plan(const Project& project, const InstalledTool& tool, Words standards);

std::optional<Diagnosis> mistake_in_build(std::string words, const std::string& code, bool in_cpp);

/// Replaces each name of a `main` function, or of a call to it, in a source.
void rename_main(std::string& source, const std::string& name);

}  // namespace c_family

}  // namespace viva
