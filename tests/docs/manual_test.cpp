#include <gmock/gmock.h>

#include <map>
#include <set>

#include "base/text/strings.hpp"
#include "marking/judge/reply_match.hpp"
#include "reading/lab/lab_reader.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

std::vector<fs::path> pages() {
  std::vector<fs::path> found{project_path("README.md"), project_path("CONTRIBUTING.md")};
  for (const auto& entry : fs::recursive_directory_iterator(project_path("docs"))) {
    if (entry.path().extension() == ".md") found.push_back(entry.path());
  }
  return found;
}

struct Block {
  /// From a comment "<!-- file: NAME -->" just above it.
  std::string file;
  std::string language;
  std::string text;
};

std::vector<Block> blocks_of(const std::string& page) {
  static const Regex file_mark("<!-- file: (.*) -->");
  std::vector<Block> blocks;
  bool inside = false;
  std::string_view before;
  for (const std::string_view line : split(page, '\n')) {
    inside ^= line.starts_with("```");
    if (inside && line.starts_with("```")) {
      blocks.push_back({file_mark.capture(before).value_or(""), std::string(line.substr(3)), ""});
    } else if (inside) {
      blocks.back().text.append(line).append("\n");
    }
    before = line;
  }
  return blocks;
}

std::string schema_faults(const std::string& lab) {
  return python_says("import jsonschema, yaml; jsonschema.validate(yaml.safe_load(sys.stdin), json.load(open('" +
                         project_path("docs/lab.schema.json").string() + "')))",
                     lab);
}

void run_commands(const std::string& session, const Folder& folder) {
  const std::string marked = replace_all("\n" + session, "\n$ ", "\n\f");
  const auto commands = split(marked, '\f');
  for (std::size_t i = 1; i < commands.size(); ++i) {
    const std::size_t end = commands[i].find('\n');
    const std::string command(commands[i].substr(0, end));
    const Finished finished = run({"sh", "-c", "PATH=$PWD:$PATH; " + command}, {.folder = folder.path()});
    Pattern expected = literal_pattern(commands[i].substr(end + 1));
    for (auto& line : expected.lines) line.any_lines = to_string(line) == "...";
    EXPECT_FALSE(compare_reply(expected, finished.out + finished.err, {})) << command << "\n"
                                                                           << finished.out << finished.err;
  }
}

TEST(Manual, ItsExamplesRun) {
  std::size_t sessions = 0;
  for (const fs::path& page : pages()) {
    const Folder folder;
    fs::create_symlink(viva_executable(), folder / "viva");
    fs::create_directory_symlink(project_path("reference"), folder / "reference");
    for (const Block& block : blocks_of(contents_of(page))) {
      EXPECT_TRUE(block.language != "yaml" || !block.file.empty()) << "an example in " << page << " is never run";
      if (!block.file.empty()) folder.write(block.file, block.text);
      if (block.file.ends_with("lab.yaml")) {
        EXPECT_EQ(schema_faults(block.text), "") << block.file;
      }
      if (block.language != "console") continue;
      run_commands(block.text, folder);
      ++sessions;
    }
  }
  EXPECT_GT(sessions, 5U);
}

std::vector<std::string> anchors_in(const fs::path& page) {
  std::vector<std::string> anchors = Regex("(?m)^#+ (.*)").all_captures(contents_of(page));
  for (std::string& each : anchors)
    each = replace_all(Regex(R"([^\w -])").replace_all(ascii_lower(each), ""), " ", "-");
  return anchors;
}

TEST(Manual, ItsLinksLeadSomewhere) {
  const Regex link(R"(\]\(([^):]+)\))");
  for (const fs::path& page : pages()) {
    for (const auto& target : link.all_captures(contents_of(page))) {
      const auto parts = split(target, '#');
      const fs::path file = parts[0].empty() ? page : page.parent_path() / parts[0];
      ASSERT_TRUE(fs::exists(file)) << page << ": " << target;
      if (parts.size() > 1) {
        EXPECT_THAT(anchors_in(file), testing::Contains(parts[1])) << page << ": " << target;
      }
    }
  }
}

TEST(Schema, AcceptsTheShippedLabsAndNotASlip) {
  for (const auto& lab : fs::directory_iterator(project_path("cases")))
    EXPECT_EQ(schema_faults(contents_of(lab.path() / "lab.yaml")), "") << lab.path();
  EXPECT_THAT(schema_faults("viva: 1\ncases: [{name: a, transcript: x, ponts: 2}]"), testing::HasSubstr("ponts"));
}

TEST(Schema, AndTheManualHaveJustTheKeysThatTheLoaderTakes) {
  const std::vector<std::pair<std::string, std::string>> places{
      {"s", "zzzz: 1"},
      {"d['case']", "cases: [zzzz: 1]"},
      {"d['case']['properties']['hints']", "cases: [{name: a, builds: true, hints: {zzzz: 1}}]"},
      {"d['action']", "cases: [{name: a, steps: [zzzz: 1]}]"},
      {"d['output']", "cases: [{name: a, stdout: {zzzz: 1}}]"},
      {"d['support-file']", "support: {zzzz: 1}"},
      {"d['explore']", "cases: [{name: a, explore: {zzzz: 1}}]"},
      {"d['player']", "cases: [{name: a, player: {zzzz: 1}}]"},
      {"d['source']", "cases: [{name: a, source: {zzzz: 1}}]"},
      {"d['limits']", "build-limits: {zzzz: 1}"},
      {"s['properties']['late']", "due: 2030-05-17T23:59Z\nlate: {zzzz: 1}"},
      {"d['vocabulary']", "vocabulary: {zzzz: 1}"},
      {"d['asides']", "asides: {zzzz: 1}"},
      {"d['rule']", "asides: {rules: [zzzz: 1]}"},
  };
  std::string manual;
  for (const fs::path& page : pages()) manual += contents_of(page);
  for (const auto& [in_schema, lab] : places) {
    std::set<std::string> taken;
    try {
      parse_lab("viva: 1\n" + lab, "lab.yaml");
    } catch (const FileError& error) {
      for (auto& key :
           Regex(R"(([a-z-]+)[,.])").all_captures(Regex("Choose from:(.*)").capture(error.what()).value_or("")))
        taken.insert(std::move(key));
    }
    const Finished listed = run({"python3", "-c",
                                 "import json, sys; s = json.load(sys.stdin); d = s['definitions']; print(*sorted(" +
                                     in_schema + "['properties']), end='')"},
                                {.input = contents_of(project_path("docs/lab.schema.json"))});
    EXPECT_EQ(listed.out + listed.err, join({taken.begin(), taken.end()}, " ")) << lab;
    for (const auto& key : taken)
      EXPECT_TRUE(Regex("[`{ ]" + key + "[`:]").found_in(manual)) << key << " is not in the manual";
  }
}

/// The folders that each folder of the harness includes, as "wing/folder".
std::map<std::string, std::set<std::string>> includes_by_folder() {
  const Regex include(R"(#include "([a-z]+/[a-z]+)/)");
  const fs::path harness = project_path("harness");
  std::map<std::string, std::set<std::string>> includes;
  for (const auto& file : fs::recursive_directory_iterator(harness)) {
    const std::string path = file.path().lexically_relative(harness);
    if ((!path.ends_with(".cpp") && !path.ends_with(".hpp")) || path.starts_with("packaging/")) continue;
    auto& used = includes[Regex("^([a-z]+/[a-z]+)/").capture(path).value_or(path)];
    for (const auto& each : include.all_captures(contents_of(file.path()))) used.insert(each);
  }
  return includes;
}

TEST(Architecture, IncludesPointOnlyDownItsTable) {
  const auto layers = Regex(R"((?m)^\| `([a-z]+/[a-z]+)` \|)")
                          .all_captures(contents_of(project_path("docs/internals/architecture.md")));
  for (const auto& [folder, used] : includes_by_folder()) {
    const auto own = std::ranges::find(layers, folder);
    ASSERT_NE(own, layers.end()) << folder;
    for (const auto& each : used)
      EXPECT_NE(std::find(own, layers.end(), each), layers.end()) << folder << " includes " << each;
  }
  std::vector<std::string> wings;
  wings.reserve(layers.size());
  for (const std::string& each : layers) wings.push_back(each.substr(0, each.find('/')));
  wings.erase(std::unique(wings.begin(), wings.end()), wings.end());
  EXPECT_THAT(wings, testing::ElementsAre("commands", "reporting", "marking", "running", "reading", "code", "base"));
}

TEST(Architecture, NoReportReachesWhatRunsAProgram) {
  const auto includes = includes_by_folder();
  std::vector<std::string> reached;
  for (const auto& [folder, used] : includes) {
    if (folder.starts_with("reporting/")) reached.push_back(folder);
  }
  ASSERT_FALSE(reached.empty());
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const std::string& each : includes.at(reached[next])) {
      EXPECT_FALSE(each.starts_with("running/")) << reached[next] << " includes " << each;
      if (std::ranges::count(reached, each) == 0) reached.push_back(each);
    }
  }
}

}  // namespace
}  // namespace viva::test
