#include "grading/submission_grader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "formats/digest.hpp"
#include "intake/repairs.hpp"
#include "intake/required_files.hpp"
#include "judge/source_judge.hpp"
#include "process/spawn.hpp"
#include "text/control_codes.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "wording/findings.hpp"

namespace viva {
namespace {

Finding our_fault(const std::exception& error) { return {.kind = Found::our_fault, .actual = error.what()}; }

/// Keeps a flood of output from filling memory and the results.
Finding shortened(Finding finding) {
  Transcript& transcript = finding.transcript;
  const bool flooded = std::holds_alternative<Exceeded>(transcript.ending);
  std::size_t room = 256 * kilobyte;
  for (Turn& turn : transcript.turns) {
    const std::size_t most =
        flooded && &turn == &transcript.turns.back() ? 2 * kilobyte : std::max<std::size_t>(room, 256);
    if (turn.reply.size() > most) {
      turn.reply = std::string(utf8_prefix(turn.reply, most)) + "\n[… " + std::to_string(turn.reply.size() - most) +
                   " more bytes]\n";
    }
    room -= std::min(room, turn.reply.size());
  }
  transcript.files.clear();
  return finding;
}

/// A file from the student's own trial run must neither pass for the program's work nor spoil it.
void leave_out_old_output(Submission& submission, const Lab& lab) {
  for (const Case& each : lab.cases) {
    for (const auto& [name, text] : each.writes) {
      if (submission.files.erase(name) > 0 && each.heading.visible == Visibility::always)
        submission.notes.push_back(name + " was left out, since the program is to write it.");
    }
  }
}

FileSet excerpts_of(const FileSet& sources) {
  FileSet excerpts;
  std::size_t room = 128 * kilobyte;
  for (const auto& [name, content] : sources) {
    const std::string_view kept = utf8_prefix(content, room);
    excerpts[to_valid_utf8(name)] = to_valid_utf8(kept) + (kept.size() < content.size() ? "\n[… cut]\n" : "");
    room -= kept.size();
  }
  return excerpts;
}

/// Repairs keep a file's stem, so of the files that came with that stem, its origin is the one with the same content
/// or else the one whose path ends most like its own.
std::map<std::string, std::string> origins_of(const FileSet& sources, const FileSet& handed_in) {
  const auto stem = [](const std::string& path) {
    const std::string name = fold_case(fs::path(path).filename().string());
    return name.substr(0, name.find('.'));
  };
  std::map<std::string, std::vector<std::string>> by_stem;
  for (const auto& [path, content] : handed_in) by_stem[stem(path)].push_back(path);
  std::map<std::string, std::string> origins;
  for (const auto& source : sources) {
    const auto likeness = [&](const std::string& path) {
      return std::pair(handed_in.at(path) == source.second,
                       contains(fold_case("/" + path), fold_case("/" + source.first)));
    };
    const auto& candidates = by_stem[stem(source.first)];
    if (!candidates.empty()) origins[source.first] = std::ranges::max(candidates, {}, likeness);
  }
  return origins;
}

/// What a verdict rests on besides the lab, the submission and its tools.
std::string digest_of_setting(const AsideAnswers& answers, const Protections& protections) {
  std::vector<std::string> parts{viva_stamp(), digest_of(answers.quit),
                                 fmt::format("{} {} {} {} {}", protections.namespaces, protections.landlock,
                                             protections.seccomp, protections.unprivileged, protections.sees_waits)};
  for (const auto& [input, before] : answers.before)
    parts.insert(parts.end(), {std::to_string(input), digest_of(before)});
  return digest_of(parts);
}

CaseHeading heading_for(const Case& graded, const Verdict& verdict) {
  CaseHeading heading = graded.heading;
  if (verdict.reason && graded.hints.contains(*verdict.reason)) heading.hint = graded.hints.at(*verdict.reason);
  return heading;
}

}  // namespace

SubmissionGrader::SubmissionGrader(const Lab& lab, const std::function<Submission()>& read, AsideAnswers answers,
                                   Builder& builder, Sandbox& sandbox)
    : lab_(lab), answers_(std::move(answers)), builder_(builder), sandbox_(sandbox) {
  try {
    take_in(read());
  } catch (const std::exception& error) {
    built_ = our_fault(error);
  }
}

void SubmissionGrader::take_in(Submission submission) {
  const std::string files_digest = digest_of({digest_of_files(submission.files), submission.refusal});
  result_.fingerprint = files_digest.substr(0, 12);
  if (!submission.refusal.empty()) {
    built_ = Finding{.kind = Found::not_opened, .actual = submission.refusal};
    return;
  }
  FileSet code_as_handed_in;
  for (const auto& [path, content] : submission.files) {
    if (language_of(path) || is_header(path) || ascii_lower(path).ends_with(".txt")) code_as_handed_in[path] = content;
  }
  if (lab_.recipe.repairs) repair(submission, lab_.recipe);
  if (auto missing = place_required_files(submission, lab_.required)) built_ = std::move(*missing);
  leave_out_old_output(submission, lab_);
  result_.notes = std::move(submission.notes);
  files_ = std::move(submission.files);
  sources_ = own_sources(files_, lab_.recipe);
  result_.sources = excerpts_of(sources_);
  result_.origins = origins_of(sources_, code_as_handed_in);
  if (built_) sources_.clear();
  result_.basis = digest_of(
      {files_digest, builder_.toolchain_for(files_, sandbox_), digest_of_setting(answers_, sandbox_.protections())});
}

void SubmissionGrader::recall(const SubmissionResult& earlier) {
  if (result_.basis.empty() || earlier.basis != result_.basis) return;
  for (const CaseResult& each : earlier.cases) {
    if (each.verdict.outcome != Outcome::error) kept_.emplace(each.heading.digest, each.verdict);
  }
  if (std::ranges::none_of(lab_.cases, [&](const Case& each) { return kept_.contains(each.heading.digest); })) return;
  result_.notes = earlier.notes;
  result_.toolchain = earlier.toolchain;
  result_.warnings = earlier.warnings;
  result_.reused = true;
}

const Built& SubmissionGrader::build() {
  result_.reused = false;
  if (built_) return *built_;
  try {
    built_ = builder_.build(std::move(files_), sandbox_, result_.notes);
  } catch (const std::exception& error) {
    built_ = our_fault(error);
  }
  if (const auto* program = std::get_if<Program>(&*built_)) {
    result_.toolchain = program->toolchain;
    result_.warnings = program->warnings;
  }
  return *built_;
}

Examiner& SubmissionGrader::examiner() {
  if (!examiner_) examiner_.emplace(lab_, std::get<Program>(*built_), sandbox_, answers_, result_.notes, assistance_);
  return *examiner_;
}

void SubmissionGrader::work_ahead() {
  if (!std::holds_alternative<Program>(build())) return;
  std::vector<const Case*> independent;
  for (const Case& each : lab_.cases) {
    if (each.kind == Case::Kind::dialogue && each.needs.empty()) independent.push_back(&each);
  }
  try {
    examiner().work_ahead(independent);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): each case meets it again in its turn.
  }
}

SubmissionResult SubmissionGrader::grade(const Assistance& assistance) {
  assistance_ = assistance;
  if (!assistance.sandboxes.empty()) work_ahead();
  for (const Case& each : lab_.cases) {
    const Verdict& verdict = verdicts_.emplace(each.heading.name, verdict_of(each)).first->second;
    if (each.reported) result_.cases.push_back({heading_for(each, verdict), each.arguments, each.command, verdict});
  }
  for (const ManualItem& item : lab_.manual) result_.manual.push_back({item, std::nullopt});
  // A case that is run again repeats what its earlier run noted.
  std::set<std::string> noted;
  std::erase_if(result_.notes, [&](const std::string& note) { return !noted.insert(note).second; });
  return std::move(result_);
}

/// A case waits on those that it needs: blocked by a failure, and open while they are.
std::optional<Finding> SubmissionGrader::unmet_need(const Case& needing) const {
  std::optional<Finding> open;
  for (const auto& name : needing.needs) {
    const Verdict& needed = verdicts_.at(name);
    if (costs_points(needed))
      return because_of(Found::need_failed, {.kind = needed.kind, .cause = needed.cause, .expected = name});
    if (!needed.is_pass())
      open = {.kind = needed.outcome == Outcome::review ? Found::need_in_review : Found::need_not_graded,
              .expected = name};
  }
  return open;
}

Finding SubmissionGrader::finding_of(const Case& graded) {
  const auto* no_program = std::get_if<Finding>(&build());
  // Sources can be read although they do not build, but not while it is open which of them count.
  const bool can_be_read =
      graded.kind == Case::Kind::source && !sources_.empty() && no_program != nullptr && costs_points(*no_program);
  if (no_program != nullptr && !can_be_read) return *no_program;
  if (auto obstacle = unmet_need(graded)) return *obstacle;
  if (graded.kind == Case::Kind::build) return {Found::passed};
  if (graded.kind != Case::Kind::source) return shortened(examiner().examine(graded));
  return sources_.empty() ? Finding{Found::no_source} : judge_source(graded.source_rules, sources_, lab_.title);
}

Verdict SubmissionGrader::verdict_of(const Case& graded) {
  if (kept_.contains(graded.heading.digest)) return kept_.at(graded.heading.digest);
  try {
    Verdict verdict = verdict_on(finding_of(graded));
    // What blocks the other cases is the very thing that this one is about.
    if (graded.kind == Case::Kind::build && verdict.outcome == Outcome::blocked && verdict.kind != Found::need_failed)
      verdict.outcome = Outcome::fail;
    return verdict;
  } catch (const ExecError& error) {
    if (std::get<Program>(*built_).language) return verdict_on(our_fault(error));
    return verdict_on({.kind = Found::made_for_elsewhere, .actual = error.what()});
  } catch (const std::exception& error) {
    return verdict_on(our_fault(error));
  }
}

}  // namespace viva
