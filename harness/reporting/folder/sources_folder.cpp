#include "reporting/folder/sources_folder.hpp"

#include <fstream>

#include "base/formats/csv.hpp"
#include "base/formats/digest.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "reporting/terminal/class_summary.hpp"

namespace viva {
namespace {

constexpr const char* list_of_digests = ".viva-sources";
constexpr std::string_view heading_of_the_list = "Viva wrote the files with these digests.\n";
constexpr const char* list_for_dolos = "info.csv";
constexpr std::size_t largest_list = 64 * megabyte;

}  // namespace

SourcesFolder::SourcesFolder(fs::path path, const std::vector<std::string>& names) : path_(std::move(path)) {
  std::error_code error;
  fs::create_directories(path_, error);
  if (error) throw FileError(path_, 0, "cannot make the folder for the sources: " + error.message() + ".");
  const std::string list = start_of_file(path_ / list_of_digests, heading_of_the_list.size()) == heading_of_the_list
                               ? read_file(path_ / list_of_digests, largest_list)
                               : "";
  for (const std::string_view line : split(list, '\n')) earlier_.emplace(line);
  std::vector<std::string> foreign;
  if (list.empty() && !is_vacant(path_ / list_of_digests)) foreign.emplace_back(list_of_digests);
  std::vector<std::string> places = names;
  places.emplace_back(list_for_dolos);
  for (const std::string& place : places) {
    for (const fs::path& file : files_in(place)) {
      // A file manager's hidden files are in nobody's way, since no hidden file is a source.
      if (!is_own(file) && !file.filename().string().starts_with('.')) foreign.push_back(file);
    }
  }
  if (!foreign.empty()) {
    throw FileError(path_, 0,
                    "this holds " + some_of(foreign) + ", which Viva did not write or which has been changed. Move " +
                        (foreign.size() == 1 ? "it" : "them") + " away, or choose another --sources.");
  }
  if (list.empty()) replace_file(path_ / list_of_digests, heading_of_the_list);
}

bool SourcesFolder::is_own(const fs::path& file) const {
  const fs::path whole = path_ / file;
  return fs::is_regular_file(fs::symlink_status(whole)) && fs::file_size(whole) <= largest_list &&
         earlier_.contains(digest_of({file.string(), read_file(whole, largest_list)}));
}

/// All but folders, at or below `place`. No link is followed.
std::vector<fs::path> SourcesFolder::files_in(const fs::path& place) const {
  const fs::file_status status = fs::symlink_status(path_ / place);
  if (!fs::is_directory(status)) return fs::exists(status) ? std::vector{place} : std::vector<fs::path>{};
  std::vector<fs::path> files;
  for (const auto& entry : fs::directory_iterator(path_ / place, fs::directory_options::skip_permission_denied)) {
    const std::vector<fs::path> more = files_in(place / entry.path().filename());
    files.insert(files.end(), more.begin(), more.end());
  }
  return files;
}

void SourcesFolder::remove_own_files_in(const fs::path& place) const {
  for (const fs::path& file : files_in(place)) {
    if (!is_own(file)) continue;
    // The folders above it go too, until one is not empty.
    std::error_code not_empty;
    for (fs::path gone = file; !gone.empty() && fs::remove(path_ / gone, not_empty);) gone = gone.parent_path();
  }
}

void SourcesFolder::write(const fs::path& file, const std::string& content) {
  if (!is_vacant(path_ / file)) throw FileError(path_ / file, 0, "Viva did not write this, and has left it as it is.");
  const std::string digest = digest_of({file.string(), content});
  // It is listed first, so that a run that is killed leaves nothing that the next would refuse.
  std::ofstream(path_ / list_of_digests, std::ios::app) << digest << '\n';
  earlier_.erase(digest);
  written_.insert(digest);
  fs::create_directories((path_ / file).parent_path());
  replace_file(path_ / file, content, Durability::disposable);
}

void SourcesFolder::add(const std::string& name, const SubmissionResult& submission) {
  // A partner's copy would only be found to be the same.
  if (!submission.same_as.empty() || submission.sources.empty()) return;
  remove_own_files_in(name);
  ++students_;
  for (const auto& [inner, content] : submission.sources) {
    const fs::path file = (fs::path(name) / inner).lexically_normal();
    try {
      if (!is_within(file, name)) throw FileError(inner, 0, "this path leads out of the submission.");
      write(file, content);
      rows_ += csv_row({file, inert_cell(label_of(submission))});
      if (content.ends_with(end_of_a_cut_source)) incomplete_.push_back(visible_line(file.string()) + " is cut short");
    } catch (const std::runtime_error& error) {
      // One student's impossible name for a file must not cost the class its results.
      incomplete_.push_back(visible_line(error.what()));
    }
  }
}

std::string SourcesFolder::finish() {
  remove_own_files_in("");
  write(list_for_dolos, csv_row({"filename", "full_name"}) + rows_);
  replace_file(path_ / list_of_digests,
               std::string(heading_of_the_list) + join({written_.begin(), written_.end()}, "\n") + "\n");
  return "Wrote the sources of " + counted(students_, "submission") + " in " + visible_line(path_.string()) + "\n" +
         (incomplete_.empty() ? "" : wrapped("    Not whole: ", join(incomplete_, "; ")));
}

}  // namespace viva
