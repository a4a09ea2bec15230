#include "grading/grader.hpp"

#include <sched.h>

#include <atomic>
#include <cstdlib>
#include <thread>

#include "examine/reference.hpp"
#include "grading/submission_grader.hpp"

namespace viva {
namespace {

std::vector<fs::path> paths_of(const Lab& lab) {
  std::vector<fs::path> paths = own_files_of(lab);
  paths.push_back(fs::absolute(lab.file).parent_path());
  if (!lab.reference.empty()) paths.emplace_back(lab.reference);
  return paths;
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
      intake_rules_{.wanted = lab_.submission, .excluded = paths_of(lab_)},
      policy_(policy_for(lab_, private_paths)),
      sandbox_(policy_),
      builder_(lab_.recipe) {}

Result Grader::empty_result() const { return {.lab_title = lab_.title, .protections = protections()}; }

Result Grader::check(const fs::path& submission) {
  consult_reference(lab_, builder_, sandbox_);
  Result result = empty_result();
  result.submissions.push_back(
      grade_submission(lab_, [&] { return read_submission(submission, intake_rules_); }, {}, builder_, sandbox_));
  result.submissions.front().id = id_for(submission);
  return result;
}

Result Grader::grade(const std::vector<ClassEntry>& entries, const Marks& marks, std::size_t jobs,
                     const std::function<void(const SubmissionResult&)>& on_graded) {
  consult_reference(lab_, builder_, sandbox_);
  Result result = empty_result();
  result.submissions.resize(entries.size());
  std::atomic<std::size_t> next = 0;
  std::mutex reporting;
  const auto work = [&](Sandbox& sandbox) {
    for (std::size_t i = next++; i < entries.size(); i = next++) {
      const ClassEntry& entry = entries[i];
      result.submissions[i] = grade_submission(
          lab_, [&] { return read_entry(entry, intake_rules_); },
          marks.contains(entry.id) ? marks.at(entry.id) : SubmissionMarks{}, builder_, sandbox);
      result.submissions[i].id = entry.id;
      result.submissions[i].counts_manual = true;
      const std::scoped_lock lock(reporting);
      on_graded(result.submissions[i]);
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
  return result;
}

std::size_t available_cores() {
  cpu_set_t cores;
  if (::sched_getaffinity(0, sizeof cores, &cores) != 0) return std::max(1U, std::thread::hardware_concurrency());
  return static_cast<std::size_t>(CPU_COUNT(&cores));
}

}  // namespace viva
