#include "authoring/packed_lab.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "examine/graph_file.hpp"
#include "examine/reference.hpp"
#include "formats/yaml_writer.hpp"
#include "grading/case_selection.hpp"
#include "grading/grader.hpp"
#include "lab/lab_reader.hpp"
#include "text/control_codes.hpp"
#include "text/strings.hpp"

namespace viva {
namespace {

/// The keys that say what an `input` case has learnt from the reference: a transcript, if that can hold the inputs.
Json filled_in_check(const Case& followed) {
  std::string transcript;
  Json steps = Json::array();
  bool fits_a_transcript = true;
  for (std::size_t i = 0; i < followed.script.size(); ++i) {
    const Move& move = followed.script[i];
    std::string reply = move.expected.empty() ? "" : to_string(move.expected.front());
    if (followed.comparison.match != Match::exact) reply = without_screen_codes(reply);
    const bool is_last = i + 1 == followed.script.size();
    transcript += write_turn(reply, is_last ? std::nullopt : std::optional(followed.script[i + 1].input));
    if (i > 0) steps.push_back({{"send", move.input}});
    if (!move.expected.empty()) steps.push_back({{"expect", write_turn(reply, std::nullopt)}});
    fits_a_transcript &= !move.expected.empty() && !contains(move.input, "<") && !contains(move.input, ">");
  }
  return fits_a_transcript ? Json{{"transcript", transcript}} : Json{{"steps", steps}};
}

class LabPacker {
 public:
  LabPacker(const fs::path& file, bool with_hidden_cases)
      : source_(read_file(file, largest_yaml_file)),
        lab_(parse_lab(source_, file)),
        root_(editable_copy(parse_yaml(source_, file))) {
    if (!with_hidden_cases) leave_out_hidden_cases();
  }

  PackedLab pack() {
    if (std::ranges::any_of(lab_.cases, [](const Case& each) {
          return each.follows_reference || each.kind == Case::Kind::exploration;
        })) {
      Sandbox sandbox(policy_for(lab_, {}));
      Builder builder(lab_.recipe);
      consult_reference(lab_, builder, sandbox);
    }
    add_support();
    for (std::size_t i = 0; i < lab_.cases.size(); ++i) fill_in(lab_.cases[i], root_["cases"][i]);
    root_.erase("reference");
    root_.erase("faulty");
    if (!root_.contains("title")) root_["title"] = lab_.title;
    add_file("lab.yaml", std::string(packed_lab_mark) + yaml_text(root_));
    packed_.lab = std::move(lab_);
    return std::move(packed_);
  }

 private:
  void leave_out_hidden_cases() {
    const bool past_due = is_past_due(lab_, std::chrono::system_clock::now());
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
      hidden_text_ += written.dump();
      if (lab_.cases[i].kind == Case::Kind::exploration) hidden_graphs_.push_back(lab_.cases[i].exploration.file);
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

  /// A file of data that only hidden cases name is part of them.
  bool serves_only_hidden_cases(const std::string& path, const std::string& shown_text) const {
    const std::string name = fs::path(path).filename();
    const Regex mention(R"((^|[^\w.-]|\\[nt]))" + Regex::quote(name) + R"(($|[^\w-]))");
    if (!mention.found_in(hidden_text_) || mention.found_in(shown_text)) return false;
    return std::ranges::none_of(lab_.recipe.support, [&](const auto& other) {
      return other.first != path && mention.found_in(other.second) &&
             !contains(hidden_text_, fs::path(other.first).filename().string());
    });
  }

  void add_support() {
    root_.erase("support");
    const std::string shown_text = root_.dump();
    std::set<std::string> secrets{source_};
    for (const fs::path& graph : hidden_graphs_) {
      if (fs::exists(graph)) secrets.insert(read_file(graph, 64 * megabyte));
    }
    std::vector<std::string> left_out;
    for (const auto& [path, content] : lab_.recipe.support) {
      if (secrets.contains(content))
        throw FileError(lab_.file, 0, "'support' holds " + path + ", which is part of the lab itself.");
      if (serves_only_hidden_cases(path, shown_text)) {
        left_out.push_back(path);
        continue;
      }
      add_file(path, content);
      root_["support"].push_back(path);
    }
    if (!left_out.empty())
      packed_.remarks.push_back("Left out " + some_of(left_out) + ", which only hidden cases name.");
    if (!hidden_text_.empty() && root_.contains("support")) {
      packed_.remarks.push_back("Students can read the support files " + some_of(root_["support"]) +
                                ". Make sure that they give nothing away.");
    }
  }

  void fill_in(const Case& each, Json& written) {
    if (written.contains("input")) {
      written.erase("input");
      written.update(filled_in_check(each));
    }
    if (each.kind != Case::Kind::exploration) return;
    std::string name = fs::path(each.exploration.file).filename();
    while (packed_.files.contains(name)) name.insert(0, "_");
    written["explore"]["graph"] = name;
    add_file(name, graph_to_json(each, ""));
  }

  void add_file(const std::string& path, const std::string& content) {
    if (!packed_.files.emplace(path, content).second)
      throw FileError(lab_.file, 0, "a support file is named " + path + ", which a pack needs for itself. Rename it.");
    if (path == "lab.yaml" && content.size() > largest_yaml_file) {
      throw FileError(lab_.file, 0,
                      "with the reference's output filled in, the lab is larger than the limit of " +
                          format_size(largest_yaml_file) + ".");
    }
  }

  std::string source_;
  Lab lab_;
  Json root_;
  std::string hidden_text_;
  std::vector<fs::path> hidden_graphs_;
  PackedLab packed_;
};

}  // namespace

PackedLab packed_lab(const fs::path& file, bool with_hidden_cases) { return LabPacker(file, with_hidden_cases).pack(); }

}  // namespace viva
