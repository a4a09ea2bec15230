#include "grading/grader.hpp"

#include <sched.h>

#include <atomic>
#include <cstdlib>
#include <thread>

#include "examine/reference.hpp"
#include "grading/submission_grader.hpp"
#include "text/utf8.hpp"

namespace viva {
namespace {

std::vector<fs::path> paths_of(const Lab& lab) {
  std::vector<fs::path> paths = own_files_of(lab);
  paths.push_back(fs::absolute(lab.file).parent_path());
  if (!lab.reference.empty()) paths.emplace_back(lab.reference);
  return paths;
}

IntakeRules intake_rules_for(const Lab& lab) {
  IntakeRules rules{.wanted = lab.submission, .excluded = paths_of(lab), .restores_names = lab.recipe.repairs};
  for (const RequiredFile& file : lab.required)
    rules.expected_names.push_back(fold_case(fs::path(file.path).filename().string()));
  return rules;
}

}  // namespace

SandboxPolicy policy_for(const Lab& lab, const std::vector<fs::path>& private_paths) {
  SandboxPolicy policy{.hidden = paths_of(lab)};
  policy.hidden.insert(policy.hidden.end(), private_paths.begin(), private_paths.end());
  if (const char* home = std::getenv("HOME")) policy.hidden.emplace_back(home);
  if (const char* cache = std::getenv("XDG_CACHE_HOME")) policy.hidden.push_back(fs::path(cache) / "viva");
  return policy;
}

Grader::Grader(Lab lab, const std::vector<fs::path>& private_paths)
    : lab_(std::move(lab)),
      intake_rules_(intake_rules_for(lab_)),
      policy_(policy_for(lab_, private_paths)),
      sandbox_(policy_),
      builder_(lab_.recipe) {}

Result Grader::empty_result() const { return {.lab_title = lab_.title, .protections = protections()}; }

SubmissionResult Grader::grade_entry(const ClassEntry& entry, const GradingRun& run, Sandbox& sandbox) {
  const std::string& id = entry.student.id;
  auto earlier = run.folder != nullptr ? run.folder->recall(id) : std::nullopt;
  const AsideAnswers answers =
      run.marks != nullptr && run.marks->contains(id) ? run.marks->at(id).asides : AsideAnswers{};
  SubmissionResult result =
      grade_submission(lab_, [&] { return entry.read(intake_rules_); }, answers, earlier, builder_, sandbox);
  result.id = id;
  result.name = entry.student.name;
  result.counts_manual = true;
  return run.folder != nullptr ? run.folder->keep(std::move(result), std::move(earlier)) : result;
}

Result Grader::check(const fs::path& submission) {
  consult_reference(lab_, builder_, sandbox_);
  Result result = empty_result();
  result.submissions.push_back(grade_entry(entry_at(submission), {}, sandbox_));
  result.submissions.front().counts_manual = false;
  return result;
}

Result Grader::grade(const std::vector<ClassEntry>& entries, const GradingRun& run) {
  consult_reference(lab_, builder_, sandbox_);
  Result result = empty_result();
  result.submissions.resize(entries.size());
  const std::size_t jobs = run.jobs > 0 ? run.jobs : available_cores();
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
        std::optional<Sandbox> sandbox;
        try {
          sandbox.emplace(policy_);
        } catch (const std::exception&) {
          return;
        }
        // A worker that the machine cannot confine as well as the first leaves the work to the others.
        if (sandbox->protections() == result.protections) work(*sandbox);
      });
    }
    work(sandbox_);
  }
  if (failure) std::rethrow_exception(failure);
  return result;
}

std::size_t available_cores() {
  cpu_set_t cores;
  if (::sched_getaffinity(0, sizeof cores, &cores) != 0) return std::max(1U, std::thread::hardware_concurrency());
  return static_cast<std::size_t>(CPU_COUNT(&cores));
}

}  // namespace viva
