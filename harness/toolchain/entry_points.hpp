#pragma once

#include <string>
#include <vector>

#include "model/file_set.hpp"
#include "model/language.hpp"

namespace viva {

/// One program that a submission's files may hold.
struct EntryPoint {
  Language language;
  std::string file;
  /// The other files that are compiled or checked with it.
  std::vector<std::string> companions;
};

/// True for a file with a `main`, and for any script that is not a test or a setting.
bool starts_a_program(const std::string& file, Language language, const FileSet& files);

/// The source files, less those of packages that came along.
std::vector<std::string> source_files(const FileSet& files);

/// The programs in `files` that are in one of `languages` (all, when empty). Where no file looks like the start of
/// one, the first source stands in, so that the compiler gets to say what is missing.
std::vector<EntryPoint> find_entry_points(const FileSet& files, const std::vector<Language>& languages);

/// What Java needs to know of a file before compiling it.
struct JavaOutline {
  /// The public top-level type, which dictates the file's name.
  std::string public_type;
  /// The binary name of the class with `main`, with its package.
  std::string main_class;
};
JavaOutline outline_java(std::string_view source);

}  // namespace viva
