#include "examine/reference.hpp"

#include "dialogue/play.hpp"
#include "examine/graph_file.hpp"
#include "examine/walk.hpp"
#include "formats/digest.hpp"
#include "intake/submission_reader.hpp"
#include "judge/script_judge.hpp"
#include "text/control_codes.hpp"
#include "text/strings.hpp"

namespace viva {
namespace {

std::string about_the_reference(const Verdict& verdict) {
  return replace_all(verdict.message, "Your program", "It") +
         (verdict.details.empty() ? "" : "\n" + visible(verdict.details));
}

/// The lab's reference, read and built only when asked for.
class Reference {
 public:
  Reference(const Lab& lab, Builder& builder, Sandbox& sandbox) : lab_(lab), builder_(builder), sandbox_(sandbox) {}

  /// "" for a lab without one. Line ends do not count, since checkouts change them.
  std::string digest() const {
    if (lab_.reference.empty()) return "";
    FileSet files = read().files;
    files.insert(lab_.recipe.support.begin(), lab_.recipe.support.end());
    for (auto& [name, content] : files) content = replace_all(content, "\r\n", "\n");
    return digest_of_files(files);
  }

  const Program& program() {
    if (program_) return *program_;
    Submission reference = read();
    Built built = builder_.build(std::move(reference.files), sandbox_, reference.notes);
    if (const auto* verdict = std::get_if<Verdict>(&built)) {
      throw FileError(lab_.file, lab_.reference_line, "the reference cannot be run. " + about_the_reference(*verdict));
    }
    return program_.emplace(std::get<Program>(std::move(built)));
  }

 private:
  Submission read() const {
    Submission reference = read_submission(lab_.reference, {});
    if (!reference.refusal.empty())
      throw FileError(lab_.file, lab_.reference_line, "the reference cannot be read. " + reference.refusal);
    return reference;
  }

  const Lab& lab_;
  Builder& builder_;
  Sandbox& sandbox_;
  std::optional<Program> program_;
};

void take_graph(const Lab& lab, Case& exploring, Reference& reference, Sandbox& sandbox) {
  Exploration& exploration = exploring.exploration;
  const std::string digest = reference.digest();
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
    exploration.graph =
        walk(exploration, sandbox, reference.program().launch_with(exploring.arguments, exploring.limits));
  } catch (const std::invalid_argument& error) {
    throw FileError(lab.file, exploring.line, std::string("the reference cannot be explored: ") + error.what());
  }
  try {
    replace_file(exploration.file, graph_to_json(exploring, digest));
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): a read-only lab is walked on each run instead.
  }
}

void take_replies(const Lab& lab, Case& following, const Program& reference, Sandbox& sandbox) {
  const Launch launch = reference.launch_with(following.arguments, following.limits);
  const auto require_pass = [&](const Verdict& verdict, const std::string& cause) {
    if (verdict.outcome == Outcome::pass) return;
    throw FileError(lab.file, following.line,
                    cause + about_the_reference(verdict) +
                        (verdict.reason == Reason::still_waiting ? " If that is meant, add 'end: waits'." : ""));
  };
  const Verdict first = judge_script(following, play(sandbox, launch, following.script));
  require_pass(first, "the reference fails this case. ");
  for (const Turn& turn : first.transcript.turns) following.script[turn.move].expected = {literal_pattern(turn.reply)};
  following.follows_reference = false;
  require_pass(judge_script(following, play(sandbox, launch, following.script)),
               "the reference prints something else each time, so no program could match it. ");
}

}  // namespace

void consult_reference(Lab& lab, Builder& builder, Sandbox& sandbox) {
  Reference reference(lab, builder, sandbox);
  for (Case& each : lab.cases) {
    if (each.follows_reference) take_replies(lab, each, reference.program(), sandbox);
    if (each.kind == Case::Kind::exploration) take_graph(lab, each, reference, sandbox);
  }
}

}  // namespace viva
