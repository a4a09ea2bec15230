#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/formats/yaml_writer.hpp"
#include "base/system/time_zone.hpp"
#include "base/text/strings.hpp"
#include "commands/authoring/pack.hpp"
#include "marking/grading/grader.hpp"
#include "marking/prepare/packing.hpp"
#include "marking/prepare/prepare.hpp"
#include "reading/lab/lab_reader.hpp"
#include "reading/lab/written_case.hpp"

namespace viva {
namespace {

FileSet own_support_of(const Case& each) { return each.run() != nullptr ? each.run()->support_files() : FileSet{}; }

class LabPacker {
 public:
  LabPacker(const fs::path& file, bool with_hidden_cases)
      : source_(read_file(file, largest_yaml_file)),
        lab_(parse_lab(source_, file)),
        root_(editable_copy(parse_yaml(source_, file))),
        is_for_students_(!with_hidden_cases) {
    if (!with_hidden_cases) leave_out_hidden_cases();
  }

  PackedLab pack() {
    require_no_secret_in_support();
    if (is_for_students_) packing_.secrets = secrets();
    Sandbox sandbox(policy_for(lab_, {}));
    Builder builder(lab_.recipe);
    if (needs_its_reference(lab_, builder, sandbox)) lab_ = prepare(lab_, builder, sandbox);
    leave_out_hidden_support();
    add_support(lab_.recipe.support, root_);
    if (hides_cases_ && root_.contains("support")) {
      packed_.remarks.push_back("Students can read the support files " + some_of(paths_in(lab_.recipe.support)) +
                                ". Make sure that they give nothing away.");
    }
    if (root_.contains("learn-names")) add_support(lab_.names_dialogue->run.support_files(), root_["learn-names"]);
    for (std::size_t i = 0; i < lab_.cases.size(); ++i) add_support(own_support_of(lab_.cases[i]), root_["cases"][i]);
    for (std::size_t i = 0; i < lab_.cases.size(); ++i) fill_in(lab_.cases[i], root_["cases"][i]);
    if (is_for_students_ &&
        std::ranges::any_of(lab_.cases, [](const Case& each) { return each.needs.own_program != nullptr; }))
      packed_.remarks.emplace_back(
          "Students can read the players of these cases. Make sure that they give nothing away.");
    // Only `grade` counts days, and a student's machine may know no zones.
    if (root_.contains("zone") && lab_.due) root_["due"] = utc_text(std::chrono::system_clock::to_time_t(*lab_.due));
    for (const char* key : {"reference", "faulty", "zone", "rubric"}) root_.erase(key);
    if (!root_.contains("title")) root_["title"] = lab_.title;
    add_lab_file();
    packed_.lab = std::move(lab_);
    return std::move(packed_);
  }

 private:
  void leave_out_hidden_cases() {
    const bool past_due = is_past_due(lab_, std::chrono::system_clock::now());
    hidden_support_ = support_of_hidden_cases(lab_, past_due);
    keep_names_dialogue(past_due);
    Json shown = Json::array();
    std::size_t released = 0;
    for (std::size_t i = 0; i < lab_.cases.size(); ++i) {
      const CaseHeading& each = lab_.cases[i].heading;
      Json& written = root_["cases"][i];
      written.erase("visible");
      released += each.visible == Visibility::after_due && past_due ? 1 : 0;
      if (each.is_shown(past_due)) {
        shown.push_back(written);
        continue;
      }
      hides_cases_ = true;
      const Needs& needs = lab_.cases[i].needs;
      secret_files_ = secret_files_ + needs.secret_files;
      if (needs.own_program) hidden_players_.push_back(*needs.own_program);
    }
    if (shown.empty()) throw FileError(lab_.file, 0, "every case is hidden, so there is nothing to pack for students.");
    if (shown.size() < lab_.cases.size())
      packed_.remarks.push_back("Left out " + counted(lab_.cases.size() - shown.size(), "hidden case") + ".");
    if (released > 0)
      packed_.remarks.push_back("The lab's due time has passed, so the pack HOLDS " +
                                counted(released, "after-due case") + ".");
    root_["cases"] = std::move(shown);
    std::erase_if(lab_.cases, [&](const Case& each) { return !each.heading.is_shown(past_due); });
  }

  /// Other cases' verdicts rest on the names that the first `take-turns` case teaches, also where that is hidden.
  void keep_names_dialogue(bool past_due) {
    const auto teacher = std::ranges::find_if(
        lab_.cases, [](const Case& each) { return std::ranges::any_of(each.dialogues(), takes_turns); });
    if (root_.contains("learn-names") || lab_.warm_ups.empty() || teacher == lab_.cases.end() ||
        teacher->heading.is_shown(past_due))
      return;
    const Json written = root_["cases"][static_cast<std::size_t>(teacher - lab_.cases.begin())];
    const auto number = static_cast<std::size_t>(std::ranges::find_if(teacher->dialogues(), takes_turns) -
                                                 teacher->dialogues().begin());
    root_["learn-names"]["steps"] = written.contains("dialogues") ? written["dialogues"][number] : written["steps"];
    for (const char* key : {"run", "args", "limits", "seed", "clock"}) {
      if (written.contains(key)) root_["learn-names"][key] = written[key];
    }
    lab_.names_dialogue->run.support.reset();
    packed_.remarks.emplace_back(
        "The pack HOLDS the steps of one hidden case, since programs' own names are learnt from it. To keep them "
        "hidden, give the lab a 'learn-names' dialogue of its own.");
  }

  /// Whether the reference passes without these support files. It may open one that no case that is shown names.
  bool can_do_without(const std::vector<std::string>& files) const {
    if (lab_.reference.empty()) return true;
    Lab without = lab_;
    without.submission.clear();
    for (const std::string& file : files) without.recipe.support.erase(file);
    const SubmissionResult result = Grader(std::move(without), {}).check(lab_.reference).submissions.at(0);
    return result.count(Outcome::pass) == result.cases.size();
  }

  void leave_out_hidden_support() {
    if (hidden_support_.empty()) return;
    std::vector<std::string> needless = hidden_support_;
    if (!can_do_without(needless))
      std::erase_if(needless, [&](const std::string& file) { return !can_do_without({file}); });
    for (const std::string& file : needless) lab_.recipe.support.erase(file);
    if (!needless.empty())
      packed_.remarks.push_back("Left out " + some_of(needless) + ", which only hidden cases name.");
  }

  /// The contents that no pack may hold, and what each is.
  std::map<std::string, std::string> secrets() const {
    std::map<std::string, std::string> found{{source_, "part of the lab itself"}};
    for (const std::string& file : secret_files_) {
      if (fs::exists(file)) found[read_file(file, 64 * megabyte)] = "part of the lab itself";
    }
    std::vector<std::string> solutions = lab_.faulty;
    if (!lab_.reference.empty()) solutions.push_back(lab_.reference);
    for (const std::string& solution : solutions) {
      for (const auto& [name, content] : fs::exists(solution) ? read_submission(solution, {}).files : FileSet{}) {
        // A solution may have its own copy of a file that every submission is given.
        const bool is_given = fs::is_directory(solution) && lab_.recipe.support.contains(name);
        if (is_source(name) && !is_given && !trim(content).empty()) found[content] = "part of a solution";
      }
    }
    return found;
  }

  void require_no_secret_in_support() const {
    const auto found = secrets();
    const auto require = [&](const FileSet& support) {
      for (const PlayerSource& player : hidden_players_) {
        if (gives_away(support, player))
          throw FileError(lab_.file, player.line, "'support' holds this hidden case's player. Nothing was packed.");
      }
      for (const auto& [path, content] : support) {
        if (found.contains(content))
          throw FileError(lab_.file, 0,
                          "'support' holds " + path + ", which is " + found.at(content) + ". Nothing was packed.");
      }
    };
    require(lab_.recipe.support);
    for (const Case& each : lab_.cases) require(own_support_of(each));
    if (lab_.names_dialogue) require(lab_.names_dialogue->run.support_files());
  }

  /// Lists the files under `owner`'s support, each by its place in the pack.
  void add_support(const FileSet& support, Json& owner) {
    owner.erase("support");
    for (const auto& [path, content] : support) {
      const std::string place = packing_.add_version(path, content);
      owner["support"].push_back(place == path ? Json(path) : Json{{"file", place}, {"as", path}});
    }
  }

  void fill_in(const Case& each, Json& written) {
    packing_.written = std::move(written);
    std::visit([&](const auto& kind) { kind.pack(packing_); }, each.kind);
    written = std::move(packing_.written);
    if (each.is_by_chance) written["by-chance"] = "true";
    // A pack has no reference to time.
    if (const RunSettings* run = each.run(); run != nullptr && run->limits.is_relative())
      written["limits"]["cpu"] =
          fmt::format("{}x of {}ms", run->limits.times_reference, run->limits.reference_cpu.count());
  }

  void add_lab_file() {
    const std::string text = std::string(packed_lab_mark).append(pack_format_mark) + yaml_text(root_);
    packing_.add_file("lab.yaml", text);
    if (text.size() > largest_yaml_file) {
      throw FileError(lab_.file, 0,
                      "with the reference's output filled in, the lab is larger than the limit of " +
                          format_size(largest_yaml_file) + ".");
    }
    // The reference's values may pass a limit of YAML's.
    parse_yaml(text, "the pack's lab.yaml");
  }

  std::string source_;
  Lab lab_;
  Json root_;
  bool is_for_students_;
  bool hides_cases_ = false;
  std::vector<std::string> hidden_support_;
  std::vector<std::string> secret_files_;
  std::vector<PlayerSource> hidden_players_;
  PackedLab packed_;
  Packing packing_{lab_, packed_.files};
};

}  // namespace

PackedLab packed_lab(const fs::path& file, bool with_hidden_cases) { return LabPacker(file, with_hidden_cases).pack(); }

}  // namespace viva
