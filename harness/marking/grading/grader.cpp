#include "marking/grading/grader.hpp"

#include <atomic>
#include <cstdlib>
#include <future>
#include <span>
#include <thread>

#include "base/system/cores.hpp"
#include "base/text/encodings.hpp"
#include "base/text/utf8.hpp"
#include "marking/grading/submission_grader.hpp"
#include "marking/prepare/prepare.hpp"

namespace viva {
namespace {

std::vector<fs::path> paths_of(const Lab& lab) {
  std::vector<fs::path> paths = own_files_of(lab);
  paths.push_back(fs::absolute(lab.file).parent_path());
  if (!lab.reference.empty()) paths.emplace_back(lab.reference);
  return paths;
}

IntakeRules intake_rules_for(const Lab& lab) {
  IntakeRules rules{.wanted = lab.submission,
                    .takes_loose_files = true,
                    .excluded = paths_of(lab),
                    .restores_names = lab.recipe.repairs};
  for (const RequiredFile& file : lab.required)
    rules.expected_names.push_back(fold_case(fs::path(file.path).filename().string()));
  return rules;
}

/// Unconfined programs could write to it, and so to what later runs rely on.
std::unique_ptr<Cache> cache_for(const Protections& protections) {
  const fs::path folder = Cache::usual_folder();
  return protections.confines_files() && Cache::make_private(folder) ? std::make_unique<Cache>(folder) : nullptr;
}

/// Enough of a class to tell what it has in common.
void for_each_sample(const std::vector<ClassEntry>& entries, const IntakeRules& rules,
                     const std::function<void(const FileSet&)>& visit) {
  constexpr std::size_t enough = 400;
  for (const ClassEntry& entry : std::span(entries).first(std::min(enough, entries.size()))) {
    try {
      FileSet files = entry.read(rules).files;
      for (auto& [name, content] : files) {
        if (is_source(name)) content = decode_saved_text(content);
      }
      visit(files);
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): grading it reports that.
    }
  }
}

}  // namespace

SandboxPolicy policy_for(const Lab& lab, const std::vector<fs::path>& private_paths, Breakage breakage) {
  SandboxPolicy policy{.hidden = paths_of(lab), .breakage = std::move(breakage)};
  policy.hidden.insert(policy.hidden.end(), private_paths.begin(), private_paths.end());
  if (const char* home = std::getenv("HOME")) policy.hidden.emplace_back(home);
  // The folder around the cache, which itself may not be there yet.
  policy.hidden.insert(policy.hidden.end(), {Cache::usual_folder(), Cache::usual_folder().parent_path()});
  return policy;
}

Grader::Grader(Lab lab, const std::vector<fs::path>& private_paths, bool takes_shortcuts, Breakage breakage,
               bool keeps_builds)
    : lab_(std::move(lab)),
      takes_shortcuts_(takes_shortcuts),
      intake_rules_(intake_rules_for(lab_)),
      policy_(policy_for(lab_, private_paths, std::move(breakage))),
      sandbox_(policy_),
      cache_(takes_shortcuts ? cache_for(protections()) : nullptr),
      builder_(lab_.recipe, {takes_shortcuts, cache_.get(), keeps_builds}) {}

Result Grader::empty_result() const { return {.lab_title = lab_.title, .protections = protections()}; }

std::unique_ptr<Sandbox> Grader::another_sandbox() const {
  try {
    auto sandbox = std::make_unique<Sandbox>(policy_);
    return sandbox->protections() == protections() ? std::move(sandbox) : nullptr;
  } catch (const std::exception&) {
    return nullptr;
  }
}

SubmissionResult Grader::grade_entry(const ClassEntry& entry, const GradingRun& run, Sandbox& sandbox) {
  const std::string& id = entry.student.id;
  auto earlier = run.recall ? run.recall(id) : std::nullopt;
  const bool has_marks = run.marks != nullptr && run.marks->contains(id);
  SubmissionGrader grader(
      lab_, [&] { return entry.read(intake_rules_); }, has_marks ? run.marks->at(id).asides : AsideAnswers{}, builder_,
      sandbox);
  SubmissionResult result = grader.grade(
      *prepared_, {.earlier = earlier && takes_shortcuts_ ? &*earlier : nullptr, .in_runs = takes_shortcuts_});
  result.id = id;
  result.name = entry.student.name;
  result.counts_manual = true;
  return run.keep ? run.keep(std::move(result), std::move(earlier)) : result;
}

Result Grader::check(const fs::path& submission, const CheckingRun& run) {
  constexpr std::size_t most_sandboxes = 8;
  const std::size_t wanted =
      takes_shortcuts_ ? std::min(run.jobs > 0 ? run.jobs : usual_jobs(), most_sandboxes) - 1 : 0;
  std::vector<std::unique_ptr<Sandbox>> spare;
  SubmissionGrader grader(lab_, [&] { return read_submission(submission, intake_rules_); }, {}, builder_, sandbox_);
  // While the submission is built, another core starts the other sandboxes, probes and consults the reference.
  auto early = std::async(wanted > 0 ? std::launch::async : std::launch::deferred, [&]() -> std::optional<PreparedLab> {
    while (spare.size() < wanted && spare.emplace_back(another_sandbox())) {
    }
    std::erase(spare, nullptr);
    if (spare.empty()) return std::nullopt;
    grader.probe_early(*spare.front());
    return prepare(lab_, builder_, *spare.front());
  });
  grader.build_early();
  prepared_ = early.get();
  if (!prepared_) prepared_ = prepare(lab_, builder_, sandbox_);

  if (run.on_built) run.on_built();
  SubmissionGrader::Options options{.in_runs = takes_shortcuts_, .on_examined = run.on_examined};
  for (const auto& sandbox : spare) options.spare_sandboxes.push_back(sandbox.get());
  Result result = empty_result();
  result.submissions.emplace_back(grader.grade(*prepared_, options)).id = id_for(submission);
  return result;
}

Result Grader::grade(const std::vector<ClassEntry>& entries, const GradingRun& run) {
  builder_.expect([&](const auto& visit) { for_each_sample(entries, intake_rules_, visit); });
  prepared_ = prepare(lab_, builder_, sandbox_);
  Result result = empty_result();
  result.submissions.resize(entries.size());
  // A core idles whenever a game passes from one process to the next, and one more job fills those gaps.
  const std::size_t jobs = run.jobs > 0 ? run.jobs : usual_jobs(1);
  std::atomic<std::size_t> next = 0;
  std::mutex reporting;
  std::exception_ptr failure;
  const auto work = [&](Sandbox& sandbox) {
    try {
      for (std::size_t i = next++; i < entries.size(); i = next++) {
        result.submissions[i] = grade_entry(entries[i], run, sandbox);
        const std::scoped_lock lock(reporting);
        if (run.on_graded) run.on_graded();
      }
    } catch (const std::exception&) {
      // A result could not be stored, and the next ones would be lost too.
      next = entries.size();
      const std::scoped_lock lock(reporting);
      failure = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> helpers;
    for (std::size_t job = 1; job < std::min(jobs, entries.size()); ++job) {
      helpers.emplace_back([&] {
        if (const auto sandbox = another_sandbox()) work(*sandbox);
      });
    }
    work(sandbox_);
  }
  if (failure) std::rethrow_exception(failure);
  return result;
}

}  // namespace viva
