#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "base/model/lab.hpp"
#include "code/languages/definitions.hpp"
#include "code/languages/language.hpp"

namespace viva {

/// A source or a header, taken apart.
class SourceFile {
 public:
  SourceFile(std::string its_path, std::string its_content);

  /// Found on first need. Safe to call from several threads.
  const std::vector<Definition>& definitions() const;

  std::string path;
  std::string content;
  const Language* language;
  SourceCode scanned;
  Outline outline;

 private:
  mutable std::once_flag once_;
  mutable std::vector<Definition> definitions_;
};

/// By their paths. A copy shares the files.
using Sources = std::map<std::string, std::shared_ptr<const SourceFile>>;

/// The code that a submission's programs are made of. Each file is scanned once, here.
struct SourceTree {
  /// What the student wrote, in the languages that the lab accepts.
  Sources own;
  /// What is code among the lab's support files.
  Sources given;
};

SourceTree scan_sources(const FileSet& files, const Recipe& recipe);
FileSet contents_of(const Sources& sources);

/// The source files, less hidden ones and those in node_modules.
Words source_files(const FileSet& files);
/// Those that become a tree's `own`.
FileSet own_sources(const FileSet& files, const Recipe& recipe);

}  // namespace viva
