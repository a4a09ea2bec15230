#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>

#include "base/system/files.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "code/languages/diagnostics.hpp"
#include "reporting/ci/ci_reports.hpp"
#include "reporting/evidence/faults.hpp"
#include "reporting/terminal/feedback.hpp"

namespace viva {
namespace {

std::string command_text(std::string_view text) { return replace_all(replace_all(text, "%", "%25"), "\n", "%0A"); }

std::string command_property(std::string_view text) {
  return replace_all(replace_all(command_text(visible_line(text, 1000)), ":", "%3A"), ",", "%2C");
}

class Annotations {
 public:
  Annotations(const SubmissionResult& submission, const std::string& folder)
      : origins_(submission.origins), folder_(folder) {}

  void add(const std::string& level, const std::string& title, std::string_view text, const std::string& place = "") {
    // GitHub drops a step's later ones.
    constexpr int most_of_a_level = 10;
    if (++counts_[level] > most_of_a_level) return;
    commands_ += fmt::format("::{} {}title={}::{}\n", level, place, command_property(title),
                             command_text(visible(trim_end(text))));
  }

  /// Puts the errors, or else the warnings, on their lines of the student's own files.
  void add_from_compiler(const std::string& output, bool errors) {
    for (const Diagnostic& each : diagnostics_in(output)) {
      const std::string place = place_at(each.file, each.line);
      if (each.is_error != errors || place.empty()) continue;
      add(errors ? "error" : "warning", errors ? "Does not compile" : "Compiler warning", each.message,
          place + (each.column > 0 ? fmt::format("col={},", each.column) : ""));
    }
  }

  /// As `add` takes it; "" for a file that is not the student's.
  std::string place_at(const std::string& file, std::size_t line) const {
    const auto origin = origin_of(file);
    if (!origin) return "";
    return fmt::format("file={},line={},", command_property((fs::path(folder_) / *origin).lexically_normal().string()),
                       line);
  }

  const std::string& commands() const { return commands_; }

 private:
  /// A Makefile may compile from within a folder, so the end of a path is enough where only one file has it.
  std::optional<std::string> origin_of(const std::string& printed) const {
    const std::string name = fs::path(printed).lexically_normal();
    if (origins_.contains(name)) return origins_.at(name);
    const auto ends_so = [&](const auto& each) { return each.first.ends_with("/" + name); };
    if (std::ranges::count_if(origins_, ends_so) != 1) return std::nullopt;
    return std::ranges::find_if(origins_, ends_so)->second;
  }

  const std::map<std::string, std::string>& origins_;
  const std::string& folder_;
  std::map<std::string, int> counts_;
  std::string commands_;
};

std::string markdown_text(std::string_view text) {
  static const Regex punctuation("([[:punct:]])");
  return punctuation.replace_all(visible_line(text), R"(\\\1)");
}

std::string markdown_block(std::string_view text) {
  std::string fence = "```";
  while (contains(text, fence)) fence += fence;
  return fmt::format("{0}text\n{1}\n{0}\n\n", fence, trim_end(text));
}

std::string markdown_table(const SubmissionResult& submission) {
  std::string table = "| Case | Result | Points |\n|---|---|--:|\n";
  for (const CaseResult& result : submission.cases) {
    table += fmt::format("| {}{} | {} | {} |\n", markdown_text(result.heading.name),
                         result.heading.extra_credit ? " (extra credit)" : "", outcome_label(result.verdict.outcome),
                         fraction(result.score(), result.heading.points));
  }
  for (const auto& [item, score] : submission.manual)
    table += fmt::format("| {} | ○ your instructor marks this | {} |\n", markdown_text(item.name),
                         fraction(score, item.points));
  return table + "\n";
}

}  // namespace

std::string github_log(const std::string& lab_title, const SubmissionResult& submission, const std::string& folder,
                       const std::string& secret) {
  Annotations annotations(submission, folder);
  for (const auto& fault : faults_among(submission.cases)) {
    const CaseResult& shown = *fault.front();
    const Outcome outcome = shown.verdict.outcome;
    if (shown.verdict.reason == Reason::build_failed) annotations.add_from_compiler(shown.verdict.details, true);
    const bool only_extra =
        std::ranges::all_of(fault, [](const CaseResult* each) { return each->heading.extra_credit; });
    const char* level = outcome == Outcome::review                ? "warning"
                        : only_extra && outcome != Outcome::error ? "notice"
                                                                  : "error";
    const std::string others = fault.size() > 1 ? fmt::format(" (and {} more)", fault.size() - 1) : "";
    // A failed build has its lines from the compiler already.
    const Place* where = shown.verdict.reason == Reason::build_failed ? nullptr : shown.verdict.where();
    annotations.add(level, (outcome == Outcome::review ? "Needs review: " : "") + shown.heading.name + others,
                    explanation(shown), where != nullptr ? annotations.place_at(where->file, where->line) : "");
  }
  annotations.add_from_compiler(submission.warnings, false);
  annotations.add("notice", lab_title, score_line(submission));
  return fmt::format("::stop-commands::{0}\n{1}::{0}::\n{2}", secret, feedback_text(lab_title, submission, Style()),
                     annotations.commands());
}

std::string github_summary(const std::string& lab_title, const SubmissionResult& submission, std::size_t room) {
  std::vector<std::string> parts{
      fmt::format("## {}\n\n**{}**\n\n", markdown_text(lab_title), trim(score_line(submission)))};
  for (const auto& fault : faults_among(submission.cases)) {
    std::vector<std::string> others;
    for (std::size_t i = 1; i < fault.size(); ++i) others.push_back(markdown_text(fault[i]->heading.name));
    parts.push_back(fmt::format("### {}: {}\n\n", outcome_label(fault.front()->verdict.outcome),
                                markdown_text(fault.front()->heading.name)) +
                    markdown_block(explanation(*fault.front())) +
                    (others.empty() ? "" : "The same goes for: " + join(others, "; ") + ".\n\n"));
  }
  if (const std::string remarks = notes_and_advice(submission); !remarks.empty())
    parts.push_back(markdown_block(remarks));
  parts.push_back(markdown_table(submission));
  constexpr std::string_view cut = "There is no room here for the rest. It is in the step's log.\n";
  std::string summary;
  for (const std::string& part : parts) {
    if (summary.size() + part.size() + cut.size() > room) return summary.append(room < cut.size() ? "" : cut);
    summary += part;
  }
  return summary;
}

}  // namespace viva
