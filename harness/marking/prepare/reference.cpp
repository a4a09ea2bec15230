#include "marking/prepare/reference.hpp"

#include "base/formats/digest.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "code/repairs/repairs.hpp"
#include "code/repairs/required_files.hpp"
#include "marking/wording/findings.hpp"
#include "reading/intake/submission_reader.hpp"

namespace viva {

std::vector<fs::path> own_files_of(const Lab& lab) {
  std::vector<fs::path> files{lab.file};
  for (const Case& each : lab.cases) {
    if (const auto* exploration = each.as<Exploration>()) files.emplace_back(exploration->file);
    if (const auto* streams = each.as<Streams>()) {
      for (const Bytes* data : streams->data()) {
        if (!data->file.empty()) files.push_back(fs::path(lab.file).parent_path() / data->file);
      }
    }
    if (const auto* played = each.as<PlayerCase>())
      files.insert(files.end(), played->source.paths.begin(), played->source.paths.end());
  }
  files.insert(files.end(), lab.faulty.begin(), lab.faulty.end());
  return files;
}

std::string about_the_reference(const Finding& finding) {
  return word(finding, Subject::reference) + (finding.details.empty() ? "" : "\n" + visible(finding.details));
}

const Submission& Reference::submission() {
  if (submission_) return *submission_;
  Submission read = read_submission(lab_.reference, {.excluded = own_files_of(lab_)});
  if (lab_.recipe.repairs) repair(read, lab_.recipe);
  if (const auto missing = place_required_files(read, lab_)) read.refusal = word(*missing);
  if (!read.refusal.empty())
    throw FileError(lab_.file, lab_.reference_line, "the reference cannot be read. " + read.refusal);
  return submission_.emplace(std::move(read));
}

const std::string& Reference::digest() {
  if (lab_.reference.empty() || !digest_.empty()) return digest_;
  FileSet files = submission().files;
  files.insert(lab_.recipe.support.begin(), lab_.recipe.support.end());
  for (auto& [name, content] : files) content = replace_all(content, "\r\n", "\n");
  return digest_ = digest_of_files(files);
}

const Program& Reference::main_program() {
  if (main_program_) return *main_program_;
  Built built = builder_.build(submission(), sandbox_).built;
  if (const auto* finding = std::get_if<Finding>(&built))
    throw FileError(lab_.file, lab_.reference_line, "the reference cannot be run. " + about_the_reference(*finding));
  return main_program_.emplace(std::get<Program>(std::move(built)));
}

SandboxRunner& Reference::runner_for(const Case& served) {
  const Program* program = nullptr;
  if (served.is_on_main_program()) {
    program = &main_program();
  } else {
    if (!builds_) builds_.emplace(lab_, submission(), builder_, sandbox_);
    const Built& built = builds_->made_for(served).build.built;
    program = std::get_if<Program>(&built);
    if (program == nullptr) {
      Finding cause = std::get<Finding>(built);
      if (const auto* call = served.as<Call>()) cause.call = call->text;
      throw FileError(lab_.file, served.line,
                      "the reference cannot be run for this case. " + about_the_reference(cause));
    }
  }
  return runners_.try_emplace(program, *program, sandbox_).first->second;
}

}  // namespace viva
