#include "reporting/folder/own_files.hpp"

#include <utility>

#include "base/formats/archive.hpp"
#include "base/system/embedded.hpp"
#include "base/text/strings.hpp"
#include "reporting/results/shards.hpp"

namespace viva {
namespace {

constexpr std::size_t telling_bytes = 512;

bool is_vivas_page(std::string_view start) {
  return start.starts_with("<!DOCTYPE html>") &&
         contains(start, "default-src 'none'; style-src 'unsafe-inline'; script-src ");
}

bool has_class_page(const fs::path& folder) {
  return is_vivas_page(start_of_file(folder / "index.html", telling_bytes));
}

bool is_zip_of_pages(const fs::path& file) {
  try {
    ArchiveReader reader = ArchiveReader::of_file(file);
    const auto first = reader.next();
    return first && first->path.ends_with("_feedback.html") && is_vivas_page(reader.content(gigabyte).value_or(""));
  } catch (const ArchiveError&) {
    return false;
  }
}

}  // namespace

OwnFiles::OwnFiles(fs::path folder, fs::path list_of_uploads)
    : folder_(std::move(folder)), list_(std::move(list_of_uploads)) {
  if (fs::exists(list_)) {
    const std::string listed_names = start_of_file(list_, telling_bytes);
    for (const char* name : {upload_grades_file, upload_feedback_file}) {
      if (viva::contains(listed_names, name)) uploads_.insert(name);
    }
  } else if (has_class_page(folder_)) {
    // Viva 0.1.0 kept no list.
    if (start_of_file(folder_ / upload_grades_file, 3) == "\uFEFF") uploads_.insert(upload_grades_file);
    if (is_zip_of_pages(folder_ / upload_feedback_file)) uploads_.insert(upload_feedback_file);
  }
}

bool OwnFiles::contains(const std::string& name) const {
  if (name.starts_with("upload/")) return uploads_.contains(name);
  const std::string start = start_of_file(folder_ / name, telling_bytes);
  if (name.ends_with(".html")) return is_vivas_page(start);
  if (name == "grades.csv") return start.starts_with("id,score,max_score,status");
  if (name == shard_file) return start.starts_with(R"({"viva-shard":)");
  if (name.starts_with("pages/students-")) return start.starts_with("receiveDetails(");
  // The class page's scripts differ between releases. After a run that was killed, they may be there without it.
  const auto script = embedded_files().find("pages/" + fs::path(name).filename().string());
  return script != embedded_files().end() && !start.empty() &&
         (has_class_page(folder_) || script->second.starts_with(start));
}

void OwnFiles::add(const std::string& name) {
  if (name.starts_with("upload/") && uploads_.insert(name).second) save_list();
}

void OwnFiles::remove(const std::string& name) {
  if (!contains(name)) return;
  fs::remove(folder_ / name);
  uploads_.erase(name);
}

void OwnFiles::save_list() const { replace_file(list_, join({uploads_.begin(), uploads_.end()}, "\n") + "\n"); }

}  // namespace viva
