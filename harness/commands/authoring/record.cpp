#include <fmt/core.h>

#include <algorithm>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "commands/authoring/authoring.hpp"
#include "commands/authoring/lab_text.hpp"
#include "marking/examine/held_window.hpp"
#include "marking/examine/profile.hpp"
#include "marking/grading/grader.hpp"
#include "marking/judge/judge.hpp"
#include "marking/judge/reply_match.hpp"
#include "marking/prepare/prepare.hpp"
#include "reading/lab/lab_reader.hpp"
#include "reading/lab/script_reader.hpp"
#include "running/dialogue/play.hpp"
#include "running/dialogue/sandbox_runner.hpp"

namespace viva {
namespace {

bool fits_in_a_lab(const std::string& bytes) {
  return bytes.size() <= 2 * kilobyte && !first_invalid_byte(bytes) && bytes.find('\0') == std::string::npos;
}

class Recorder {
 public:
  explicit Recorder(const fs::path& file, const std::string& program = "")
      : file_(file),
        before_(read_file(file, largest_yaml_file)),
        unchanged_(before_, file, program),
        text_(unchanged_) {}

  void record(const std::string& name, const Author& author) {
    // Reading the lab with the case in it finds every fault, a name in use too, before the author starts typing.
    text_.append_recording(name, "...\n", Exited{});
    start_reference();
    Runner& runner = reference_->runner_for(lab_.cases.back());
    const Dialogue& added = lab_.cases.back().dialogues().front();
    Transcript transcript = converse(added, author, runner);
    if (lab_.recipe.repairs) transcript = as_typed_without_the_hold(std::move(transcript), lab_.vocabulary, runner);
    text_ = unchanged_;
    text_.append_recording(name, written(added, transcript), transcript.ending);
    save({{name, transcript}});
  }

  void record_streams(const std::string& name, const std::string& input) {
    text_.append_streams(name, {{"stdout", ""}}, Exited{});
    start_reference();
    const std::size_t line = lab_.cases.back().line;
    Streams added = std::get<Streams>(lab_.cases.back().kind);
    added.settings.run.input = std::make_shared<const Bytes>(Bytes{input});
    added.settings.end = {.kind = ExpectedEnd::Kind::any_status};
    const Transcript transcript = repeatable_output(lab_, line, added, reference_->runner_for(lab_.cases.back()));
    const std::string& output = transcript.turns.front().reply;
    const Json streams{{"stdin", fits_in_a_lab(input) ? Json(input) : as_new_file(name, ".in", input)},
                       {"stdout", fits_in_a_lab(output) ? Json(written_turn(output, added.settings.comparison.match))
                                                        : as_new_file(name, ".out", output)}};
    text_ = unchanged_;
    text_.append_streams(name, streams, transcript.ending);
    write();
  }

  std::string update(const std::string& only_name, const Style& style) {
    start_reference();
    std::map<std::string, Transcript> changed;
    std::string report;
    std::size_t replayed = 0;
    std::size_t refreshed_data = 0;
    for (const Case& each : lab_.cases) {
      const auto* dialogue = each.dialogues().size() == 1 ? each.dialogues().data() : nullptr;
      const auto* streams = each.as<Streams>();
      const bool is_recorded =
          streams != nullptr ? streams->settings.recorded : dialogue != nullptr && dialogue->recorded;
      if (only_name.empty() ? !is_recorded : each.heading.name != only_name) continue;
      if (each.needs.own_program)
        throw FileError(file_, each.line, "this case's player decides what to type, so there is nothing to record.");
      if (dialogue == nullptr && streams == nullptr)
        throw FileError(file_, each.line, "this case has no transcript or 'stdout', so there is nothing to record.");
      ++replayed;
      if (streams != nullptr) {
        Streams current = *streams;
        std::string changes = refresh_files(current.settings, play(reference_->runner_for(each), current));
        changes += refresh(each, current, style);
        if (!changes.empty()) report += style.bold(visible_line(each.heading.name)) + "\n" + changes + "\n";
        refreshed_data += changes.empty() ? 0U : 1U;
        continue;
      }
      const std::string old_text = text_.recording(each.heading.name);
      Dialogue current = *dialogue;
      const Finding played = try_the_reference(lab_, current, reference_->runner_for(each));
      const std::string new_files = refresh_files(current, played.transcript);
      const Finding finding = judge_script(current, played.transcript, blank_profile(lab_).phrasing);
      if (finding.is_pass()) {
        if (!new_files.empty()) report += style.bold(visible_line(each.heading.name)) + "\n" + new_files + "\n";
        refreshed_data += new_files.empty() ? 0U : 1U;
        continue;
      }
      const Transcript transcript = without_the_hold(finding.transcript, lab_.vocabulary);
      if (transcript.turns.size() < dialogue->script.size()) {
        throw FileError(
            file_, each.line,
            "the reference now ends before this case's last input, so nothing was changed. Record the case anew.");
      }
      text_.replace_recording(each.heading.name, written(*dialogue, transcript), transcript.ending);
      report += style.bold(visible_line(each.heading.name)) + "\n" +
                differences(old_text, text_.recording(each.heading.name), style) + new_files + "\n";
      changed[each.heading.name] = transcript;
    }
    if (replayed == 0) {
      throw FileError(file_, 0,
                      only_name.empty()
                          ? "no case is marked 'recorded: true'. Name one with --name."
                          : "the lab has no case of that name. " + suggestion(only_name, case_names(lab_.cases)));
    }
    const std::size_t refreshed = changed.size() + refreshed_data;
    if (refreshed > 0) save(changed);
    return report + "Refreshed " + std::to_string(refreshed) + " of " + counted(replayed, "case") + ".\n";
  }

 private:
  static std::string differences(const std::string& before, const std::string& after, const Style& style) {
    std::string text;
    for (const ChangedLine& line : changed_lines(before, after)) {
      text += (line.added ? style.good("  + " + visible(line.text)) : style.bad("  - " + visible(line.text))) + "\n";
    }
    return text.empty() ? "  It ends in another way.\n" : text;
  }

  Json as_new_file(const std::string& name, const std::string& extension, const std::string& content) {
    const std::string stem = "tests/" + Regex(R"([^\pL\pN]+)").replace_all(std::string(utf8_prefix(name, 60)), "-");
    std::string path = stem + extension;
    for (int number = 2; fs::exists(file_.parent_path() / path); ++number)
      path = fmt::format("{}-{}{}", stem, number, extension);
    data_files_[path] = content;
    return {{"file", path}};
  }

  /// Renews the files under `writes` that the reference now writes otherwise, and says which.
  std::string refresh_files(Dialogue& recorded, const Transcript& run) {
    std::string changes;
    for (const auto& [name, content] : judge_mishap(run, recorded.end) ? FileSet{} : run.files) {
      const auto* old = recorded.writes.contains(name) ? std::get_if<1>(&recorded.writes.at(name)) : nullptr;
      if (old == nullptr || !judge_file(*old, content, recorded.comparison)) continue;
      const std::string file = (*old)->file;
      changes += "  " + visible_line(file) + " is now what the reference writes to " + visible_line(name) + ".\n";
      recorded.expect_file(name, {data_files_[file] = content, file});
    }
    return changes;
  }

  /// Gives what changed, or "" where the reference still passes.
  std::string refresh(const Case& recorded, const Streams& streams, const Style& style) {
    if (streams.expected.empty() || judge_streams(streams, play(reference_->runner_for(recorded), streams)).is_pass())
      return "";
    const auto* text = std::get_if<Pattern>(&streams.expected.front());
    const auto* literal = std::get_if<std::shared_ptr<const Bytes>>(&streams.expected.front());
    if (streams.expected.size() > 1 || (text == nullptr && literal == nullptr))
      throw FileError(file_, recorded.line, "only a 'stdout' that is one text or one file can be refreshed.");
    const std::string output =
        repeatable_output(lab_, recorded.line, streams, reference_->runner_for(recorded)).turns.front().reply;
    if (text != nullptr) {
      text_.replace_stdout(recorded.heading.name, written_turn(output, streams.settings.comparison.match));
    } else {
      data_files_[(*literal)->file] = output;
    }
    const std::string before = text != nullptr ? to_string(*text) : (*literal)->content;
    if (fits_in_a_lab(before) && fits_in_a_lab(output)) return differences(before, output, style);
    return "  The output had " + counted(before.size(), "byte") + ", and now has " + std::to_string(output.size()) +
           ".\n";
  }

  void start_reference() {
    lab_ = parse_lab(text_.bytes(), file_);
    if (lab_.reference.empty()) throw FileError(file_, 0, "recording plays the lab's 'reference', and it has none.");
    sandbox_.emplace(policy_for(lab_, {}));
    reference_.emplace(lab_, builder_.emplace(lab_.recipe), *sandbox_);
  }

  static Transcript converse(const Dialogue& added, const Author& author, Runner& runner) {
    Transcript transcript{.run = added.run};
    add_turn(transcript, {}, runner.start(added.run));
    for (;;) {
      author.show(transcript.turns.back().reply);
      const auto line = is_waiting(transcript.ending) ? author.ask() : std::nullopt;
      if (!line) return transcript;
      add_turn(transcript, {.kind = Turn::Kind::line, .input = *line, .step = transcript.turns.size()},
               runner.type(line));
    }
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
      Dialogue dialogue = each.dialogues().front();
      refresh_files(dialogue, recording->second);
      const bool same_inputs =
          std::ranges::equal(dialogue.script, recording->second.turns, {}, &Step::input, &Turn::input);
      if (!same_inputs)
        throw FileError(file_, 0,
                        "nothing was recorded: a transcript cannot hold an input with '<<' in it or '<' at its start. "
                        "Write this case with 'steps'.");
      const Finding again = try_the_reference(lab_, dialogue, reference_->runner_for(each));
      if (!again.is_pass()) {
        throw FileError(
            file_, 0,
            "nothing was recorded: the reference does not repeat this dialogue. " + about_the_reference(again));
      }
    }
    write();
  }

  void write() const {
    if (read_file(file_, largest_yaml_file) != before_)
      throw FileError(file_, 0, "the file was changed meanwhile, so nothing was recorded.");
    for (const auto& [path, content] : data_files_) {
      const fs::path file = fs::weakly_canonical(fs::absolute(file_.parent_path() / path));
      fs::create_directories(file.parent_path());
      replace_file(file, content);
    }
    replace_file(fs::canonical(file_), text_.bytes());
  }

  fs::path file_;
  std::string before_;
  LabText unchanged_;
  LabText text_;
  /// To be written with it, by their paths from its folder.
  FileSet data_files_;
  Lab lab_;
  std::optional<Sandbox> sandbox_;
  std::optional<Builder> builder_;
  std::optional<Reference> reference_;
};

std::string as_case_name(const std::string& name) {
  if (trim(name).empty() || visible_line(name, name.size()) != name)
    throw std::runtime_error("a case's name is one line of plain text.");
  return std::string(trim(name));
}

}  // namespace

void record_case(const fs::path& lab_file, const std::string& name, const Author& author, const std::string& program) {
  Recorder(lab_file, program).record(as_case_name(name), author);
}

void record_streams(const fs::path& lab_file, const std::string& name, const std::string& input,
                    const std::string& program) {
  Recorder(lab_file, program).record_streams(as_case_name(name), input);
}

std::string update_recordings(const fs::path& lab_file, const std::string& only_name, const Style& style) {
  return Recorder(lab_file).update(only_name, style);
}

}  // namespace viva
