#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/formats/archive.hpp"
#include "base/model/limits.hpp"
#include "base/model/submission.hpp"
#include "reading/intake/environments.hpp"

namespace viva {

constexpr std::size_t largest_submission = 128 * megabyte;
constexpr std::size_t most_submission_entries = 10'000;
constexpr int deepest_folders = 32;
constexpr int deepest_archives = 3;

/// True for what tools leave in folders and nobody hands in: .git, __MACOSX and the like.
bool is_clutter(const std::string& name);
/// Adds the note that clutter was left out, unless it is hidden and plainly not the student's work.
void note_clutter(const std::string& name, Submission& submission);

/// True for clutter that may as well be the program's own data, such as ".settings" or ".data/words.txt".
bool may_be_hidden_data(std::string_view path);
/// Keeps the place of a folder, in case no file is left in it. Of clutter, that is the folder around it.
void set_folder_aside(std::string_view path, Submission& submission);

/// What is left of one submission's limits.
struct Allowance {
  std::uint64_t bytes = largest_submission;
  std::size_t entries = most_submission_entries;
  /// Passing over an entry can take as long as unpacking it. An IDE's hidden folders can be large.
  std::uint64_t clutter_bytes = 2 * gigabyte;
  std::size_t clutter_entries = 500'000;
  /// Hidden data past this is left out. A class's archive holds it in memory for every student.
  std::uint64_t hidden_bytes = megabyte;
  /// One more than may be kept, so that `leave_out_environments` sees when there were too many.
  std::size_t package_files = most_package_files + 1;

  /// False for an entry of Node's packages that is no file, or one too many.
  bool take_from_node_modules(bool is_a_file);
  /// False for a hidden file that is one too many.
  bool take_hidden(std::uint64_t size);
  /// Each spends from it, or sets the submission's refusal and gives false.
  bool take_entry(Submission& submission);
  bool take_bytes(std::uint64_t count, Submission& submission);
};

/// The content of the reader's current entry, if it is a file that `submission` may take. Otherwise notes or
/// refuses as that entry deserves. `path` is its place within the submission.
std::optional<std::string> admit_entry(ArchiveReader& reader, const ArchiveReader::Entry& entry,
                                       const std::string& path, Allowance& allowance, Submission& submission);

/// Replaces each archive among the files by a folder of its content, within the limits.
void unpack_archives(Submission& submission);

}  // namespace viva
