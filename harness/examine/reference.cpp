#include "examine/reference.hpp"

#include "dialogue/play.hpp"
#include "examine/graph_file.hpp"
#include "examine/walk.hpp"
#include "formats/digest.hpp"
#include "formats/packing.hpp"
#include "intake/repairs.hpp"
#include "intake/required_files.hpp"
#include "intake/submission_reader.hpp"
#include "judge/script_judge.hpp"
#include "text/control_codes.hpp"
#include "text/strings.hpp"

namespace viva {
namespace {

Submission read_reference(const Lab& lab) {
  Submission reference = read_submission(lab.reference, {.excluded = own_files_of(lab)});
  if (lab.recipe.repairs) repair(reference, lab.recipe);
  if (const auto missing = place_required_files(reference, lab.required)) reference.refusal = missing->message;
  if (!reference.refusal.empty())
    throw FileError(lab.file, lab.reference_line, "the reference cannot be read. " + reference.refusal);
  return reference;
}

/// The lab's reference, read and built only when asked for.
class Reference {
 public:
  Reference(const Lab& lab, Builder& builder, Sandbox& sandbox) : lab_(lab), builder_(builder), sandbox_(sandbox) {}

  /// "" for a lab without one. Line ends do not count, since checkouts change them.
  const std::string& digest() {
    if (!digest_.empty() || lab_.reference.empty()) return digest_;
    FileSet files = read_reference(lab_).files;
    files.insert(lab_.recipe.support.begin(), lab_.recipe.support.end());
    for (auto& [name, content] : files) content = replace_all(content, "\r\n", "\n");
    return digest_ = digest_of_files(files);
  }

  /// What its replies rest on besides its files and the case. The hour is one, since it may greet or print the date.
  const std::string& setting() {
    if (!setting_.empty()) return setting_;
    const auto hour = std::chrono::floor<std::chrono::hours>(std::chrono::system_clock::now()).time_since_epoch();
    return setting_ = digest_of({viva_stamp(), builder_.toolchain_for(read_reference(lab_).files, sandbox_),
                                 std::to_string(hour.count())});
  }

  const Program& program() {
    if (!program_) program_ = build_reference(lab_, builder_, sandbox_);
    return *program_;
  }

 private:
  const Lab& lab_;
  Builder& builder_;
  Sandbox& sandbox_;
  std::string digest_;
  std::string setting_;
  std::optional<Program> program_;
};

void take_graph(const Lab& lab, Case& exploring, Reference& reference, Sandbox& sandbox) {
  Exploration& exploration = exploring.exploration;
  const std::string& digest = reference.digest();
  if (auto stored = stored_graph(exploring, digest)) {
    exploration.graph = std::move(*stored);
    return;
  }
  if (digest.empty()) {
    throw FileError(
        lab.file, exploring.line,
        "exploring takes the lab's 'reference', or a graph walked with these settings in " + exploration.file + ".");
  }
  try {
    exploration.graph = walk(exploration, sandbox, reference.program().launch_for(exploring));
  } catch (const std::invalid_argument& error) {
    throw FileError(lab.file, exploring.line, std::string("the reference cannot be explored: ") + error.what());
  }
  try {
    replace_file(exploration.file, graph_to_json(exploring, digest));
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): a read-only lab is walked on each run instead.
  }
}

void expect_replies(Case& following, const std::vector<std::string>& replies) {
  for (std::size_t move = 0; move < replies.size(); ++move)
    following.script.at(move).expected = {literal_pattern(replies[move])};
  following.follows_reference = false;
}

/// The reply to each move.
std::vector<std::string> replies_to(const Lab& lab, Case following, const Program& reference, Sandbox& sandbox) {
  const Launch launch = reference.launch_for(following);
  const auto require_pass = [&](const Verdict& verdict, const std::string& cause) {
    if (verdict.outcome == Outcome::pass) return;
    throw FileError(lab.file, following.line,
                    cause + about_the_reference(verdict) +
                        (verdict.reason == Reason::still_waiting ? " If that is meant, add 'end: waits'." : ""));
  };
  const Verdict first =
      judge_script(following, play(sandbox, launch, following.script, {.keep_files = !following.writes.empty()}));
  require_pass(first, "the reference fails this case. ");
  std::vector<std::string> replies;
  replies.reserve(first.transcript.turns.size());
  for (const Turn& turn : first.transcript.turns) replies.push_back(turn.reply);
  expect_replies(following, replies);
  require_pass(
      judge_script(following, play(sandbox, launch, following.script, {.keep_files = !following.writes.empty()})),
      "the reference prints something else each time, so no program could match it. ");
  return replies;
}

void take_replies(const Lab& lab, Case& following, Reference& reference, Sandbox& sandbox, Cache* cache) {
  const std::string key = cache != nullptr ? digest_of({"replies", following.heading.digest, reference.setting()}) : "";
  const auto stored = cache != nullptr ? cache->get(key) : std::nullopt;
  const auto replies = stored ? unpacked(*stored) : replies_to(lab, following, reference.program(), sandbox);
  if (cache != nullptr && !stored) cache->put(key, packed(replies));
  expect_replies(following, replies);
}

}  // namespace

std::vector<fs::path> own_files_of(const Lab& lab) {
  std::vector<fs::path> files{lab.file};
  for (const Case& each : lab.cases) {
    if (each.kind == Case::Kind::exploration) files.emplace_back(each.exploration.file);
  }
  files.insert(files.end(), lab.faulty.begin(), lab.faulty.end());
  return files;
}

std::string about_the_reference(const Verdict& verdict) {
  return replace_all(replace_all(verdict.message, "Your program's", "Its"), "Your program", "It") +
         (verdict.details.empty() ? "" : "\n" + visible(verdict.details));
}

Program build_reference(const Lab& lab, Builder& builder, Sandbox& sandbox) {
  Submission reference = read_reference(lab);
  Built built = builder.build(std::move(reference.files), sandbox, reference.notes);
  if (const auto* verdict = std::get_if<Verdict>(&built)) {
    throw FileError(lab.file, lab.reference_line, "the reference cannot be run. " + about_the_reference(*verdict));
  }
  return std::get<Program>(std::move(built));
}

void consult_reference(Lab& lab, Builder& builder, Sandbox& sandbox, Cache* cache) {
  Reference reference(lab, builder, sandbox);
  std::map<std::string, std::string> digests;
  for (Case& each : lab.cases) {
    if (each.follows_reference || each.kind == Case::Kind::exploration)
      each.heading.digest = digest_of({each.heading.digest, reference.digest()});
    // A verdict also rests on those of the cases that it needs, which come before it.
    for (const auto& name : each.needs) each.heading.digest = digest_of({each.heading.digest, digests.at(name)});
    digests[each.heading.name] = each.heading.digest;
    if (each.follows_reference) take_replies(lab, each, reference, sandbox, cache);
    if (each.kind == Case::Kind::exploration) take_graph(lab, each, reference, sandbox);
  }
}

}  // namespace viva
