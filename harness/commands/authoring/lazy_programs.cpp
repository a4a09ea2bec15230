#include "commands/authoring/lazy_programs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <set>

#include "base/text/encodings.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "marking/examine/calibrate.hpp"
#include "marking/examine/examiner.hpp"
#include "marking/grading/grader.hpp"
#include "marking/prepare/reference.hpp"

namespace viva {
namespace {

/// What a case asks of a program that is started. For one with `vary`, that is what any of its draws asks.
struct Demands {
  bool an_answer = false;
  /// Those that it looks for.
  Words numbers;
  std::size_t inputs = 0;

  void add(const Pattern& pattern) {
    static const Regex anything(R"(\{\{\.[*+]\}\})");
    an_answer |= std::ranges::any_of(pattern.lines, [](const auto& line) {
      return !line.any_lines && !trim(anything.replace_all(to_string(line), "")).empty();
    });
  }
  void add(const Number& number) { numbers.push_back(spelled(number)), an_answer = true; }

  void add(const Dialogues& dialogues) {
    for (const Dialogue& dialogue : dialogues.all) {
      inputs = static_cast<std::size_t>(std::ranges::count_if(dialogue.script, &Step::must_be_typed)) - 1;
      for (const Step& step : dialogue.script)
        std::ranges::for_each(step.checks, [&](const Check& check) { add(check); });
    }
  }

  void add(const Check& check) {
    if (const auto* pattern = std::get_if<Pattern>(&check)) add(*pattern);
    if (const auto* mention = std::get_if<Mention>(&check); mention != nullptr && !mention->if_any)
      add(mention->number);
    if (const auto* in_order = std::get_if<Numbers>(&check))
      std::ranges::for_each(in_order->all, [&](const Number& each) { add(each); });
    if (const auto* says = std::get_if<Says>(&check))
      std::ranges::copy_if(says->any_of, std::back_inserter(numbers),
                           [](const auto& each) { return read_number(each).has_value(); });
    an_answer |= std::holds_alternative<Says>(check) || std::holds_alternative<Means>(check) ||
                 std::holds_alternative<LastNumbers>(check);
  }

  void add(const Streams& streams) {
    for (const ExpectedOutput& each : streams.expected) {
      if (const auto* pattern = std::get_if<Pattern>(&each)) add(*pattern);
      const auto* part = std::get_if<OutputPart>(&each);
      if (part != nullptr && read_number(trim(part->text))) numbers.emplace_back(trim(part->text));
      an_answer |= std::holds_alternative<Regex>(each) || (part != nullptr && !part->text.empty());
    }
  }

  void add(const Varied& varied) {
    for (const Varied::Draw& draw : varied.draws) std::visit([&](const auto& kind) { add_kind(kind); }, draw.kind);
  }

  template <typename Kind>
  void add_kind(const Kind& kind) {
    if constexpr (requires { add(kind); }) add(kind);
  }
};

Demands demands_of(const Case& each) {
  Demands demands;
  std::visit([&](const auto& kind) { demands.add_kind(kind); }, each.kind);
  return demands;
}

/// A shell's script that prints `reply` at the start and after each of so many inputs; after all, without a count.
Words replying(const std::string& reply, std::optional<std::size_t> inputs) {
  return {
      "/bin/sh", "-c",
      R"(left=$0; printf %s "$1"; while [ $left != 0 ] && read -r line; do left=$((left - 1)); printf %s "$1"; done)",
      inputs ? std::to_string(*inputs) : "-1", reply};
}

/// The case's own numbers stand for all those that are not small and whole.
std::string every_number(const Words& sought) {
  std::string text;
  for (int number = 0; number <= 1000; ++number) text += std::to_string(number) + " ";
  return text + join(sought, " ") + " 987654321\n";
}

class LazyPrograms {
 public:
  explicit LazyPrograms(const PreparedLab& lab) : lab_(lab), sandbox_(policy_for(lab, {})), builder_(lab.recipe) {}

  std::vector<LazyPass> try_all() {
    std::vector<const Case*> started;
    std::vector<const Case*> driven;
    for (const Case& each : lab_.cases) {
      if (each.run() != nullptr && each.prerequisites.empty())
        (each.target().is_driven() ? driven : started).push_back(&each);
    }
    try_scripts(started);
    try_idle_functions(driven);
    return std::move(passes_);
  }

 private:
  /// Nothing at all may be the right answer in one case, but not in all the cases of a program or function.
  void add(const std::vector<const Case*>& tried, const std::set<const Case*>& passed,
           const decltype(LazyPass::program)& program) {
    const auto subject = [](const Case* each) {
      return std::tuple(each->target().program, each->target().call ? each->target().call->name : "",
                        each->target().tests);
    };
    for (const Case* each : tried) {
      if (!passed.contains(each) || std::ranges::count(passes_, each->heading.name, &LazyPass::name) > 0) continue;
      const bool is_caught_elsewhere = std::ranges::any_of(lab_.cases, [&](const Case& other) {
        return other.run() != nullptr && subject(&other) == subject(each) && !passed.contains(&other);
      });
      const bool is_meant_to_check = each->needs.reference || each->target().is_driven();
      passes_.push_back(
          {each->heading.name, program, demands_of(*each).an_answer || (is_meant_to_check && !is_caught_elsewhere)});
    }
  }

  void try_scripts(const std::vector<const Case*>& cases) {
    Program lazy;
    // A driver runs the submission's files, so those are silenced by being emptied.
    if (!lab_.recipe.case_commands.empty()) {
      lazy = Reference(lab_, builder_, sandbox_).program_for({});
      FileSet files = *lazy.launch.files;
      for (const auto& [name, content] : own_sources(files, lab_.recipe)) files[name].clear();
      lazy.launch.files = std::make_shared<const FileSet>(std::move(files));
      lazy.language = nullptr;
    }
    SandboxRunner runner(lazy, sandbox_);
    // It asks nothing, so searching for answers would only take time.
    PreparedLab without_answers = lab_;
    without_answers.asides.rules.clear();
    for (const bool is_silent : {true, false}) {
      lazy.launch.command = replying(is_silent ? "" : every_number({}), std::nullopt);
      const Profile profile = calibrate(without_answers, {}, runner);
      std::set<const Case*> passed;
      for (const Case* each : cases) {
        const Demands demands = demands_of(*each);
        // A case's own command takes the place of every script, so one try is enough.
        const bool has_a_command = !each->run()->command.empty();
        if (!is_silent && (has_a_command || !demands.an_answer)) continue;
        for (const auto inputs :
             {std::optional(demands.an_answer ? demands.inputs : 0), std::optional<std::size_t>()}) {
          lazy.launch.command = replying(is_silent ? "" : every_number(demands.numbers), inputs);
          if ((inputs || !has_a_command) && examine(*each, profile, runner).is_pass()) passed.insert(each);
        }
      }
      if (is_silent) add(cases, passed, {"a program that prints nothing", "Make it expect some output, or a file."});
      if (!is_silent)
        add(cases, passed,
            {"a program that prints every number",
             "Use 'last-number', or add 'never-says' with a wrong answer up to 1000."});
    }
  }

  void try_idle_functions(const std::vector<const Case*>& cases) {
    if (cases.empty()) return;
    Submission idle = Reference(lab_, builder_, sandbox_).submission();
    for (const auto& [path, file] : scan_sources(idle.files, lab_.recipe).own) {
      std::string& source = idle.files.at(path) = to_valid_utf8(decode_saved_text(file->content));
      std::vector<Definition> outermost;
      for (const Definition& each : file->definitions()) {
        if (outermost.empty() || each.body_start >= outermost.back().body_end) outermost.push_back(each);
      }
      for (const Definition& each : std::views::reverse(outermost))
        source.replace(each.body_start, each.body_end - each.body_start, file->language->idle_body(each.before));
    }
    Programs programs(lab_, std::move(idle), builder_, sandbox_);
    std::set<const Case*> passed;
    for (const Case* each : cases) {
      const auto* program = std::get_if<Program>(&programs.program_for(each->target()).build.built);
      if (program == nullptr) continue;
      SandboxRunner runner(*program, sandbox_);
      if (examine(*each, blank_profile(lab_), runner).is_pass()) passed.insert(each);
    }
    add(cases, passed,
        {"a function that does nothing", "Check what it changes, or add a case of it with another answer."});
  }

  const PreparedLab& lab_;
  Sandbox sandbox_;
  Builder builder_;
  std::vector<LazyPass> passes_;
};

}  // namespace

std::vector<LazyPass> passes_of_lazy_programs(const PreparedLab& lab) { return LazyPrograms(lab).try_all(); }

}  // namespace viva
