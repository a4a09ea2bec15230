#include <algorithm>
#include <stdexcept>

#include "base/formats/digest.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "code/languages/project.hpp"
#include "reading/lab/values.hpp"
#include "reading/lab/written_case.hpp"

namespace viva {
namespace {

constexpr std::size_t most_draws = 200;

Variable read_variable(const YamlNode& node) {
  static const Regex name(R"([A-Za-z_]\w*)");
  static const Regex range(R"((-?\d{1,12})(?:\.(\d{1,5}))? *\.\. *(-?\d{1,12})(?:\.(\d{1,5}))?)");
  if (!name.matches(node.key())) node.reject("the name of a variable has only letters, digits and underscores.");
  Variable variable{node.key()};
  if (node.kind() == YamlNode::Kind::list && !node.items().empty()) {
    for (const YamlNode& item : node.items()) {
      variable.choices.push_back(read_input(item));
      if (item.style() == YamlNode::Style::quoted) variable.quoted.push_back(variable.choices.back());
    }
    variable.most = std::ssize(variable.choices) - 1;
    return variable;
  }
  const Words parts = node.kind() == YamlNode::Kind::scalar ? range.groups(trim(node.text())) : Words{};
  if (parts.empty())
    node.reject("'" + node.key() +
                "' must be a range such as 1..1000 or 0.5..9.5, of up to 12 digits and 5 decimals, or a list such as "
                "[cm, inch].");
  variable.decimals = std::max(parts[1].size(), parts[3].size());
  const auto scaled = [&](std::size_t at) {
    return std::stoll(parts[at] + parts[at + 1] + std::string(variable.decimals - parts[at + 1].size(), '0'));
  };
  variable.least = scaled(0);
  variable.most = scaled(2);
  if (variable.least > variable.most) node.reject("the range of '" + node.key() + "' must rise.");
  return variable;
}

YamlNode with_values(YamlNode node, const std::vector<Variable>& variables, const Picks& picks) {
  for (const auto& key : Varied::keys_with_variables) {
    node = node.with_texts(key.first, [&](const YamlNode& scalar) {
      try {
        return filled_in(scalar.text(), key.second, variables, picks);
      } catch (const std::invalid_argument& name) {
        scalar.reject("'vary' has no " + std::string(name.what()) + ". For a dollar sign, write $$. " +
                      suggestion(name.what(), names_of(variables)));
      }
    });
  }
  return node;
}

/// Gives each number a slot, and adds what is left of the arguments to `shape`.
void free_the_numbers(std::vector<Argument>& arguments, Words& numbers, Words& shape) {
  static const Regex number(R"(-?(0|[1-9]\d{0,14})(\.\d+)?)");
  for (Argument& each : arguments) {
    if (each.kind == Argument::Kind::code && number.matches(each.written)) {
      each.slot = numbers.size();
      numbers.push_back(each.written);
    }
    const bool is_a_list = each.kind == Argument::Kind::list && each.written.starts_with('[');
    if (is_a_list) free_the_numbers(each.items, numbers, shape);
    shape.insert(shape.end(),
                 {std::to_string(static_cast<int>(each.kind)), each.slot   ? "$" + each.number_type()
                                                               : is_a_list ? std::to_string(each.items.size())
                                                                           : each.written});
  }
}

/// A failure is shrunk with other numbers than were drawn, which must not take another build.
void let_its_numbers_vary(Call& call) {
  Words shape{call.function, call.rest, call.returns || call.raises ? "" : "leaves"};
  for (const auto& [language, setup] : call.setup) shape.insert(shape.end(), {language, setup});
  free_the_numbers(call.arguments, call.numbers, shape);
  call.key = digest_of(shape).substr(0, 12);
  call.write_order();
}

Varied::Kind as_a_draw(CaseKind kind, const YamlNode& place) {
  if (auto* call = std::get_if<Call>(&kind)) let_its_numbers_vary(*call);
  return std::visit(
      [&](auto& each) -> Varied::Kind {
        if constexpr (std::is_convertible_v<decltype(each), Varied::Kind>) {
          return std::move(each);
        } else {
          place.reject("'" + place.key() + "' is for a case with 'input', 'steps', 'stdin', 'args' or 'call'.");
        }
      },
      kind);
}

void add_needs(Needs more, const Varied::Kind& kind, const YamlNode& place, Needs& needs) {
  const auto* call = std::get_if<Call>(&kind);
  if (call != nullptr && !needs.target.call && !needs.target.is_driven()) needs.target = more.target;
  if (call != nullptr) needs.target.other_calls.push_back(std::make_shared<const Call>(*call));
  if (needs.target.call && (call == nullptr || call->function != needs.target.call->function))
    place.reject("all the draws of a case must call the same function.");
  needs.reference |= more.reference;
  needs.data.insert(needs.data.end(), more.data.begin(), more.data.end());
  needs.own_files = needs.own_files + more.own_files;
  needs.words += more.words + "\n";
}

}  // namespace

CaseKind read_varied(const WrittenCase& written, KindReading read, Needs& needs) {
  const auto& [node, vary, defaults, lab] = written;
  Varied varied;
  const auto add = [&](const YamlNode& drawn, const Dialogue& inherited, const Picks& picks) {
    Needs its_needs;
    varied.draws.push_back({picks, as_a_draw(read(drawn, inherited, written.lab, its_needs), written.check)});
    add_needs(std::move(its_needs), varied.draws.back().kind, written.check, needs);
  };
  if (vary.key() == "draws") {
    if (vary.items().empty() || vary.items().size() > most_draws)
      vary.reject("'draws' lists from 1 to " + counted(most_draws, "case") + ".");
    for (const YamlNode& each : vary.items()) add(each, written.settings(), {});
    return varied;
  }
  if (vary.entries().empty() || vary.entries().size() > 50) vary.reject("'vary' has from 1 to 50 variables.");
  for (const YamlNode& each : vary.entries()) varied.variables.push_back(read_variable(each));
  const std::size_t times = node.find("times") != nullptr ? read_count(node.at("times"), 2, most_draws) : 20;
  // With its name, so that a shown case does not give away the draws of a hidden one.
  const std::string seed = std::to_string(written.settings().run.circumstances.seed) + " " + read_name(node.at("name"));
  const std::vector<Picks> drawn = draw(varied.variables, times, seed);
  for (const Picks& picks : drawn) add(with_values(node, varied.variables, picks), defaults, picks);
  for (std::size_t at = 0; at < varied.variables.size(); ++at) {
    std::vector<Variable> others = varied.variables;
    others[at] = {.name = others[at].name, .choices = {"\1"}};
    Picks picks = drawn.front();
    picks[at] = 0;
    if (with_values(node, others, picks).digest() == with_values(node, varied.variables, drawn.front()).digest())
      vary.entries()[at].reject("nothing uses $" + others[at].name +
                                ". It can stand in 'input', 'steps', 'stdin', 'args', 'call' and 'setup'.");
  }
  const Lab outline{.file = lab.file, .reference = lab.reference, .vocabulary = lab.vocabulary};
  varied.read = [read, outline, pattern = node, inherited = defaults,
                 variables = varied.variables](const Picks& picks) {
    Needs unused;
    return as_a_draw(read(with_values(pattern, variables, picks), inherited, outline, unused), pattern.at("vary"));
  };
  return varied;
}

}  // namespace viva
