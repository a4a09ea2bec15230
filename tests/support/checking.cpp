#include "support/checking.hpp"

#include "base/text/strings.hpp"
#include "marking/grading/grader.hpp"
#include "reading/lab/lab_reader.hpp"
#include "support/folder.hpp"

namespace viva {

std::ostream& operator<<(std::ostream& out, Outcome outcome) { return out << name_of(outcome); }
std::ostream& operator<<(std::ostream& out, Reason reason) { return out << name_of(reason); }

}  // namespace viva

namespace viva::test {

SubmissionResult check(const std::string& lab, const FileSet& submission, const FileSet& beside_the_lab) {
  const Folder lab_folder(beside_the_lab);
  const Folder work(submission);
  Grader grader(load_lab(lab_folder.write("lab.yaml", "viva: 1\n" + lab)), {});
  return grader.check(work.path()).submissions.at(0);
}

Verdict check_case(const std::string& keys, const FileSet& submission) {
  return check("cases:\n- name: only\n  " + replace_all(trim(keys), "\n", "\n  ") + "\n", submission)
      .cases.at(0)
      .verdict;
}

std::string brief(const Verdict& verdict) {
  return name_of(verdict.outcome) + (verdict.reason ? " " + name_of(*verdict.reason) : "");
}

std::string marks_in(const Result& result) {
  std::string lines;
  for (const SubmissionResult& submission : result.submissions) {
    for (const CaseResult& each : submission.cases) {
      lines += submission.id + ", " + each.heading.name + ": " + brief(each.verdict) + " " +
               std::to_string(each.score().value_or(-1));
      for (const Turn& turn : each.score() ? each.verdict.transcript.turns : std::vector<Turn>{})
        lines += " " + turn.input;
      lines += "\n";
    }
  }
  return lines;
}

}  // namespace viva::test
