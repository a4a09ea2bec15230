#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "base/system/embedded.hpp"
#include "base/text/words.hpp"
#include "reporting/evidence/faults.hpp"
#include "reporting/evidence/student_view.hpp"
#include "reporting/pages/html.hpp"
#include "reporting/pages/pages.hpp"
#include "reporting/terminal/feedback.hpp"
#include "reporting/terminal/style.hpp"

namespace viva {
namespace {

std::string points_html(std::optional<double> score, double points) {
  return fmt::format(R"(<span class="points">{}</span>)", fraction(score, points));
}

std::string case_heading(const CaseResult& result) {
  const Outcome outcome = result.verdict.outcome;
  const bool in_part = result.score() > 0 && result.score() < result.heading.points;
  return fmt::format(R"(<span class="badge {}">{}</span> <span class="name">{}{}{}</span> {})",
                     in_part ? "part" : name_of(outcome), in_part ? "± in part" : outcome_label(outcome),
                     html_text(result.heading.name), result.heading.extra_credit ? " <small>extra credit</small>" : "",
                     result.decision ? " <small>decided by your instructor</small>" : "",
                     points_html(result.score(), result.heading.points));
}

std::string headings_html(const std::vector<const CaseResult*>& cases) {
  std::string html;
  for (const CaseResult* each : cases) html += R"(<p class="line">)" + case_heading(*each) + "</p>";
  return html;
}

std::string table_html(const std::vector<std::array<std::string, 3>>& rows) {
  std::string html;
  for (const auto& row : rows) {
    const char* cell = html.empty() ? "th" : "td";
    html += "<tr>";
    for (const std::string& text : row) html += fmt::format("<{0}>{1}</{0}>", cell, html_text(text));
    html += "</tr>";
  }
  return html.empty() ? "" : R"(<table class="pattern">)" + html + "</table>";
}

std::string faults_html(const std::vector<CaseResult>& cases, Reader reader) {
  std::string html;
  for (const auto& group : faults_among(cases)) {
    const CaseResult* shown = group.front();
    html +=
        R"(<article class="card"><h3 class="line">)" + case_heading(*shown) + "</h3>" + evidence_html(*shown, reader);
    const OtherCases others = other_cases_of(group);
    if (!others.listed.empty())
      html += R"(<p class="faint">The same goes for:</p>)" + headings_html(others.listed) + table_html(others.table);
    if (!others.blocked.empty())
      html += "<details><summary>" + others.blocked_line + "</summary>" + headings_html(others.blocked) + "</details>";
    html += "</article>\n";
  }
  return html;
}

std::string passes_html(const std::vector<CaseResult>& cases) {
  std::string html;
  for (const CaseResult& result : cases) {
    if (result.verdict.outcome != Outcome::pass) continue;
    const std::string evidence = evidence_html(result);
    html += evidence.empty() ? R"(<p class="row line">)" + case_heading(result) + "</p>\n"
                             : R"(<details class="row"><summary class="line">)" + case_heading(result) + "</summary>" +
                                   evidence + "</details>\n";
  }
  return html;
}

std::string manual_html(const SubmissionResult& submission) {
  std::string html;
  for (const auto& [item, score] : submission.manual) {
    if (!score && submission.overridden) continue;
    html += fmt::format("<p class=\"row line\"><span class=\"name\">{}{}</span> {}</p>\n", html_text(item.name),
                        score ? "" : " <small>not marked yet</small>", points_html(score, item.points));
  }
  return html;
}

std::string total_html(const SubmissionResult& submission) {
  // The partner is not named: an id may be a student number.
  const char* origin = submission.differs_from_partner ? " <small>your own mark for the work with your partner</small>"
                       : !submission.same_as.empty()   ? " <small>shared with your partner</small>"
                       : submission.overridden         ? " <small>set by your instructor</small>"
                                                       : "";
  return fmt::format("<p class=\"total\">{} <strong>{}</strong>{}</p>\n",
                     submission.complete() ? "Score" : "Score so far",
                     fraction(submission.score(), submission.max_score()), origin);
}

std::string sum_html(const SubmissionResult& submission, bool is_held_back) {
  std::string html;
  for (const auto& [what, points] : terms_of_the_sum(submission, is_held_back))
    html += fmt::format("<p class=\"line\"><span class=\"name\">{}</span> <span class=\"points\">{}</span></p>\n", what,
                        points);
  if (html.empty()) return "";
  if (is_held_back) return R"(<div class="card">)" + html + "</div>";
  const bool is_raised = submission.points_earned() + submission.rubric_points() + submission.adjust.value_or(0) <
                         submission.late_penalty() - 1e-6;
  return fmt::format(R"(<div class="card sum">{}<p class="line"><span class="name">Score{}</span> {}</p></div>)", html,
                     is_raised ? ", which is never below 0" : "",
                     points_html(submission.score(), submission.max_score()));
}

std::string hidden_html(const HiddenCases& hidden) {
  if (hidden.points.empty()) return "";
  std::string html = R"(<p class="line"><span class="name">Cases that are not shown</span> <span class="points">)" +
                     hidden.points + "</span></p>";
  for (const std::string& decision : hidden.decisions) html += R"(<p class="message">)" + html_text(decision) + "</p>";
  return R"(<div class="row">)" + html + "</div>\n";
}

std::string instructors_words_html(const SubmissionResult& submission) {
  std::string html =
      submission.comment.empty() ? "" : R"(<p class="card message">)" + html_text(submission.comment) + "</p>";
  for (const auto& [text, places, points] : remarks_to_read(submission))
    html += fmt::format(
        "<p class=\"row line\"><span class=\"name message\">{} <small>{}</small></span> <span "
        "class=\"points\">{}</span></p>\n",
        html_text(text), html_text(places), points);
  return html;
}

std::string section(std::string_view title, std::string_view html) {
  return html.empty() ? "" : fmt::format("<section><h2>{}</h2>\n{}</section>\n", title, html);
}

}  // namespace

std::string feedback_page(const std::string& lab_title, const SubmissionResult& submission, bool past_due) {
  std::vector<CaseResult> shown;
  std::ranges::copy_if(submission.cases, std::back_inserter(shown),
                       [&](const CaseResult& result) { return result.heading.is_shown(past_due); });
  const std::string& student = submission.name.empty() ? submission.id : submission.name;
  std::string body = fmt::format("<main class=\"narrow\">\n<h1>{}</h1>\n<p class=\"faint\">Feedback for {}</p>\n",
                                 html_text(lab_title), html_text(student));
  const HiddenCases hidden = hidden_cases_of(submission, past_due);
  body += (hidden.are_to_come ? fmt::format("<p>{}</p>\n", total_is_held_back) : total_html(submission)) +
          sum_html(submission, hidden.are_to_come);
  std::erase_if(shown, [&](const CaseResult& result) { return is_moot(result, submission); });
  // The lines of a shared mark are those of the partner's files, while the sources are the student's own.
  const std::string sources = submission.same_as.empty()
                                  ? marked_sources_html(shown, submission.sources, submission.remarks)
                                  : marked_sources_html({}, submission.sources);
  const bool has_a_use_for_them = !faults_among(shown).empty() || !submission.remarks.empty() ||
                                  (!hidden.are_to_come && submission.count(Outcome::fail) > 0);
  body += section("From your instructor", instructors_words_html(submission)) + notes_html(submission) +
          section("To look at", faults_html(shown, Reader::has_viva)) +
          section("Your code", has_a_use_for_them ? sources : "") + section("Passed", passes_html(shown)) +
          section("Hidden cases", hidden_html(hidden)) + section("Marked by your instructor", manual_html(submission)) +
          "</main>\n";
  return html_document(lab_title + ": " + student, embedded("pages/common.css"), "'none'", body);
}

std::string served_feedback_html(const SubmissionResult& submission) {
  std::vector<CaseResult> shown = submission.cases;
  std::erase_if(shown, [&](const CaseResult& result) { return is_moot(result, submission); });
  return fmt::format(
      "{}<div class=\"beside\">\n<div>{}</div>\n{}</div>\n", total_html(submission) + notes_html(submission),
      section("To look at", faults_html(shown, Reader::has_a_link)) + section("Passed", passes_html(shown)) +
          section("Marked by your instructor", manual_html(submission)),
      section("Your code", marked_sources_html(shown, submission.sources)));
}

}  // namespace viva
