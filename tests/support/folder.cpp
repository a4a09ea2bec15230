#include "support/folder.hpp"

#include <fstream>

#include "base/model/limits.hpp"
#include "base/system/descriptor.hpp"

namespace viva::test {

fs::path project_path(const std::string& relative) { return fs::path(VIVA_SOURCE_FOLDER) / relative; }

std::string contents_of(const fs::path& file) { return read_file(file, gigabyte); }

Folder::Folder(const FileSet& files, const fs::path& parent) {
  std::string name = parent / "viva-test-XXXXXX";
  checked(::mkdtemp(name.data()) != nullptr ? 0 : -1, "make a folder for a test");
  path_ = name;
  fs::permissions(path_, fs::perms{0755});
  for (const auto& [file, content] : files) write(file, content);
}

Folder::~Folder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string Folder::write(const std::string& name, const std::string& content) const {
  const fs::path file = path_ / name;
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << content;
  if (content.starts_with("#!") || content.starts_with("\177ELF")) fs::permissions(file, fs::perms{0755});
  return file;
}

}  // namespace viva::test
