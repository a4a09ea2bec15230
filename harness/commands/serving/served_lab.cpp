#include "commands/serving/served_lab.hpp"

#include <sys/stat.h>

#include "base/formats/digest.hpp"
#include "base/text/strings.hpp"
#include "code/languages/language.hpp"
#include "commands/authoring/pack.hpp"
#include "marking/grading/grader.hpp"
#include "marking/prepare/reference.hpp"
#include "reading/lab/lab_reader.hpp"

namespace viva {
namespace {

void add_times_of(const fs::path& path, Words& stamp) {
  // Unlike the time of the last writing, no tool can set this one back.
  struct stat status{};
  if (::stat(path.c_str(), &status) != 0) return;
  stamp.push_back(path.string() + std::to_string(status.st_ctim.tv_sec) + "." + std::to_string(status.st_ctim.tv_nsec));
  if (!S_ISDIR(status.st_mode)) return;
  for (const auto& entry : fs::recursive_directory_iterator(path)) {
    if (entry.is_regular_file()) add_times_of(entry.path(), stamp);
  }
}

/// Changes with all that goes into a pack.
std::string stamp_of(const Lab& lab) {
  Words stamp{digest_of_files(lab.recipe.support), is_past_due(lab, std::chrono::system_clock::now()) ? "due" : ""};
  for (const Case& each : lab.cases) stamp.push_back(each.heading.digest);
  for (const fs::path& path : own_files_of(lab)) add_times_of(path, stamp);
  add_times_of(lab.reference, stamp);
  return digest_of(stamp);
}

std::string usual_file_name(const Lab& lab) {
  if (!lab.required.empty()) return fs::path(lab.required.front().path).filename();
  const auto languages = languages_among(lab.recipe.languages);
  return languages.size() == 1 ? "Main" + languages.front()->extensions.front() : "";
}

}  // namespace

ServedLab::ServedLab(fs::path file, fs::path scratch, Log log)
    : file_(std::move(file)),
      scratch_(std::move(scratch)),
      log_(std::move(log)),
      name_(name_of_lab(fs::absolute(file_).lexically_normal())) {
  pack_if_changed();
}

void ServedLab::pack_if_changed() {
  Lab lab = load_lab(file_);
  const std::string stamp = stamp_of(lab);
  const auto now = std::chrono::steady_clock::now();
  if (std::exchange(stamp_, stamp) == stamp && (!retry_at_ || now < *retry_at_)) return;
  // It may be the machine that fails, and only for now.
  retry_at_ = now + std::chrono::seconds(30);
  const std::vector<fs::path> private_paths = policy_for(lab, {}).hidden;
  keep_visible_cases(lab, std::chrono::system_clock::now());
  const PackedLab packed = lab.cases.empty() ? PackedLab{} : packed_lab(file_, false);
  auto pack = std::make_shared<StudentsPack>(scratch_);
  for (const auto& [name, content] : packed.files) {
    fs::create_directories((pack->folder.path() / name).parent_path());
    replace_file(pack->folder.path() / name, content, Durability::disposable);
  }
  pack->title = lab.title;
  pack->file_name = usual_file_name(lab);
  pack->private_paths = private_paths;
  pack->has_cases = !lab.cases.empty();
  log_("serving " + name_ + ", with " + counted(packed.lab.cases.size(), "case") + ".");
  fault_.clear();
  retry_at_.reset();
  const std::scoped_lock lock(mutex_);
  pack_ = std::move(pack);
}

std::shared_ptr<const StudentsPack> ServedLab::last_pack() {
  const std::scoped_lock lock(mutex_);
  return pack_;
}

std::shared_ptr<const StudentsPack> ServedLab::fresh_pack() {
  const std::scoped_lock lock(packing_);
  try {
    pack_if_changed();
  } catch (const std::exception& error) {
    if (std::exchange(fault_, error.what()) != error.what())
      log_("the last good " + name_ + " is still served. " + fault_);
  }
  return last_pack();
}

}  // namespace viva
