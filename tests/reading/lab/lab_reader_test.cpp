#include "reading/lab/lab_reader.hpp"

#include <gmock/gmock.h>

#include "base/text/encodings.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "support/folder.hpp"
#include "support/generators.hpp"

namespace viva {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::StartsWith;

std::string error_of(const std::string& text) {
  try {
    parse_lab(text, "lab.yaml");
    return "accepted";
  } catch (const FileError& error) {
    return error.what();
  }
}

/// The case's own lines start at line 4.
std::string with_case(const std::string& lines) {
  return "viva: 1\ncases:\n  - name: a\n    " + replace_all(lines, "\n", "\n    ") + "\n";
}

struct Fault {
  std::string text;
  int line;
  std::string cause;
};

void expect_refused(const std::vector<Fault>& faults) {
  for (const Fault& fault : faults) {
    const std::string error = error_of(fault.text);
    EXPECT_THAT(error, StartsWith("lab.yaml:" + std::to_string(fault.line) + ": ")) << fault.text.substr(0, 300);
    EXPECT_THAT(error, HasSubstr(fault.cause)) << fault.text.substr(0, 300);
  }
}

TEST(Lab, AFaultNamesFileLineCauseAndSpelling) {
  EXPECT_EQ(error_of(with_case("transcript: x\nponts: 2")), "lab.yaml:5: unknown key 'ponts'. Did you mean 'points'?");
  EXPECT_EQ(error_of(with_case("transcript: x\nmatch: exakt")),
            "lab.yaml:5: 'match' cannot be 'exakt'. Did you mean 'exact'?");
}

TEST(Lab, RefusesWhatMakesNoSense) {
  expect_refused({
      {"", 1, "empty"},
      {"- a\n", 1, "key: value"},
      {"cases: []\n", 1, "viva: 1"},
      {"viva: 2\nnew-key: 1\n", 1, "newer Viva"},
      {"viva: 1\ncases: []\n", 2, "no cases"},
      {"viva: 1\nreference: nowhere\ncases: []\n", 2, "does not exist"},
      {"viva: 1\nlanguages: [pyhton]\n", 2, "'python'"},
      {"viva: 1\ndue: 2030-02-30T10:00Z\n", 2, "real date"},
      {"viva: 1\ndue: 2030-02-03 10:00\n", 2, "zone"},
      {with_case("points: 1"), 3, "checks nothing"},
      {with_case("transcript: x\nsteps: [send: 1]"), 5, "both"},
      {with_case("input: [1]"), 4, "reference"},
      {with_case("transcript: x\npoints:"), 5, "no value"},
      {with_case("transcript: x\npoints: -1"), 5, "from 0"},
      {with_case("transcript: x\npoints: .nan"), 5, "must be a number"},
      {with_case("steps: [accept: 1]"), 4, "'finish'"},
      {with_case("steps: [{repeat: [send: 1]}]"), 4, "times"},
      {with_case("steps: [{repeat: [{repeat: [send: 1], times: 9000}], times: 9000}]"), 4, "at most"},
      {with_case("dialogues: [send: 1]"), 4, "list of steps"},
      {with_case("transcript: x\notherwise: a"), 5, "'needs'"},
      {with_case("transcript: x\nseed: -1"), 5, "whole number from 0"},
      {with_case("transcript: x\nclock: 2031-03-04"), 5, "with its zone"},
      {with_case("transcript: x\nclock: 1931-03-04T10:00Z"), 5, "1970"},
      {with_case("builds: true\nseed: 2"), 5, "no effect"},
      {with_case("transcript: x\nend: 256"), 5, "0 to 255"},
      {with_case("transcript: x\nend: wait"), 5, "'waits'"},
      {with_case("transcript: x\nlimits: {cpu: 2}"), 5, "unit"},
      {with_case("transcript: x\nlimits: {memory: 0MB}"), 5, "cannot be"},
      {with_case("transcript: x\nlimits: {reply: 200}"), 5, "unit"},
      {"viva: 1\nbuild-limits: {reply: 1s}\ncases: [{name: a, transcript: x}]", 2, "no 'reply'"},
      {with_case("transcript: |\n  a\n  {{(}}"), 6, "regular expression"},
      {with_case("steps:\n  - send: 1\n    expect: 2"), 6, "one thing"},
      {with_case("steps:\n  - send: \"a\\nb\""), 5, "one line"},
      {with_case("steps:\n  - expect: a <<1>>"), 5, "cannot type"},
      {with_case("steps:\n  - send: 1\n  - refuse: 2"), 6, "what follows"},
      {with_case("steps:\n  - means: won"), 5, "'meanings'"},
      {with_case("steps: [refuse: 1, send: 2]\ncompare: length"), 5, "'finish'"},
      {with_case("transcript: x\nneeds: b"), 5, "no case above"},
      {with_case("transcript: x\nwrites: {../out: x}"), 5, "inside"},
      {with_case("transcript: x") + "  - {name: a, transcript: y}\n", 5, "duplicate case name"},
      {with_case("transcript: x\nvisible: never") + "  - {name: b, transcript: y, needs: a}\n", 6,
       "Hide this case too"},
  });
}

TEST(Lab, RefusesWhatYamlWouldMisreadInSilence) {
  expect_refused({
      {with_case("transcript: |\n   #\n  ##"), 6, "'|2'"},
      {with_case("transcript: |\n   *\n  ***"), 6, "'|2'"},
      {with_case("hint: \"never closed\ntranscript: x"), 4, "never closed"},
      {with_case("hint: \"never closed\ntranscript: \"x\""), 4, "never closed"},
      {with_case("transcript: x\ntranscript: y"), 5, "duplicate key"},
      {with_case("steps:\n  - send:\n  - send: 1"), 5, "no value"},
      {with_case("steps:\n  - send: ~"), 5, "no value"},
      {with_case("steps:\n  - send: null"), 5, "no value"},
      {with_case("steps:\n  - expect: Item #1"), 5, "comment"},
      {with_case("steps:\n  - expect: !hi"), 5, "starts with !"},
      {with_case("steps:\n  - expect: &x"), 5, "starts with &"},
      {with_case("steps:\n  - expect: *x"), 5, "quotes"},
      {with_case("steps:\n  - expect: [y/n]"), 5, "quotes"},
      {with_case("steps:\n  - expect: [y/n]"), 5, "quotes"},
      {with_case("steps:\n  - expect: {{.*}}"), 5, "quotes"},
      {with_case("steps:\n  - expect: Name: "), 5, "quotes"},
      {with_case("steps:\n  - expect: \"\\d+\""), 5, "backslash"},
      {with_case("points:2\ntranscript: x"), 4, "space must follow"},
      {with_case("points:\u00A02\ntranscript: x"), 4, "space must follow"},
      {with_case("steps: [send: 1, 37]"), 4, "comma"},
      {with_case("steps: [send: “x”]"), 4, "curly"},
      {with_case("source:\n  must-not-use: eval, goto"), 5, "write a list"},
      {with_case("steps: [expect: Ready?]"), 4, "quotes"},
      {with_case("transcript: \"\\_\""), 4, "\\u00A0"},
      {with_case("transcript: caf\xE9"), 4, "UTF-8"},
      {with_case("transcript: a\0b"s), 4, "NUL"},
      {with_case("transcript: >\n  a <<1>>\n  b"), 4, "'|'"},
      {with_case("<<: {transcript: x}"), 4, "merge"},
      {"viva: 1\ncases: &self [*self]\n", 2, "anchors"},
      {"viva: 1\ncases:\n\t- name: a\n", 3, "tab"},
      {with_case("transcript: x") + "---\nviva: 1\n", 5, "second YAML document"},
  });
}

TEST(Lab, RefusesPastItsLimits) {
  expect_refused(
      {{"viva: 1\ncases: " + std::string(100'000, '[') + "\n", 2, "limit of 32"},
       {"viva: 1\ncases:\n" + replace_all(std::string(200'001, 'x'), "x", "- 1\n"), 199'998, "limit of 200000"}});
  const test::Folder folder(FileSet{{"lab.yaml", std::string(5U << 20U, '#')}});
  EXPECT_THAT([&] { load_lab(folder / "lab.yaml"); }, testing::ThrowsMessage<FileError>(HasSubstr("limit of 4 MB")));
}

const Dialogue& dialogue_of(const Case& each) { return each.dialogues().front(); }

TEST(Lab, KeepsScalarsAsWritten) {
  const Case read =
      parse_lab(with_case("points: 010\nsteps: [send: 010, send: '~', send: no, send: \"\\xff\"] # fine"), "lab.yaml")
          .cases.at(0);
  EXPECT_EQ(read.heading.points, 10);
  std::vector<std::string> inputs;
  for (const Step& step : dialogue_of(read).script) inputs.push_back(step.input());
  EXPECT_THAT(inputs, testing::ElementsAre("", "010", "~", "no", "ÿ"));
}

TEST(Lab, IndentedArtLoadsWithAnIndicator) {
  EXPECT_EQ(*dialogue_of(parse_lab(with_case("transcript: |2\n   #\n  ##"), "lab.yaml").cases.at(0))
                 .script.at(0)
                 .check<Pattern>(),
            literal_pattern(" #\n##\n"));
}

TEST(Lab, LoadsHoweverItWasSaved) {
  const std::string clean = with_case("transcript: |\n  Größe: <<abc>>\n  3");
  const std::string windows = replace_all(clean, "\n", "\r\n");
  for (const std::string& saved :
       {windows, "\uFEFF" + windows, clean.substr(0, clean.size() - 1), encode_like(clean, "\xFF\xFE\r\0\n\0"s),
        encode_like(clean, "\xFE\xFF"), encode_like(clean, "a\0b\0"s), clean + "---\n"}) {
    const Script script = dialogue_of(parse_lab(saved, "lab.yaml").cases.at(0)).script;
    EXPECT_EQ(*script.at(0).check<Pattern>(), literal_pattern("Größe: "));
    EXPECT_EQ(script.at(1).input(), "abc");
    EXPECT_EQ(*script.at(1).check<Pattern>(), literal_pattern("3\n"));
  }
}

TEST(Lab, ACaseInheritsAndOverridesSettings) {
  const Lab lab = parse_lab(
      "viva: 1\nmatch: words\nlimits: {cpu: 1.5s, memory: 64 mb}\ndue: 1970-01-02T01:00+01:00\ncases:\n"
      "  - {name: a, transcript: x, limits: {cpu: 1min}}\n  - {name: b, transcript: x, match: exact}\n",
      "lab.yaml");
  EXPECT_EQ(lab.cases[0].run()->limits.memory, 64 * megabyte);
  EXPECT_GT(lab.cases[0].run()->limits.wall, std::chrono::minutes(1));
  EXPECT_EQ(dialogue_of(lab.cases[0]).comparison.match, Match::words);
  EXPECT_EQ(lab.cases[1].run()->limits.cpu, std::chrono::milliseconds(1500));
  EXPECT_EQ(dialogue_of(lab.cases[1]).comparison.match, Match::exact);
  EXPECT_EQ(lab.due->time_since_epoch(), std::chrono::hours(24));
}

TEST(Lab, ACaseInheritsAndOverridesChanceAndTime) {
  const Lab lab = parse_lab(
      "viva: 1\nseed: 7\nclock: 1970-01-02T01:00+01:00\ncases:\n"
      "  - {name: a, transcript: x, seed: 0}\n  - {name: b, transcript: x, clock: now}\n",
      "lab.yaml");
  EXPECT_EQ(lab.cases[0].run()->circumstances,
            (Circumstances{0, Circumstances::Clock::set, std::chrono::sys_seconds(std::chrono::hours(24))}));
  EXPECT_EQ(lab.cases[1].run()->circumstances, (Circumstances{7, Circumstances::Clock::real}));
}

TEST(LabProperty, ADamagedLabLoadsOrIsRefusedWithItsLine) {
  const fs::path file = test::project_path("cases/average/lab.yaml");
  const std::string whole = test::contents_of(file);
  const Regex located(R"(.*lab\.yaml:\d+: .+)");
  EXPECT_TRUE(rc::check([&] {
    std::string text = whole;
    const auto damage =
        rc::gen::scale(0.05, test::text_of({"[",  "]", "{",  "}", ",",  ":",  "- ", "? ",   "\"",  "'",    "|",
                                            "\n", " ", "\t", "#", "&a", "*a", "!",  "\xFF", "---", "1e999"}));
    text.replace(*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size())),
                 *rc::gen::inRange<std::size_t>(0, 12), *damage);
    try {
      RC_ASSERT(!parse_lab(text, file).cases.empty());
    } catch (const FileError& error) {
      RC_ASSERT(located.matches(error.what()));
    }
  }));
}

TEST(LabSteps, AListMayHoldOneInput) {
  const Lab lab = parse_lab(with_case("steps: [{refuse: [0], like: [-1]}, send: [1], send: ['[y/n]']]"), "lab.yaml");
  const Script script = lab.cases.at(0).dialogues().front().script;
  ASSERT_EQ(script.size(), 4U);
  EXPECT_THAT(script[1].as<Refuse>()->others, testing::ElementsAre("-1"));
  EXPECT_EQ(script[1].input() + " " + script[2].input() + " " + script[3].input(), "0 1 [y/n]");
  EXPECT_THAT(error_of(with_case("steps: [send: []]")), HasSubstr("list"));
}

TEST(LabNeeds, FindACaseHoweverItsAccentsAreWritten) {
  const Lab lab = parse_lab(
      "viva: 1\ncases:\n- {name: cafe\u0301, builds: true}\n- {name: \u00FCber, builds: true}\n"
      "- {name: c, builds: true, needs: caf\u00E9, otherwise: u\u0308ber}\n",
      "lab.yaml");
  EXPECT_THAT(lab.cases.at(2).rests_on(), testing::UnorderedElementsAre("cafe\u0301", "\u00FCber"));
}

}  // namespace
}  // namespace viva
