#include <elf.h>

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <sstream>
#include <stdexcept>

#include "running/toolchain/probes.hpp"

namespace viva {
namespace {

/// One of the structures of <elf.h>, out of a file's bytes. Throws std::out_of_range past their end.
template <typename Record>
Record record_at(std::string_view bytes, std::size_t offset) {
  Record record{};
  if (offset > bytes.size() || bytes.size() - offset < sizeof record) throw std::out_of_range("past the file's end");
  std::memcpy(&record, bytes.data() + offset, sizeof record);
  return record;
}

bool is_started_by_the_gnu_loader(std::string_view executable) {
  const auto header = record_at<Elf64_Ehdr>(executable, 0);
  if (header.e_ident[EI_CLASS] != ELFCLASS64) return false;
  for (std::size_t number = 0; number < header.e_phnum; ++number) {
    const auto segment = record_at<Elf64_Phdr>(executable, header.e_phoff + number * sizeof(Elf64_Phdr));
    if (segment.p_type == PT_INTERP) {
      return executable.substr(segment.p_offset, segment.p_filesz).find("/ld-linux") != std::string_view::npos;
    }
  }
  return false;
}

bool refuses_preloading(std::string_view file) {
  try {
    return file.starts_with(ELFMAG) && !is_started_by_the_gnu_loader(file);
  } catch (const std::out_of_range&) {
    return true;
  }
}

}  // namespace

bool escapes_supplied_chance(const FileSet& built_files, const std::vector<std::string>& command) {
  for (std::string argument : command) {
    // An argument may be a whole line for the shell.
    std::ranges::replace_if(
        argument, [](char each) { return std::string_view(";&|<>()'\"").find(each) != std::string_view::npos; }, ' ');
    std::istringstream words(argument);
    for (std::string word; words >> word;) {
      const auto file = built_files.find(std::filesystem::path(word).lexically_normal());
      if (file != built_files.end() && refuses_preloading(file->second)) return true;
    }
  }
  return false;
}

}  // namespace viva
