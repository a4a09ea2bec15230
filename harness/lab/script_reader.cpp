#include "lab/script_reader.hpp"

#include <fmt/core.h>

#include "lab/values.hpp"
#include "text/strings.hpp"
#include "text/words.hpp"

namespace viva {
namespace {

/// Lines from the key to line `line` of its text. Only a block has its lines on the file's lines.
std::size_t lines_into(const YamlNode& node, std::size_t line) {
  return node.style() == YamlNode::Style::literal_block ? line + 1 : 0;
}

std::vector<WrittenTurn> read_written(const YamlNode& node) {
  if (node.style() == YamlNode::Style::folded_block) {
    node.reject("'>' joins the lines of '" + node.key() + "' into one. Write '|' to keep them.");
  }
  try {
    return parse_transcript(node.prose());
  } catch (const PatternError& error) {
    node.reject(error.what(), lines_into(node, error.line()));
  }
}

void add_move(Script& script, Move move, const YamlNode& node) {
  if (script.size() > most_moves) node.reject(fmt::format("a case may type at most {} inputs.", most_moves));
  script.push_back(std::move(move));
}

void read_transcript(const YamlNode& node, Script& script) {
  if (node.style() != YamlNode::Style::quoted && trim(node.text()).empty()) node.reject("'transcript' is empty.");
  std::size_t lines = 0;
  for (WrittenTurn& turn : read_written(node)) {
    lines += turn.reply.lines.size();
    script.back().expected.push_back(std::move(turn.reply));
    if (!turn.input) continue;
    require_typeable(*turn.input, node, lines_into(node, lines - 1));
    add_move(script, {.kind = Move::Kind::send, .input = *turn.input}, node);
  }
}

void read_input_list(const YamlNode& node, Script& script) {
  if (node.kind() == YamlNode::Kind::scalar) {
    std::string_view text = node.prose();
    if (text.ends_with('\n')) text.remove_suffix(1);
    for (const std::string_view line : split(text, '\n')) {
      require_typeable(std::string(line), node, lines_into(node, script.size() - 1));
      add_move(script, {.kind = Move::Kind::send, .input = std::string(line)}, node);
    }
    return;
  }
  for (const YamlNode& item : node.items())
    add_move(script, {.kind = Move::Kind::send, .input = read_input(item)}, item);
}

/// One input or several. A list of one is most likely text in brackets, such as [y/n].
std::vector<std::string> read_inputs(const YamlNode& node) {
  if (node.kind() != YamlNode::Kind::list || node.items().size() < 2) return {read_input(node)};
  std::vector<std::string> inputs;
  for (const YamlNode& item : node.items()) inputs.push_back(read_input(item));
  return inputs;
}

void read_step(const YamlNode& step, Script& script) {
  step.allow_keys({"send", "expect"});
  if (step.entries().size() != 1) step.reject("a step does one thing. Start each with its own '- '.");
  const YamlNode& value = step.entries().front();
  if (value.key() == "send") {
    for (auto& input : read_inputs(value))
      add_move(script, {.kind = Move::Kind::send, .input = std::move(input)}, value);
  } else {
    auto turns = read_written(value);
    if (turns.size() > 1) value.reject(R"('expect' cannot type. Use a 'send' step, or write \<< for the characters.)");
    script.back().expected.push_back(std::move(turns.front().reply));
  }
}

void read_steps(const YamlNode& node, Script& script) {
  if (node.items().empty()) node.reject("'steps' is empty.");
  for (const YamlNode& step : node.items()) {
    if (step.kind() == YamlNode::Kind::scalar && !contains(step.text(), ":")) {
      step.choice({"end-input"});
      add_move(script, {.kind = Move::Kind::end_input}, step);
    } else {
      read_step(step, script);
    }
  }
}

ExpectedEnd read_end(const YamlNode* node) {
  if (node == nullptr) return {};
  if (parse_number(node->text())) return {.status = static_cast<int>(read_count(*node, 0, 255))};
  return {.kind = node->choice({"exits", "waits"}) == 0 ? ExpectedEnd::Kind::any_status : ExpectedEnd::Kind::waits};
}

}  // namespace

void read_dialogue(const YamlNode& node, Case& into) {
  const YamlNode* dialogue = nullptr;
  for (const YamlNode& entry : node.entries()) {
    if (entry.key() != "transcript" && entry.key() != "input" && entry.key() != "steps") continue;
    if (dialogue != nullptr)
      entry.reject("a case cannot have both '" + dialogue->key() + "' and '" + entry.key() + "'.");
    dialogue = &entry;
  }
  if (dialogue == nullptr) node.reject("this case checks nothing. Give it a 'transcript', 'input' or 'steps'.");
  into.end = read_end(node.find("end"));
  into.script = {Move{}};
  into.follows_reference = dialogue->key() == "input";
  if (into.follows_reference) {
    read_input_list(*dialogue, into.script);
  } else if (dialogue->key() == "steps") {
    read_steps(*dialogue, into.script);
  } else {
    read_transcript(*dialogue, into.script);
  }
}

}  // namespace viva
