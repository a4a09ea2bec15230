#include "marking/grading/submission_grader.hpp"

#include <algorithm>
#include <deque>
#include <span>

#include "base/formats/digest.hpp"
#include "base/text/encodings.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/repairs/repairs.hpp"
#include "marking/explain/build_errors.hpp"
#include "marking/explain/explainer.hpp"
#include "marking/wording/wording.hpp"
#include "running/dialogue/runner_pool.hpp"
#include "running/dialogue/sandbox_runner.hpp"

namespace viva {
namespace {

/// One program's runners, one for each sandbox.
class Runners {
 public:
  Runners(const Program& program, const std::vector<Sandbox*>& sandboxes, bool starts_warm)
      : pool_(made(program, sandboxes, starts_warm)) {}

  /// With `remembers`, they share their replies and work side by side.
  Runner* get(bool remembers) { return remembers ? static_cast<Runner*>(&pool_) : &each_.front(); }

 private:
  std::vector<Runner*> made(const Program& program, const std::vector<Sandbox*>& sandboxes, bool starts_warm) {
    std::vector<Runner*> all;
    all.reserve(sandboxes.size());
    for (Sandbox* sandbox : sandboxes) all.push_back(&each_.emplace_back(program, *sandbox, starts_warm));
    return all;
  }

  std::deque<SandboxRunner> each_;
  RunnerPool pool_;
};

Verdict verdict_for(const Case& graded, Finding finding) {
  Verdict verdict = verdict_on(shortened(std::move(finding)));
  if (graded.needs.only_a_build && verdict.outcome == Outcome::blocked && verdict.kind != FindingKind::need_failed)
    verdict.outcome = Outcome::fail;
  return verdict;
}

CaseResult result_of(const Case& graded, Verdict verdict) {
  const RunSettings run =
      graded.run() == nullptr || graded.target().is_driven() ? RunSettings{} : graded.run_behind(verdict.transcript);
  CaseHeading heading = graded.heading;
  if (verdict.reason && graded.hints.contains(*verdict.reason)) heading.hint = graded.hints.at(*verdict.reason);
  std::vector<std::string> advice;
  if (verdict.is_pass() && verdict.cause != FindingKind::nothing)
    advice.push_back(word(Note{Note::passed_in_a_control}));
  if (verdict.has_advice()) advice.push_back(verdict.remark);
  for (const std::string& warning : verdict.transcript.warnings) {
    const std::string sentence = word(Note{Note::runtime_warning, warning});
    if (std::ranges::count(advice, sentence) == 0) advice.push_back(sentence);
  }
  return {.heading = std::move(heading),
          .arguments = run.arguments,
          .command = run.command,
          .verdict = std::move(verdict),
          .advice = std::move(advice)};
}

/// The first few sentences of advice. Those of a hidden case could show its inputs.
std::vector<std::string> advice_to_note(const SubmissionResult& result) {
  constexpr std::size_t most = 3;
  std::vector<std::string> noted;
  for (const CaseResult& each : result.cases) {
    // A diagnosis comes first, and is shown with its case.
    for (const std::string& advice :
         std::span(each.advice).last(each.advice.size() - (each.verdict.has_advice() ? 1 : 0))) {
      if (each.heading.is_shown(false) && noted.size() < most && std::ranges::count(noted, advice) == 0)
        noted.push_back(advice);
    }
  }
  return noted;
}

}  // namespace

SubmissionGrader::SubmissionGrader(const Lab& lab, const std::function<Submission()>& read, AsideAnswers answers,
                                   Builder& builder, Sandbox& sandbox)
    : answers_(std::move(answers)), builder_(builder), sandbox_(sandbox) {
  has_main_program_ = std::ranges::any_of(lab.cases, &Target::is_main, &Case::target);
  try {
    take_in(lab, read());
  } catch (const std::exception& error) {
    obstacle_ = {{fault_of_ours(error)}};
    programs_.reset();
  }
}

void SubmissionGrader::take_in(const Lab& lab, Submission submission) {
  const std::string files_digest = digest_of({digest_of_files(submission.files), submission.refusal});
  result_.fingerprint = files_digest.substr(0, 12);
  if (!submission.refusal.empty()) {
    obstacle_ = {{Finding{.kind = FindingKind::not_opened, .actual = submission.refusal}}};
    return;
  }
  FileSet code_as_handed_in;
  for (const auto& [path, content] : submission.files) {
    if (is_code(path) || ascii_lower(path).ends_with(".txt")) code_as_handed_in[path] = content;
  }
  if (lab.recipe.repairs) repair(submission, lab.recipe);
  auto missing = place_required_files(submission, lab);
  notes_ = std::exchange(submission.notes, {});
  const Exercise& whole = programs_.emplace(lab, std::move(submission), builder_, sandbox_).whole();
  const FileSet sources = contents_of(whole.sources.own);
  result_.sources = excerpts_of(sources);
  result_.origins = origins_of(sources, code_as_handed_in);
  encoding_is_unsure_ = lab.recipe.repairs && std::ranges::any_of(result_.origins, [&](const auto& origin) {
                          return first_invalid_byte(decode_saved_text(code_as_handed_in.at(origin.second))).has_value();
                        });
  if (!missing && lab.recipe.build.empty() && lab.recipe.run.empty())
    entry_points_ = find_entry_points(whole.sources, lab.recipe);
  // A lab without a title of its own has that of its folder, which no case's digest covers.
  result_.basis = digest_of({files_digest, digest_of_files(whole.submission.set_aside.files), lab.title,
                             builder_.toolchain_for(whole.submission.files, sandbox_),
                             digest_of_setting(answers_, sandbox_.protections())});
  if (!missing) return;
  obstacle_ = {{std::move(*missing)}};
  programs_.reset();
}

void SubmissionGrader::build_early() {
  if (has_main_program_ && !has_a_choice()) program_for({});
}

void SubmissionGrader::probe_early(Sandbox& spare) const try {
  if (const EntryPoint* entry = entry_points_.obvious()) builder_.probe(*entry->language, spare);
} catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the build meets the same fault, and reports it.
}

const Programs::Made& SubmissionGrader::program_for(const Target& target) {
  try {
    return programs_ ? programs_->program_for(target) : obstacle_;
  } catch (const std::exception& error) {
    return programs_->settle(target, {{fault_of_ours(error)}});
  }
}

void SubmissionGrader::note(const Build& build, bool is_shown) {
  const auto* program = std::get_if<Program>(&build.built);
  if (program != nullptr && result_.toolchain.empty()) result_.toolchain = program->toolchain;
  if (!is_shown) return;
  for (const Note& each : build.notes) add_once(notes_, each);
  if (program != nullptr && !contains(result_.warnings, program->warnings))
    result_.warnings += (result_.warnings.empty() ? "" : "\n") + program->warnings;
}

Programs::Made SubmissionGrader::chosen_program(const PreparedLab& lab) {
  const auto build_from = [&](const EntryPoint* entry) -> Build {
    try {
      return builder_.build(programs_->whole(), sandbox_, entry);
    } catch (const std::exception& error) {
      return {fault_of_ours(error)};
    }
  };
  PreparedLab trial = lab;
  trial.cases = lab.cases_for_choosing;
  std::map<const EntryPoint*, Build> builds;
  std::optional<Finding> our_fault;
  const EntryPoint* chosen = choose_program(entry_points_, trial.cases.size(), [&](const EntryPoint& entry) {
    const Built& built = builds.emplace(&entry, build_from(&entry)).first->second.built;
    std::optional<SandboxRunner> runner;
    Examinee examinee{.given_answers = answers_};
    if (const auto* program = std::get_if<Program>(&built)) {
      examinee.program = &runner.emplace(*program, sandbox_);
    } else {
      examinee.program = std::get<Finding>(built);
    }
    std::size_t passed = 0;
    for (const auto& [name, finding] : examine_all(trial, examinee).findings) {
      passed += finding.is_pass() ? 1U : 0U;
      if (outcome_of(finding) == Outcome::error && entry.is_likely) our_fault = finding;
    }
    return passed;
  });
  // The one that could not be tried may be the work.
  if (our_fault) return {{*our_fault}};
  const Words likely = entry_points_.likely_files();
  if (chosen == nullptr) return {{Finding{.kind = FindingKind::several_programs, .names = likely}}};
  Programs::Made made{builds.contains(chosen) ? std::move(builds.at(chosen)) : build_from(chosen), entry_points_.work};

  const auto is_unused = [&](const std::string& file) {
    return file != chosen->file && std::ranges::count(chosen->companions, file) == 0;
  };
  Words others;
  std::ranges::copy_if(likely, std::back_inserter(others), is_unused);
  if (!others.empty() && !builds.empty())
    made.build.notes.push_back({.kind = Note::program_chosen, .name = chosen->file, .names = others});
  // Source rules are about the work. A case's own command may run any file, so then each but a test counts.
  for (const EntryPoint& each : entry_points_.all) {
    const bool is_ruled_out = (!builds.empty() && lab.recipe.case_commands.empty()) || is_named_like_a_test(each.file);
    if (is_unused(each.file) && is_ruled_out) made.sources.erase(each.file);
  }
  return made;
}

Examination SubmissionGrader::examine(const PreparedLab& lab, Findings known, const Options& options) {
  if (has_main_program_ && programs_ && has_a_choice()) programs_->settle({}, chosen_program(lab));
  if (has_main_program_) note(program_for({}).build, true);
  Notes notes;
  Findings held_back;
  const auto key_of = [&](const Case& each) { return programs_ ? programs_->key_of(each.target()) : ""; };
  for (const std::vector<const Case*>& cases : batches_of(lab.cases, key_of)) {
    const Programs::Made& made = program_for(cases.front()->target());
    // What a compiler says of a build can quote the hidden cases that are in it.
    const bool is_shown = std::ranges::any_of(cases, [](const Case* each) { return each->heading.is_shown(false); });
    note(made.build, is_shown);
    Examination part = examine_built(
        lab, made.build.built,
        {.sources = made.sources, .given_answers = answers_, .encoding_is_unsure = encoding_is_unsure_, .cases = cases},
        known, options);
    known = std::move(part.findings);
    held_back.merge(part.held_back);
    for (const Note& each : is_shown ? part.notes : Notes{}) add_once(notes, each);
  }
  return {std::move(known), std::move(notes), std::move(held_back)};
}

Examination SubmissionGrader::examine_built(const PreparedLab& lab, const Built& built, Examinee examinee,
                                            const Findings& known, const Options& options) {
  if (const auto* cause = std::get_if<Finding>(&built)) {
    examinee.program = with_its_first_error(*cause, examinee.sources);
    return examine_all(lab, examinee, known);
  }
  const Program& program = std::get<Program>(built);
  Explainer explainer(program, examinee.sources, builder_, sandbox_);
  std::vector sandboxes{&sandbox_};
  sandboxes.insert(sandboxes.end(), options.spare_sandboxes.begin(), options.spare_sandboxes.end());
  Runners plain(program, sandboxes, false);
  Runners warm(program, sandboxes, true);
  examinee.program = plain.get(options.in_runs);
  examinee.warm = options.in_runs && program.can_start_warm() ? warm.get(true) : nullptr;
  examinee.checks_memory = explainer.checks_memory();
  examinee.old_tool = program.old_tool;

  // The passes. The first calibrates, examines and confirms the losses; `verdict_on` words what is left.
  Examination examination = examine_all(lab, examinee, known);
  explainer.check_memory(examination);
  explainer.explain(lab, examination.findings, known);
  apply_needs(examinee.cases, examination);

  if (options.on_examined && std::ranges::count(examinee.cases, &lab.cases.back()) > 0) options.on_examined(program);
  return examination;
}

SubmissionResult SubmissionGrader::grade(const PreparedLab& lab, const Options& options) {
  // Which program is marked then rests on these cases too.
  for (const Case& each : has_a_choice() ? lab.cases_for_choosing : std::vector<Case>{})
    result_.basis = digest_of({result_.basis, each.heading.digest});
  const std::map<std::string, CaseResult> kept = still_standing(lab, options.earlier, result_.basis);
  result_.reused = !kept.empty() && kept.size() == lab.cases.size();
  Examination examination;
  if (result_.reused) {
    // These rest on the lab's settings and not on its cases, and every case's digest covers the settings.
    result_.notes = options.earlier->notes;
    // The advice stands last, and is chosen anew below.
    result_.notes.resize(result_.notes.size() -
                         std::min(result_.notes.size(), advice_to_note(*options.earlier).size()));
    result_.toolchain = options.earlier->toolchain;
    result_.warnings = options.earlier->warnings;
  } else {
    Findings known;
    for (const auto& [name, result] : kept) known.emplace(name, result.verdict);
    examination = examine(lab, std::move(known), options);
    result_.notes = word(notes_) + word(examination.notes);
  }
  for (const Case& each : lab.cases) {
    const std::string& name = each.heading.name;
    if (!each.reported) continue;
    result_.cases.push_back(result_of(each, kept.contains(name)
                                                ? kept.at(name).verdict
                                                : verdict_for(each, std::move(examination.findings.at(name)))));
    CaseResult& result = result_.cases.back();
    if (kept.contains(name)) {
      result.advice = kept.at(name).advice;
      result.arguments = kept.at(name).arguments;
      result.wait = kept.at(name).wait;
    } else if (examination.held_back.contains(name)) {
      const Verdict own = verdict_for(each, std::move(examination.held_back.at(name)));
      result.arguments = result_of(each, own).arguments;
      result.wait = std::make_shared<const CaseResult::Wait>(
          CaseResult::Wait{each.prerequisites, each.otherwise, own, result.verdict.expected});
    }
  }
  std::ranges::move(advice_to_note(result_), std::back_inserter(result_.notes));
  for (const ManualItem& item : lab.manual) result_.manual.push_back({item, std::nullopt});
  return std::move(result_);
}

}  // namespace viva
