#pragma once

#include <string>

#include "base/model/file_set.hpp"

namespace viva::test {

/// Archives made and read by other programs than Viva: Python's zipfile and tarfile, and CMake for 7z.
std::string zip_of(const FileSet& files);
/// `format` is "7zip", or "gnutar" for a .tar.gz.
std::string archive_of(const FileSet& files, const std::string& format);
/// Runs Python with `zipfile`, `tarfile`, `io` and a binary `out`, and gives what it wrote.
std::string archive_by(const std::string& python);
/// The names in a zip file, one to a line.
std::string names_in_zip(const std::string& file);

}  // namespace viva::test
