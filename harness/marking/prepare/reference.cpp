#include "marking/prepare/reference.hpp"

#include "base/formats/digest.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "code/repairs/repairs.hpp"
#include "marking/examine/examiner.hpp"
#include "marking/wording/wording.hpp"
#include "reading/intake/submission_reader.hpp"

namespace viva {

std::vector<fs::path> own_files_of(const Lab& lab) {
  std::vector<fs::path> files{lab.file};
  for (const Case& each : lab.cases)
    files.insert(files.end(), each.needs.own_files.begin(), each.needs.own_files.end());
  files.insert(files.end(), lab.faulty.begin(), lab.faulty.end());
  return files;
}

std::string about_the_reference(const Finding& finding) {
  return word(finding, Subject::reference) + (finding.details.empty() ? "" : "\n" + visible(finding.details));
}

Programs& Reference::programs() {
  if (programs_) return *programs_;
  Submission read = read_submission(lab_.reference, {.excluded = own_files_of(lab_)});
  if (lab_.recipe.repairs) repair(read, lab_.recipe);
  if (const auto missing = place_required_files(read, lab_)) read.refusal = word(*missing);
  if (!read.refusal.empty())
    throw FileError(lab_.file, lab_.reference_line, "the reference cannot be read. " + read.refusal);
  return programs_.emplace(lab_, std::move(read), builder_, sandbox_);
}

const std::string& Reference::digest() {
  if (lab_.reference.empty() || !digest_.empty()) return digest_;
  FileSet files = programs().whole().submission.files;
  files.insert(lab_.recipe.support.begin(), lab_.recipe.support.end());
  for (auto& [name, content] : files) content = replace_all(content, "\r\n", "\n");
  return digest_ = digest_of_files(files);
}

const Program& Reference::program_for(const Target& target, std::size_t line) {
  const Built& built = programs().program_for(target).build.built;
  if (const auto* program = std::get_if<Program>(&built)) return *program;
  Finding cause = std::get<Finding>(built);
  if (target.call) cause.call = target.call->text;
  if (target.is_main())
    throw FileError(lab_.file, lab_.reference_line, "the reference cannot be run. " + about_the_reference(cause));
  throw FileError(lab_.file, line, "the reference cannot be run for this case. " + about_the_reference(cause));
}

SandboxRunner& Reference::runner_for(const Case& served) {
  const Program& program = program_for(served.target(), served.line);
  return runners_.try_emplace(&program, program, sandbox_).first->second;
}

bool Reference::has_procedure(const std::string& name) {
  static const Regex gives_a_value(R"(\breturn\b[ \t]*[^;}\s])");
  bool is_found = false;
  for (const auto& [path, file] : programs().whole().sources.own) {
    for (const Definition& each : file->definitions()) {
      if (each.name == name && gives_a_value.found_in(each.body_in(file->scanned.code))) return false;
      is_found |= each.name == name;
    }
  }
  return is_found;
}

bool Reference::may_use_chance() try {
  return !lab_.reference.empty() && viva::may_use_chance(programs().whole().sources.own);
} catch (const FileError&) {
  return false;
}

}  // namespace viva
