#include "grading/submission_grader.hpp"

#include "examine/examiner.hpp"
#include "intake/required_files.hpp"
#include "judge/source_judge.hpp"
#include "process/spawn.hpp"
#include "text/control_codes.hpp"
#include "text/utf8.hpp"

namespace viva {
namespace {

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
  transcript.files.clear();
}

class SubmissionGrader {
 public:
  SubmissionGrader(const Lab& lab, const SubmissionMarks& marks) : lab_(lab), marks_(marks) {}

  SubmissionResult grade(const std::function<Submission()>& read, Builder& builder, Sandbox& sandbox) {
    try {
      built_ = prepare(read(), builder, sandbox);
    } catch (const std::exception& error) {
      built_ = our_fault(error);
    }
    if (const auto* program = std::get_if<Program>(&built_)) {
      result_.toolchain = program->toolchain;
      result_.warnings = program->warnings;
      examiner_.emplace(lab_, *program, sandbox, marks_.asides, result_.notes);
    }
    for (const Case& each : lab_.cases) {
      const Verdict& verdict = verdicts_[each.heading.name] = safe_verdict_of(each);
      if (each.reported) result_.cases.push_back({heading_for(each, verdict), each.arguments, each.command, verdict});
    }
    for (const ManualItem& item : lab_.manual) {
      const auto marked = marks_.manual.find(item.name);
      result_.manual.push_back({item, marked == marks_.manual.end() ? std::nullopt : std::optional(marked->second)});
    }
    return std::move(result_);
  }

 private:
  static CaseHeading heading_for(const Case& graded, const Verdict& verdict) {
    CaseHeading heading = graded.heading;
    if (verdict.reason && graded.hints.contains(*verdict.reason)) heading.hint = graded.hints.at(*verdict.reason);
    return heading;
  }

  Built prepare(Submission submission, Builder& builder, Sandbox& sandbox) {
    if (!submission.refusal.empty()) return needs_review("The submission was not opened. " + submission.refusal);
    auto missing = place_required_files(submission, lab_.required);
    result_.notes = std::move(submission.notes);
    if (missing) return std::move(*missing);
    sources_ = own_sources(submission.files, lab_.recipe);
    return builder.build(std::move(submission.files), sandbox, result_.notes);
  }

  /// A case waits on those that it needs: blocked by a failure, and open while they are.
  std::optional<Verdict> unmet_need(const Case& needing) const {
    std::optional<Verdict> open;
    for (const auto& name : needing.needs) {
      const Verdict& needed = verdicts_.at(name);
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

  Verdict verdict_of(const Case& graded) {
    const auto* no_program = std::get_if<Verdict>(&built_);
    // Sources can be read although they do not build, but not while it is open which of them count.
    const bool can_be_read = graded.kind == Case::Kind::source && !sources_.empty() && no_program != nullptr &&
                             no_program->outcome == Outcome::blocked;
    if (no_program != nullptr && !can_be_read) {
      Verdict verdict = *no_program;
      if (graded.kind == Case::Kind::build && verdict.outcome == Outcome::blocked) verdict.outcome = Outcome::fail;
      return verdict;
    }
    if (auto obstacle = unmet_need(graded)) return *obstacle;
    if (graded.kind == Case::Kind::build) return {};
    if (graded.kind != Case::Kind::source) return examiner_->examine(graded);
    if (sources_.empty())
      return needs_review("There is no source code that Viva can read, so a person must judge this.");
    return judge_source(graded.source_rules, sources_, lab_.title);
  }

  Verdict safe_verdict_of(const Case& graded) {
    try {
      Verdict verdict = verdict_of(graded);
      shorten(verdict.transcript);
      return verdict;
    } catch (const ExecError& error) {
      if (std::get<Program>(built_).language) return our_fault(error);
      return needs_review("The program cannot run on this machine (" + visible_line(error.what()) +
                          "). It may be made for another system.");
    } catch (const std::exception& error) {
      return our_fault(error);
    }
  }

  const Lab& lab_;
  const SubmissionMarks& marks_;
  SubmissionResult result_;
  FileSet sources_;
  Built built_;
  std::optional<Examiner> examiner_;
  std::map<std::string, Verdict> verdicts_;
};

}  // namespace

SubmissionResult grade_submission(const Lab& lab, const std::function<Submission()>& read, const SubmissionMarks& marks,
                                  Builder& builder, Sandbox& sandbox) {
  return SubmissionGrader(lab, marks).grade(read, builder, sandbox);
}

}  // namespace viva
