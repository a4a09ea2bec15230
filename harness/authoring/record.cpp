#include "authoring/record.hpp"

#include <algorithm>

#include "authoring/lab_text.hpp"
#include "dialogue/play.hpp"
#include "examine/reference.hpp"
#include "grading/grader.hpp"
#include "judge/endings.hpp"
#include "judge/script_judge.hpp"
#include "lab/lab_reader.hpp"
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
    prepare();
    const Case& added = lab_.cases.back();
    const Transcript transcript = converse(added, author);
    text_ = LabText(before_, file_);
    text_.append_recording(name, written(added, transcript), transcript.ending);
    save({{name, transcript}});
  }

  std::string update(const std::string& only_name, const Style& style) {
    prepare();
    std::map<std::string, Transcript> changed;
    std::string report;
    std::size_t replayed = 0;
    for (const Case& each : lab_.cases) {
      if (only_name.empty() ? !each.recorded : each.heading.name != only_name) continue;
      ++replayed;
      const std::string old_text = text_.recording(each.heading.name);
      const Transcript transcript = play(*sandbox_, reference_.launch_for(each), each.script);
      if (outcome_of(judge_script(each, transcript)) == Outcome::pass) continue;
      if (transcript.turns.size() < each.script.size()) {
        throw FileError(
            file_, each.line,
            "the reference now ends before this case's last input, so nothing was changed. Record the case anew.");
      }
      text_.replace_recording(each.heading.name, written(each, transcript), transcript.ending);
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

  void prepare() {
    lab_ = parse_lab(text_.bytes(), file_);
    if (lab_.reference.empty()) throw FileError(file_, 0, "recording plays the lab's 'reference', and it has none.");
    sandbox_.emplace(policy_for(lab_, {}));
    Builder builder(lab_.recipe);
    reference_ = build_reference(lab_, builder, *sandbox_);
  }

  Transcript converse(const Case& added, const Author& author) {
    Transcript transcript{.turns = {Turn{}}};
    for (Progress progress = sandbox_->start(reference_.launch_for(added));;) {
      author.show(progress.output);
      transcript.turns.back().reply = progress.output;
      transcript.ending = progress.ending;
      const auto line = is_waiting(progress.ending) ? author.ask() : std::nullopt;
      if (!line) return transcript;
      transcript.turns.push_back({.kind = Turn::Kind::line, .input = *line, .move = transcript.turns.size()});
      progress = sandbox_->type(*line);
    }
  }

  std::string written(const Case& recorded, const Transcript& transcript) const {
    if (auto mishap = judge_mishap(transcript, {}, recorded.limits)) {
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
      const bool same_inputs = std::ranges::equal(each.script, recording->second.turns, {}, &Move::input, &Turn::input);
      if (!same_inputs)
        throw FileError(file_, 0,
                        "nothing was recorded: a transcript cannot hold an input with '<<' in it or '<' at its start. "
                        "Write this case with 'steps'.");
      const Finding again = judge_script(each, play(*sandbox_, reference_.launch_for(each), each.script));
      if (outcome_of(again) != Outcome::pass) {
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
