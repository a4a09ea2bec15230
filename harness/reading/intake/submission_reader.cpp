#include "reading/intake/submission_reader.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <set>

#include "code/languages/language.hpp"
#include "reading/intake/picking.hpp"
#include "reading/intake/unpacking.hpp"

namespace viva {
namespace {

class FolderReader {
 public:
  FolderReader(fs::path root, const IntakeRules& rules) : root_(std::move(root)), wanted_(rules.wanted) {
    for (const auto& path : rules.excluded)
      excluded_.push_back((fs::weakly_canonical(fs::absolute(path)) / "").parent_path());
  }

  Submission read() {
    for (fs::recursive_directory_iterator entry(root_), end; entry != end && submission_.refusal.empty(); ++entry) {
      if (is_clutter(entry->path().filename()) || is_of_an_environment(*entry) ||
          std::ranges::find(excluded_, entry->path()) != excluded_.end()) {
        entry.disable_recursion_pending();
        if (!is_clutter(entry->path().filename())) continue;
        note_clutter(entry->path().filename(), submission_);
        set_folder_aside(entry->path().lexically_relative(root_).native(), submission_);
        set_hidden_data_aside(*entry, entry.depth());
      } else {
        add(*entry, entry.depth());
      }
    }
    if (!submission_.refusal.empty()) submission_.files.clear();
    std::ranges::sort(submission_.notes, {}, [](const Note& each) { return std::pair(each.name, each.kind); });
    return std::move(submission_);
  }

 private:
  /// True for the large parts of a Python environment and for its links. `leave_out_environments` removes the rest.
  bool is_of_an_environment(const fs::directory_entry& entry) const {
    const std::string name = entry.path().lexically_relative(root_);
    std::error_code unreadable;
    return is_surely_of_an_environment(name) ||
           (is_part_of_an_environment(entry.path().filename()) && is_an_environment(entry.path().parent_path())) ||
           (entry.is_symlink(unreadable) && is_an_environment(entry.path().parent_path().parent_path()));
  }

  /// Links are not followed, and what cannot be read is passed over.
  void set_hidden_data_aside(const fs::directory_entry& entry, int depth) {
    const std::string name = entry.path().lexically_relative(root_);
    std::error_code unreadable;
    if (!may_be_hidden_data(name) || entry.is_symlink(unreadable) || depth > deepest_folders ||
        std::ranges::find(excluded_, entry.path()) != excluded_.end() || ::access(entry.path().c_str(), R_OK) != 0)
      return;
    const bool is_a_file = entry.is_regular_file(unreadable);
    if (!allowance_.take_hidden(is_a_file ? entry.file_size(unreadable) : 0)) return;
    if (is_a_file) submission_.set_aside.files[name] = read_file(entry.path(), largest_submission);
    // In order, so that the same ones fit on every machine.
    const fs::directory_iterator inside(entry.path(), unreadable);
    for (const auto& inner : std::set(begin(inside), end(inside))) set_hidden_data_aside(inner, depth + 1);
  }

  void add(const fs::directory_entry& entry, int depth) {
    if (depth > deepest_folders)
      submission_.refusal = fmt::format("Its folders are nested more than {} deep.", deepest_folders);
    const std::string name = entry.path().lexically_relative(root_);
    std::error_code unreadable;
    const bool may_hold_the_work = depth == 0 && (is_archive(name) || entry.file_size(unreadable) < megabyte);
    if (!is_wanted(name, wanted_) && !may_hold_the_work) return;
    if (is_in_node_modules(name) && !allowance_.take_from_node_modules(entry.is_regular_file(unreadable))) return;
    if (!allowance_.take_entry(submission_)) return;
    if (fs::is_directory(entry.symlink_status())) return set_folder_aside(name, submission_);
    std::error_code dangling;
    const fs::path real = fs::canonical(entry.path(), dangling);
    const bool inside =
        !dangling && is_within(real, root_) && std::ranges::none_of(excluded_, [&](const fs::path& path) {
          return is_within(real, path) && !is_within(root_, path);
        });
    if (!inside || !fs::is_regular_file(real)) {
      submission_.notes.push_back({Note::not_an_ordinary_file, name});
      return;
    }
    if (allowance_.take_bytes(fs::file_size(real), submission_))
      submission_.files[name] = read_file(real, largest_submission);
  }

  fs::path root_;
  const std::vector<std::string>& wanted_;
  std::vector<fs::path> excluded_;
  Submission submission_;
  Allowance allowance_;
};

}  // namespace

void unpack_and_pick(Submission& submission, const IntakeRules& rules) {
  if (!submission.refusal.empty()) return;
  const bool is_the_work =
      submission.is_one_file && !submission.files.empty() && !is_archive(submission.files.begin()->first);
  unpack_archives(submission);
  // The folders that hold a file are made with it, wherever it is moved.
  std::erase_if(submission.set_aside.files, [&](const auto& aside) {
    const auto next = submission.files.lower_bound(aside.first);
    return aside.first.ends_with('/') && next != submission.files.end() && next->first.starts_with(aside.first);
  });
  leave_out_environments(submission);
  if (!is_the_work) pick(submission, rules.wanted, rules.takes_loose_files);
}

Submission read_submission(const fs::path& path, IntakeRules rules) {
  if (fs::is_directory(path)) rules.wanted = patterns_within(fs::canonical(path), rules.wanted);
  Submission submission = read_as_it_is(path, rules);
  unpack_and_pick(submission, rules);
  return submission;
}

Submission read_as_it_is(const fs::path& path, const IntakeRules& rules) {
  if (!fs::exists(path)) throw FileError(path, 0, "there is no such file or folder.");
  if (fs::is_directory(path)) return FolderReader(fs::canonical(path), rules).read();
  if (!fs::is_regular_file(path)) return {.refusal = "It is not an ordinary file or folder."};
  if (fs::file_size(path) > largest_submission)
    return {.refusal = "It is larger than " + format_size(largest_submission) + "."};
  return {.files = {{path.filename(), read_file(path, largest_submission)}}, .is_one_file = true};
}

}  // namespace viva
