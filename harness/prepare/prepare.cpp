#include "prepare/prepare.hpp"

#include <algorithm>

#include "dialogue/play.hpp"
#include "dialogue/sandbox_runner.hpp"
#include "examine/held_window.hpp"
#include "examine/profile.hpp"
#include "formats/digest.hpp"
#include "intake/repairs.hpp"
#include "intake/required_files.hpp"
#include "intake/submission_reader.hpp"
#include "judge/script_judge.hpp"
#include "judge/stream_judge.hpp"
#include "prepare/graph_file.hpp"
#include "prepare/players.hpp"
#include "prepare/walk.hpp"
#include "text/control_codes.hpp"
#include "text/strings.hpp"
#include "wording/findings.hpp"

namespace viva {
namespace {

Submission read_reference(const Lab& lab) {
  Submission reference = read_submission(lab.reference, {.excluded = own_files_of(lab)});
  if (lab.recipe.repairs) repair(reference, lab.recipe);
  if (const auto missing = place_required_files(reference, lab)) reference.refusal = word(*missing);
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
    if (lab_.reference.empty() || !digest_.empty()) return digest_;
    FileSet files = read_reference(lab_).files;
    files.insert(lab_.recipe.support.begin(), lab_.recipe.support.end());
    for (auto& [name, content] : files) content = replace_all(content, "\r\n", "\n");
    return digest_ = digest_of_files(files);
  }

  Runner& runner() {
    if (!runner_) runner_.emplace(program_.emplace(build_reference(lab_, builder_, sandbox_)), sandbox_);
    return *runner_;
  }

 private:
  const Lab& lab_;
  Builder& builder_;
  Sandbox& sandbox_;
  std::string digest_;
  std::optional<Program> program_;
  std::optional<SandboxRunner> runner_;
};

void take_graph(const Lab& lab, std::size_t line, Exploration& exploration, Reference& reference) {
  const std::string& digest = reference.digest();
  if (auto stored = stored_graph(exploration, digest)) {
    exploration.graph = std::move(*stored);
    return;
  }
  if (digest.empty()) {
    throw FileError(
        lab.file, line,
        "exploring takes the lab's 'reference', or a graph walked with these settings in " + exploration.file + ".");
  }
  try {
    exploration.graph = walk(exploration, lab.vocabulary, reference.runner());
  } catch (const std::invalid_argument& error) {
    throw FileError(lab.file, line, std::string("the reference cannot be explored: ") + error.what());
  }
  try {
    replace_file(exploration.file, graph_to_json(exploration, digest));
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): a read-only lab is walked on each run instead.
  }
}

void take_replies(const Lab& lab, std::size_t line, Dialogue& following, Runner& reference) {
  const auto require_pass = [&](const Finding& finding, const std::string& cause) {
    if (finding.is_pass()) return;
    throw FileError(lab.file, line,
                    cause + about_the_reference(finding) +
                        (reason_of(finding) == Reason::still_waiting ? " If that is meant, add 'end: waits'." : ""));
  };
  const Finding first = try_the_reference(lab, following, reference);
  require_pass(first, "the reference fails this case. ");
  const Transcript model = without_the_hold(first.transcript, lab.vocabulary);
  for (const Turn& turn : model.turns) following.script[turn.step].checks = {literal_pattern(turn.reply)};
  following.follows_reference = false;
  require_pass(try_the_reference(lab, following, reference),
               "the reference prints something else each time, so no program could match it. ");
}

void follow_the_reference(const Lab& lab, Case& following, Runner& reference) {
  if (auto* streams = std::get_if<Streams>(&following.kind))
    return streams->expect({repeatable_output(lab, following.line, *streams, reference).turns.front().reply});
  take_replies(lab, following.line, std::get<Dialogue>(following.kind), reference);
}

}  // namespace

std::vector<fs::path> own_files_of(const Lab& lab) {
  std::vector<fs::path> files{lab.file};
  for (const Case& each : lab.cases) {
    if (const auto* exploration = each.as<Exploration>()) files.emplace_back(exploration->file);
    for (const Bytes* data : each.as<Streams>() != nullptr ? each.as<Streams>()->data() : std::vector<const Bytes*>{}) {
      if (!data->file.empty()) files.push_back(fs::path(lab.file).parent_path() / data->file);
    }
    if (const auto* played = each.as<PlayerCase>())
      files.insert(files.end(), played->source.paths.begin(), played->source.paths.end());
  }
  files.insert(files.end(), lab.faulty.begin(), lab.faulty.end());
  return files;
}

Finding try_the_reference(const Lab& lab, const Dialogue& dialogue, Runner& reference) {
  const Profile profile = blank_profile(lab);
  return judge_script(dialogue, play_along(dialogue, profile, reference), profile.speech);
}

Transcript repeatable_output(const Lab& lab, std::size_t line, Streams streams, Runner& reference) {
  streams.expected.clear();
  streams.settings.run.limits.output = largest_stream;
  Finding first = judge_streams(streams, play(reference, streams));
  if (!first.is_pass()) throw FileError(lab.file, line, "the reference fails this case. " + about_the_reference(first));
  streams.expect({first.transcript.turns.front().reply});
  if (const Finding again = judge_streams(streams, play(reference, streams)); !again.is_pass()) {
    throw FileError(
        lab.file, line,
        "the reference prints something else each time, so no program could match it. " + about_the_reference(again));
  }
  return std::move(first.transcript);
}

std::string about_the_reference(const Finding& finding) {
  return word(finding, Subject::reference) + (finding.details.empty() ? "" : "\n" + visible(finding.details));
}

Program build_reference(const Lab& lab, Builder& builder, Sandbox& sandbox) {
  const Submission reference = read_reference(lab);
  Built built = builder.build(reference, sandbox).built;
  if (const auto* finding = std::get_if<Finding>(&built)) {
    throw FileError(lab.file, lab.reference_line, "the reference cannot be run. " + about_the_reference(*finding));
  }
  return std::get<Program>(std::move(built));
}

PreparedLab prepare(Lab lab, Builder& builder, Sandbox& sandbox) {
  build_players(lab, builder.shortcuts(), sandbox);
  Reference reference(lab, builder, sandbox);
  std::map<std::string, std::string> digests;
  for (Case& each : lab.cases) {
    if (each.rests_on_reference()) each.heading.digest = digest_of({each.heading.digest, reference.digest()});
    // A verdict also rests on those of the cases that it needs, which come before it.
    for (const auto& name : each.rests_on()) each.heading.digest = digest_of({each.heading.digest, digests.at(name)});
    digests[each.heading.name] = each.heading.digest;
    if (auto* exploration = std::get_if<Exploration>(&each.kind)) {
      take_graph(lab, each.line, *exploration, reference);
    } else if (each.rests_on_reference()) {
      follow_the_reference(lab, each, reference.runner());
    }
  }
  for (Case& telling : lab.telling_cases) {
    if (!telling.rests_on_reference()) continue;
    telling.heading.digest = digest_of({telling.heading.digest, reference.digest()});
    const auto same =
        std::ranges::find(lab.cases, telling.heading.name, [](const Case& each) { return each.heading.name; });
    if (same != lab.cases.end()) {
      telling.kind = same->kind;
    } else {
      follow_the_reference(lab, telling, reference.runner());
    }
  }
  return {std::move(lab)};
}

}  // namespace viva
