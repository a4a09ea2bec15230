#include <algorithm>

#include "base/text/encodings.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/language.hpp"
#include "reading/lab/values.hpp"
#include "reading/lab/written_case.hpp"

namespace viva {
namespace {

const Language& language_of_tests(const YamlNode& written, const fs::path& path, const Lab& lab) {
  const Language* language = language_of(path.string());
  if (language == nullptr || language->drive_tests == nullptr) {
    Words known;
    for (const Language* each : all_languages()) {
      if (each->drive_tests != nullptr) known.push_back("a " + each->title + " file for " + each->framework.name);
    }
    written.reject("'tests' names " + join(known, ", or ") + ".");
  }
  if (!fs::is_regular_file(path)) written.reject("the file of tests '" + path.string() + "' does not exist.");
  if (std::ranges::count(languages_among(lab.recipe.languages), language->family, &Language::family) == 0)
    written.reject("these tests are in " + language->title + ", which is not among the lab's 'languages'.");
  return *language;
}

}  // namespace

CaseKind read_unit_tests(const WrittenCase& whole, Needs& needs) {
  const auto& [node, written, defaults, lab] = whole;
  for (const char* key : {"tolerance", "match"}) {
    if (const auto* entry = node.find(key)) entry->reject("'" + entry->key() + "' has no effect on this kind of case.");
  }
  const fs::path path = whole.folder() / read_name(written);
  const auto& framework = language_of_tests(written, path, lab).framework;
  const auto read = [](const fs::path& file) { return decode_saved_text(read_file(file, largest_yaml_file)); };
  UnitTests tests{settings_of_a_driver(whole).run, path.filename(), read(path)};
  const std::string code = scan_file(tests.file, tests.source).code;
  if (!framework.has_tests->found_in(code)) written.reject("'" + path.string() + "' holds no test.");
  const std::string& fixtures = framework.fixtures_file;
  if (!fixtures.empty() && fs::is_regular_file(path.parent_path() / fixtures)) {
    tests.fixtures[fixtures] = read(path.parent_path() / fixtures);
  } else if (lab.recipe.support.contains(fixtures)) {
    tests.fixtures[fixtures] = lab.recipe.support.at(fixtures);
  }
  for (const YamlNode& weight :
       node.find("weights") != nullptr ? node.at("weights").entries() : std::vector<YamlNode>{}) {
    // Which tests there are is known only once they run, but most slips show here.
    const auto names = names_in(weight.key().substr(0, weight.key().find_first_of("[/")));
    if (std::ranges::any_of(names, [&](const std::string& name) { return places_of(name, code).empty(); })) {
      const auto all = names_in(code);
      const std::string nearest = nearest_spelling(weight.key(), {all.begin(), all.end()});
      weight.reject(tests.file + " has no test named '" + weight.key() + "'." +
                    (nearest.empty() ? "" : " Did you mean '" + nearest + "'?"));
    }
    tests.weights[weight.key()] = read_points(weight);
  }
  needs = {.target = {.use = Target::Use::tested, .tests = std::make_shared<const UnitTests>(tests)},
           .data = {std::make_shared<const Bytes>(Bytes{tests.source})},
           .tools = framework.needs(tests),
           .words = to_valid_utf8(tests.source)};
  for (const auto& [name, content] : tests.fixtures)
    needs.data.push_back(std::make_shared<const Bytes>(Bytes{content}));
  return tests;
}

}  // namespace viva
