#include "grading/result_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <utility>

#include "formats/digest.hpp"
#include "grading/result_json.hpp"
#include "text/regex.hpp"
#include "text/words.hpp"

namespace viva {
namespace {

constexpr const char* store_name = ".store";
constexpr std::uint64_t largest_result = 16 * gigabyte;

bool has_instructors_marks(const SubmissionResult& submission) {
  return submission.overridden || !submission.comment.empty() || !submission.same_as.empty() ||
         std::ranges::any_of(submission.cases, [](const CaseResult& each) { return each.decision.has_value(); }) ||
         std::ranges::any_of(submission.manual, [](const ManualResult& each) { return each.score.has_value(); });
}

/// A fault is known by its last question and reply.
SubmissionResult outline_of(SubmissionResult submission) {
  submission.sources.clear();
  submission.origins.clear();
  for (CaseResult& each : submission.cases) {
    Verdict& verdict = each.verdict;
    const std::vector<Turn> turns = std::exchange(verdict.transcript.turns, {});
    if (turns.empty()) continue;
    verdict.transcript.turns.resize(verdict.outcome == Outcome::pass ? 1 : verdict.turn + 1);
    if (verdict.outcome != Outcome::pass && verdict.turn > 0)
      verdict.transcript.turns[verdict.turn - 1] = turns[verdict.turn - 1];
  }
  return submission;
}

/// A run that kept every verdict can still have new points, hints or names for them.
bool is_stored_as(const SubmissionResult& found, const SubmissionResult& earlier) {
  const auto same_heading = [](const CaseResult& one, const CaseResult& other) {
    CaseHeading heading = one.heading;
    // The hint of a case that passed is not stored.
    if (one.verdict.outcome == Outcome::pass) heading.hint.clear();
    return heading == other.heading;
  };
  return found.reused && found.name == earlier.name && std::ranges::equal(found.cases, earlier.cases, same_heading) &&
         std::ranges::equal(found.manual, earlier.manual, {}, &ManualResult::item, &ManualResult::item);
}

}  // namespace

std::string mark_of(const SubmissionResult& submission) {
  return submission.complete() ? format_number(submission.score()) + "/" + format_number(submission.max_score())
                               : "open";
}

ResultFolder::ResultFolder(fs::path path) : path_(std::move(path)) {
  std::error_code error;
  fs::create_directories(path_ / store_name, error);
  if (error) throw FileError(path_, 0, "cannot make the folder for the results: " + error.message() + ".");
  checked(::access(path_.c_str(), W_OK), "write to " + path_.string());
  lock_ = Descriptor(checked(::open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), "open " + path_.string()));
  if (::flock(lock_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw FileError(path_, 0, "another viva is writing its results there. Wait for it, or choose another folder.");
  }
  const fs::path finished = path_ / "results.json";
  if (!fs::exists(finished)) return;
  for_each_result_in(finished, [&](const SubmissionResult& submission) {
    earlier_marks_[submission.id] = mark_of(submission);
    had_instructors_marks_ |= has_instructors_marks(submission);
  });
}

fs::path ResultFolder::stored_path(const std::string& id) const {
  return path_ / store_name / (digest_of({id}).substr(0, 32) + ".json");
}

std::optional<SubmissionResult> ResultFolder::recall(const std::string& id) const {
  try {
    return result_from_json(read_file(stored_path(id), largest_result), stored_path(id)).submissions.at(0);
  } catch (const std::exception&) {
    // Missing or damaged, it only costs grading the submission again.
    return std::nullopt;
  }
}

SubmissionResult ResultFolder::keep(SubmissionResult found, std::optional<SubmissionResult> earlier) const {
  if (const CaseResult* error = found.first(Outcome::error);
      error != nullptr && earlier && earlier->count(Outcome::error) == 0) {
    earlier->kept_after_error = error->verdict.message;
    return outline_of(std::move(*earlier));
  }
  if (!earlier || !is_stored_as(found, *earlier))
    replace_file(stored_path(found.id), result_to_json({.submissions = {found}}, ResultDetail::all));
  return outline_of(std::move(found));
}

SubmissionResult ResultFolder::filled_in(SubmissionResult outline) const {
  const std::string& graded = outline.same_as.empty() ? outline.id : outline.same_as;
  auto stored = recall(graded);
  if (!stored || stored->cases.size() != outline.cases.size())
    throw FileError(stored_path(graded), 0, "this was changed or removed during the run. Run the command again.");
  for (std::size_t i = 0; i < outline.cases.size(); ++i)
    outline.cases[i].verdict.transcript = std::move(stored->cases[i].verdict.transcript);
  // A partner shares the mark, but has sources of their own if they handed any in.
  if (!outline.same_as.empty()) stored = outline.fingerprint.empty() ? std::nullopt : recall(outline.id);
  if (stored) outline.sources = std::move(stored->sources);
  return outline;
}

void ResultFolder::withdraw_shard() const { fs::remove(path_ / shard_file); }

void ResultFolder::date_marks(Marks& marks, const Result& result) const {
  const fs::path file = path_ / store_name / "decisions";
  // Each line is the digest of a decision, and a fingerprint.
  const std::string before = fs::exists(file) ? read_file(file, largest_result) : "";
  std::string now;
  for (const SubmissionResult& submission : result.submissions) {
    const auto own = marks.find(submission.id);
    if (own == marks.end() || !own->second.fingerprint.empty()) continue;
    std::vector<std::string> decided;
    for (const auto* points : {&own->second.cases, &own->second.manual}) {
      for (const auto& [name, score] : *points) decided.insert(decided.end(), {name, format_number(score)});
    }
    if (own->second.score) decided.push_back(format_number(*own->second.score));
    if (decided.empty()) continue;
    const std::string key = digest_of({submission.id, digest_of(decided)}) + " ";
    const std::size_t at = before.find(key);
    own->second.fingerprint = at == std::string::npos
                                  ? submission.fingerprint
                                  : before.substr(at + key.size(), before.find('\n', at) - at - key.size());
    now += key + own->second.fingerprint + "\n";
  }
  if (now != before) replace_file(file, now);
}

void ResultFolder::write(const std::string& name, std::string_view content) {
  const fs::path file = path_ / name;
  written_.insert(file);
  std::error_code missing;
  if (fs::file_size(file, missing) == content.size() && read_file(file, largest_result) == content) return;
  fs::create_directories(file.parent_path());
  replace_file(file, content);
}

void ResultFolder::remove_outdated() const {
  // Only what Viva itself names so: the instructor may keep files of their own here.
  const Regex ours(R"(feedback/.*\.html|pages/.*\.(js|css)|upload/(grades\.csv|feedback\.zip)|(.*/)?\.\d+\.draft)");
  for (const char* folder : {"", store_name, "feedback", "pages", "upload"}) {
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(path_ / folder, missing)) {
      if (!written_.contains(entry.path()) && ours.matches((fs::path(folder) / entry.path().filename()).string()))
        fs::remove(entry.path());
    }
  }
}

}  // namespace viva
