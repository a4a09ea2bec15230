#include "authoring/record.hpp"

#include <algorithm>

#include "authoring/lab_text.hpp"
#include "dialogue/sandbox_runner.hpp"
#include "examine/held_window.hpp"
#include "grading/grader.hpp"
#include "judge/endings.hpp"
#include "lab/lab_reader.hpp"
#include "prepare/prepare.hpp"
#include "text/control_codes.hpp"
#include "text/line_diff.hpp"
#include "text/strings.hpp"

namespace viva {
namespace {

class Recorder {
 public:
  explicit Recorder(const fs::path& file)
      : file_(file), before_(read_file(file, largest_yaml_file)), text_(before_, file) {}

  void record(const std::string& name, const Author& author) {
    // Reading the lab with the case in it finds every fault, a name in use too, before the author starts typing.
    text_.append_recording(name, "...\n", Exited{});
    start_reference();
    const Dialogue& added = std::get<Dialogue>(lab_.cases.back().kind);
    const Transcript transcript = less_its_hold(converse(added, author));
    text_ = LabText(before_, file_);
    text_.append_recording(name, written(added, transcript), transcript.ending);
    save({{name, transcript}});
  }

  std::string update(const std::string& only_name, const Style& style) {
    start_reference();
    std::map<std::string, Transcript> changed;
    std::string report;
    std::size_t replayed = 0;
    for (const Case& each : lab_.cases) {
      const auto* dialogue = each.as<Dialogue>();
      if (only_name.empty() ? dialogue == nullptr || !dialogue->recorded : each.heading.name != only_name) continue;
      ++replayed;
      const std::string old_text = text_.recording(each.heading.name);
      const Finding finding = try_the_reference(lab_, *dialogue, *runner_);
      if (finding.is_pass()) continue;
      const Transcript transcript = without_the_hold(finding.transcript, lab_.vocabulary);
      if (transcript.turns.size() < dialogue->script.size()) {
        throw FileError(
            file_, each.line,
            "the reference now ends before this case's last input, so nothing was changed. Record the case anew.");
      }
      text_.replace_recording(each.heading.name, written(*dialogue, transcript), transcript.ending);
      report += style.bold(visible_line(each.heading.name)) + "\n" +
                differences(old_text, text_.recording(each.heading.name), style) + "\n";
      changed[each.heading.name] = transcript;
    }
    if (replayed == 0) {
      throw FileError(file_, 0,
                      only_name.empty()
                          ? "no case is marked 'recorded: true'. Name one with --name."
                          : "the lab has no case of that name. " + suggestion(only_name, case_names(lab_.cases)));
    }
    if (!changed.empty()) save(changed);
    return report + "Refreshed " + std::to_string(changed.size()) + " of " + counted(replayed, "case") + ".\n";
  }

 private:
  static std::string differences(const std::string& before, const std::string& after, const Style& style) {
    std::string text;
    for (const ChangedLine& line : changed_lines(before, after)) {
      text += (line.added ? style.good("  + " + visible(line.text)) : style.bad("  - " + visible(line.text))) + "\n";
    }
    return text.empty() ? "  It ends in another way.\n" : text;
  }

  void start_reference() {
    lab_ = parse_lab(text_.bytes(), file_);
    if (lab_.reference.empty()) throw FileError(file_, 0, "recording plays the lab's 'reference', and it has none.");
    sandbox_.emplace(policy_for(lab_, {}));
    Builder builder(lab_.recipe);
    reference_ = build_reference(lab_, builder, *sandbox_);
    runner_.emplace(reference_, *sandbox_);
  }

  Transcript converse(const Dialogue& added, const Author& author) {
    Transcript transcript{.run = added.run, .turns = {Turn{}}};
    for (Progress progress = runner_->start(added.run);;) {
      author.show(progress.output);
      transcript.turns.back().reply = progress.output;
      transcript.ending = progress.ending;
      const auto line = is_waiting(progress.ending) ? author.ask() : std::nullopt;
      if (!line) return transcript;
      transcript.turns.push_back({.kind = Turn::Kind::line, .input = *line, .step = transcript.turns.size()});
      progress = runner_->type(line);
    }
  }

  /// Whether the author pressed Enter at a held window or stopped there, students are not to be held to it.
  Transcript less_its_hold(Transcript typed) {
    if (!lab_.recipe.repairs) return typed;
    Dialogue dialogue{.script = {Step{}}};
    for (const Turn& turn : typed.turns) {
      if (turn.kind == Turn::Kind::line)
        dialogue.script.push_back({.action = Send{turn.input}, .if_asked = turn.input.empty()});
    }
    return without_the_hold(past_a_held_window(dialogue, std::move(typed), lab_.vocabulary, *runner_), lab_.vocabulary);
  }

  std::string written(const Dialogue& recorded, const Transcript& transcript) const {
    if (auto mishap = judge_mishap(transcript)) {
      mishap->transcript = transcript;
      throw FileError(file_, lab_.reference_line,
                      "nothing was recorded, because the reference failed. " + about_the_reference(*mishap));
    }
    return written_transcript(transcript, recorded.comparison.match);
  }

  void save(const std::map<std::string, Transcript>& recordings) {
    for (const Case& each : parse_lab(text_.bytes(), file_).cases) {
      const auto recording = recordings.find(each.heading.name);
      if (recording == recordings.end()) continue;
      const Dialogue& dialogue = std::get<Dialogue>(each.kind);
      const bool same_inputs =
          std::ranges::equal(dialogue.script, recording->second.turns, {}, &Step::input, &Turn::input);
      if (!same_inputs)
        throw FileError(file_, 0,
                        "nothing was recorded: a transcript cannot hold an input with '<<' in it or '<' at its start. "
                        "Write this case with 'steps'.");
      const Finding again = try_the_reference(lab_, dialogue, *runner_);
      if (!again.is_pass()) {
        throw FileError(
            file_, 0,
            "nothing was recorded: the reference does not repeat this dialogue. " + about_the_reference(again));
      }
    }
    if (read_file(file_, largest_yaml_file) != before_)
      throw FileError(file_, 0, "the file was changed meanwhile, so nothing was recorded.");
    replace_file(fs::canonical(file_), text_.bytes());
  }

  fs::path file_;
  std::string before_;
  LabText text_;
  Lab lab_;
  std::optional<Sandbox> sandbox_;
  Program reference_;
  std::optional<SandboxRunner> runner_;
};

}  // namespace

void record_case(const fs::path& lab_file, const std::string& name, const Author& author) {
  if (trim(name).empty() || visible_line(name, name.size()) != name)
    throw std::runtime_error("a case's name is one line of plain text.");
  Recorder(lab_file).record(std::string(trim(name)), author);
}

std::string update_recordings(const fs::path& lab_file, const std::string& only_name, const Style& style) {
  return Recorder(lab_file).update(only_name, style);
}

}  // namespace viva
