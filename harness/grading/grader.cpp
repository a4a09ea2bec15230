#include "grading/grader.hpp"

#include <sched.h>

#include <atomic>
#include <cstdlib>
#include <thread>

#include "examine/examiner.hpp"
#include "examine/reference.hpp"
#include "process/spawn.hpp"
#include "text/control_codes.hpp"
#include "text/utf8.hpp"

namespace viva {
namespace {

std::vector<fs::path> paths_of(const Lab& lab) {
  std::vector<fs::path> paths{lab.file, fs::absolute(lab.file).parent_path()};
  if (!lab.reference.empty()) paths.emplace_back(lab.reference);
  return paths;
}

SandboxPolicy policy_for(const Lab& lab, const std::vector<fs::path>& private_paths) {
  SandboxPolicy policy{.hidden = paths_of(lab)};
  policy.hidden.insert(policy.hidden.end(), private_paths.begin(), private_paths.end());
  if (const char* home = std::getenv("HOME")) policy.hidden.emplace_back(home);
  if (const char* cache = std::getenv("XDG_CACHE_HOME")) policy.hidden.push_back(fs::path(cache) / "viva");
  return policy;
}

Verdict our_fault(const std::exception& error) {
  return {.outcome = Outcome::error,
          .message = "Not graded, through no fault of the program: " + visible_line(error.what(), 1000)};
}

/// Keeps a flood of output from filling memory and the results.
void shorten(Transcript& transcript) {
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
}

/// A case waits on those that it needs: blocked by a failure, and open while they are.
std::optional<Verdict> unmet_need(const Case& needing, const std::map<std::string, Verdict>& verdicts) {
  std::optional<Verdict> open;
  for (const auto& name : needing.needs) {
    const Verdict& needed = verdicts.at(name);
    if (needed.outcome == Outcome::fail || needed.outcome == Outcome::blocked) {
      return Verdict{.outcome = Outcome::blocked,
                     .reason = needed.reason,
                     .message = "This cannot be tried until '" + visible_line(name) + "' passes."};
    }
    if (needed.outcome != Outcome::pass)
      open = {.outcome = needed.outcome,
              .message = "This waits on '" + visible_line(name) + "', which is not decided."};
  }
  return open;
}

Verdict examine_safely(Examiner& examiner, const Case& examined, const Program& program) {
  try {
    Verdict verdict = examiner.examine(examined);
    shorten(verdict.transcript);
    return verdict;
  } catch (const ExecError& error) {
    if (program.language) return our_fault(error);
    return needs_review("The program cannot run on this machine (" + visible_line(error.what()) +
                        "). It may be made for another system.");
  } catch (const std::exception& error) {
    return our_fault(error);
  }
}

}  // namespace

Grader::Grader(Lab lab, const std::vector<fs::path>& private_paths)
    : lab_(std::move(lab)),
      intake_rules_{.wanted = lab_.submission, .excluded = paths_of(lab_)},
      policy_(policy_for(lab_, private_paths)),
      sandbox_(policy_),
      builder_(lab_.recipe) {}

Result Grader::empty_result() const { return {.lab_title = lab_.title, .protections = protections()}; }

SubmissionResult Grader::grade_one(const std::string& id, const std::function<Submission()>& read, Sandbox& sandbox) {
  SubmissionResult result{.id = id};
  const Built built = [&]() -> Built {
    try {
      Submission submission = read();
      result.notes = std::move(submission.notes);
      if (!submission.refusal.empty()) return needs_review("The submission was not opened. " + submission.refusal);
      return builder_.build(std::move(submission.files), sandbox, result.notes);
    } catch (const std::exception& error) {
      return our_fault(error);
    }
  }();
  const auto* program = std::get_if<Program>(&built);
  std::optional<Examiner> examiner;
  if (program != nullptr) {
    result.toolchain = program->toolchain;
    examiner.emplace(lab_, *program, sandbox, AsideAnswers{}, result.notes);
  }
  std::map<std::string, Verdict> verdicts;
  for (const Case& each : lab_.cases) {
    Verdict& verdict = verdicts[each.heading.name];
    if (!examiner) {
      verdict = std::get<Verdict>(built);
      if (each.kind == Case::Kind::build && verdict.outcome == Outcome::blocked) verdict.outcome = Outcome::fail;
    } else if (auto obstacle = unmet_need(each, verdicts)) {
      verdict = std::move(*obstacle);
    } else {
      verdict = examine_safely(*examiner, each, *program);
    }
    if (each.reported) result.cases.push_back({each.heading, each.arguments, verdict});
  }
  return result;
}

Result Grader::check(const fs::path& submission) {
  consult_reference(lab_, builder_, sandbox_);
  Result result = empty_result();
  result.submissions.push_back(
      grade_one(id_for(submission), [&] { return read_submission(submission, intake_rules_); }, sandbox_));
  return result;
}

Result Grader::grade(const std::vector<ClassEntry>& entries, std::size_t jobs,
                     const std::function<void(const SubmissionResult&)>& on_graded) {
  consult_reference(lab_, builder_, sandbox_);
  Result result = empty_result();
  result.submissions.resize(entries.size());
  std::atomic<std::size_t> next = 0;
  std::mutex reporting;
  const auto work = [&](Sandbox& sandbox) {
    for (std::size_t i = next++; i < entries.size(); i = next++) {
      result.submissions[i] = grade_one(entries[i].id, [&] { return read_entry(entries[i], intake_rules_); }, sandbox);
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
