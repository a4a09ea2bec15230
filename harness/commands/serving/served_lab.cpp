#include "commands/serving/served_lab.hpp"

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
  std::error_code missing;
  stamp.push_back(path.string() + std::to_string(fs::last_write_time(path, missing).time_since_epoch().count()));
  if (!fs::is_directory(path, missing)) return;
  for (const auto& entry : fs::recursive_directory_iterator(path)) {
    if (entry.is_regular_file(missing)) add_times_of(entry.path(), stamp);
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
  const Lab lab = load_lab(file_);
  if (std::string stamp = stamp_of(lab); std::exchange(stamp_, stamp) == stamp) return;
  const PackedLab packed = packed_lab(file_, false);
  auto pack = std::make_shared<StudentsPack>(scratch_);
  for (const auto& [name, content] : packed.files) {
    fs::create_directories((pack->folder.path() / name).parent_path());
    replace_file(pack->folder.path() / name, content, Durability::disposable);
  }
  pack->title = lab.title;
  pack->file_name = usual_file_name(lab);
  pack->private_paths = policy_for(lab, {}).hidden;
  log_("serving " + name_ + ", with " + counted(packed.lab.cases.size(), "case") + ".");
  fault_.clear();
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
      log_(fault_ + " The last good " + name_ + " is still served.");
  }
  return last_pack();
}

}  // namespace viva
