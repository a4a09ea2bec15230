#include "reading/lab/values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <map>
#include <set>

#include "base/text/control_codes.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "base/text/words.hpp"

namespace viva {
namespace {

/// A positive number with one of the units, in the unit worth 1.
std::uint64_t read_quantity(const YamlNode& node, const std::map<std::string, std::uint64_t>& units, std::uint64_t most,
                            std::string_view examples) {
  const std::string text = ascii_lower(trim(node.text()));
  const std::size_t unit_at = std::min(text.find_first_not_of("0123456789."), text.size());
  const auto amount = parse_number(text.substr(0, unit_at));
  const auto unit = units.find(std::string(trim(text.substr(unit_at))));
  if (!amount || unit == units.end()) {
    node.reject(fmt::format("'{}' needs a number and a unit, such as {}; '{}' is not that.", node.key(), examples,
                            node.text()));
  }
  const double value = std::round(*amount * static_cast<double>(unit->second));
  if (value < 1 || value > static_cast<double>(most)) {
    node.reject(fmt::format("'{}' cannot be {}. Try {}.", node.key(), node.text(), examples));
  }
  return static_cast<std::uint64_t>(value);
}

std::chrono::milliseconds read_duration(const YamlNode& node) {
  constexpr std::uint64_t hour = 3'600'000;
  return std::chrono::milliseconds(
      read_quantity(node, {{"ms", 1}, {"s", 1000}, {"min", 60'000}}, hour, "500ms, 2s or 1min (at most 60min)"));
}

std::uint64_t read_size(const YamlNode& node, std::uint64_t most) {
  return read_quantity(node,
                       {{"b", 1},
                        {"kb", kilobyte},
                        {"kib", kilobyte},
                        {"mb", megabyte},
                        {"mib", megabyte},
                        {"gb", gigabyte},
                        {"gib", gigabyte}},
                       most, "64KB or 256MB (at most " + format_size(most) + ")");
}

bool is_control(char c) { return (c >= 0 && c < ' ' && c != '\t') || c == '\x7F'; }

}  // namespace

void check_format(const YamlNode& root, const std::string& version_key, std::vector<std::string> keys) {
  const YamlNode* version = root.find(version_key);
  if (version != nullptr && version->number() != 1) {
    version->reject("this file is in format " + version->text() + ", and this Viva reads format 1. Use a newer Viva.");
  }
  keys.insert(keys.begin(), version_key);
  root.allow_keys(keys);
  if (version == nullptr) root.reject("the format version is missing. Start the file with '" + version_key + ": 1'.");
}

std::string inner_path(const std::string& written, const YamlNode& place) {
  const fs::path path = fs::path(written).lexically_normal();
  if (!path.has_filename() || path == "." || path.is_absolute() || *path.begin() == ".." ||
      std::ranges::any_of(written, is_control)) {
    place.reject("'" + written + "' must name a file inside the program's folder.");
  }
  return path;
}

std::string read_name(const YamlNode& node) {
  const std::string_view name = trim(node.prose());
  if (name.empty()) node.reject("'" + node.key() + "' is blank.");
  if (std::ranges::any_of(name, is_control)) node.reject("'" + node.key() + "' must be one line of plain text.");
  return std::string(name);
}

std::size_t read_count(const YamlNode& node, std::size_t least, std::size_t most) {
  const double value = node.number();
  if (value != std::floor(value) || value < static_cast<double>(least) || value > static_cast<double>(most)) {
    node.reject(fmt::format("'{}' must be a whole number from {} to {}.", node.key(), least, most));
  }
  return static_cast<std::size_t>(value);
}

double read_points(const YamlNode& node) {
  constexpr double most = 1e6;
  const double points = node.number();
  if (points < 0 || points > most) node.reject("'" + node.key() + "' must be from 0 to 1000000.");
  return points;
}

Amount read_amount(const YamlNode& node, std::string_view examples) {
  static const Regex form(R"((.*?)\pZ*(%?))");
  // Word processors turn a hyphen into one of these.
  const auto parts = form.groups(replace_all(replace_all(trim(node.text()), "−", "-"), "–", "-"));
  const auto value = parts.empty() ? std::nullopt : parse_number(parts[0]);
  if (!value || std::abs(*value) > (parts[1].empty() ? 1e6 : 100)) {
    node.reject(fmt::format("'{}' must be points, or at most 100% of the maximum, such as {}; '{}' is not that.",
                            node.key(), examples, node.text()));
  }
  return {*value, !parts[1].empty()};
}

void require_typeable(const std::string& input, const YamlNode& node, std::size_t lines_further) {
  const auto control = std::ranges::find_if(input, is_control);
  if (control == input.end()) return;
  node.reject(
      "an input is one line of text, and cannot hold " + character_name(first_character({control, input.end()})) + ".",
      lines_further);
}

std::string read_input(const YamlNode& node) {
  std::string input = node.prose();
  if (node.style() == YamlNode::Style::literal_block && input.ends_with('\n')) input.pop_back();
  require_typeable(input, node, 0);
  return input;
}

std::vector<std::string> read_candidates(const YamlNode& node) {
  constexpr std::size_t most = 10'000;
  static const Regex range(R"(-?\d{1,15}\.\.-?\d{1,15})");
  std::vector<std::string> inputs;
  for (const YamlNode& item : node.one_or_more()) {
    if (item.style() == YamlNode::Style::plain && range.matches(item.text())) {
      const Range numbers = read_range(item);
      for (auto number = std::llround(numbers.least); number <= std::llround(numbers.most) && inputs.size() <= most;
           ++number)
        inputs.push_back(std::to_string(number));
    } else {
      inputs.push_back(read_input(item));
    }
    if (inputs.size() > most) item.reject(fmt::format("'{}' may hold at most {} inputs.", node.key(), most));
  }
  if (inputs.empty()) node.reject("'" + node.key() + "' is empty.");
  return inputs;
}

Range read_range(const YamlNode& node) {
  const std::string_view text = node.text();
  const std::size_t dots = text.find("..");
  const auto least = parse_number(trim(text.substr(0, dots)));
  const auto most = dots == std::string_view::npos ? least : parse_number(trim(text.substr(dots + 2)));
  if (!least || !most || *least > *most)
    node.reject("'" + node.key() + "' must be a number, or a rising range such as 3..7.");
  return {*least, *most};
}

Regex read_regex(const YamlNode& node) {
  if (node.text().empty()) node.reject("'" + node.key() + "' is blank.");
  try {
    return Regex("(?i)" + composed(node.prose()));
  } catch (const std::invalid_argument& error) {
    node.reject("'" + node.key() + "' is not a regular expression: " + replace_all(error.what(), "(?i)", "") + ".");
  }
}

std::vector<std::string> read_words(const YamlNode& node) {
  std::vector<std::string> words = node.texts();
  if (std::ranges::any_of(words, [](const std::string& word) { return word.find('\0') != std::string::npos; })) {
    node.reject("'" + node.key() + "' cannot hold a NUL character.");
  }
  if (node.kind() == YamlNode::Kind::list) return words;
  if (node.text().find_first_of("\"'") != std::string::npos) {
    node.reject("quotes inside '" + node.key() + "' do not group words. Write a list: [one, \"two words\"].");
  }
  words.clear();
  for (const std::string_view word : split(trim(node.text()), ' ')) {
    if (!word.empty()) words.emplace_back(word);
  }
  return words;
}

std::vector<std::string> read_command(const YamlNode& node) {
  static const Regex needs_shell(R"([|&;<>()$`\\"'*?\[~{\n]|^\w+=)");
  if (node.kind() == YamlNode::Kind::scalar && needs_shell.found_in(trim(node.prose()))) {
    return {"/bin/sh", "-c", std::string(trim(node.prose())), "sh"};
  }
  std::vector<std::string> words = read_words(node);
  if (words.empty() || words.front().empty()) node.reject("'" + node.key() + "' needs a command.");
  return words;
}

std::chrono::system_clock::time_point read_time(const YamlNode& node, const TimeZone& zone) {
  // The clock ends in 2262, and a later year only means "not yet".
  constexpr std::time_t as_good_as_never = 9'000'000'000;
  const auto time = read_written_time(node.text());
  // Students' machines and the course's CI are in different zones.
  if (!time || (!time->has_zone && zone.name.empty()))
    node.reject("'" + node.key() + "' must be a real date and time with its zone, such as 2030-05-17T23:59+02:00.");
  return std::chrono::system_clock::from_time_t(std::clamp<std::time_t>(time->moment_in(zone), 0, as_good_as_never));
}

ExtraTime read_extra_time(const YamlNode& node) {
  if (const auto span = parse_extra_time(node.text())) return *span;
  node.reject("'" + node.key() + "' needs a number and a unit, such as 2d, 36h or 90min; '" + node.text() +
              "' is not that.");
}

Limits read_limits(const YamlNode* node, Limits inherited) {
  if (node == nullptr) return inherited;
  node->allow_keys({"cpu", "wall", "reply", "memory", "output", "files", "processes", "stack"});
  Limits limits = inherited;
  if (const auto* cpu = node->find("cpu")) {
    static const Regex relative(R"((?i)([\d.]+) *[x×](?: +of +(\d{1,7}) *ms)?)");
    const auto parts = relative.groups(trim(cpu->text()));
    limits.times_reference = 0;
    limits.reference_cpu = {};
    if (parts.empty()) {
      limits.set_cpu(read_duration(*cpu));
    } else {
      const double times = parse_number(parts[0]).value_or(0);
      if (times < 2 || times > 1000 || times != std::floor(times))
        cpu->reject("a limit that is relative to the reference is a whole number from 2x to 1000x.");
      limits.times_reference = static_cast<std::uint64_t>(times);
      if (!parts[1].empty()) limits.set_reference_cpu(std::chrono::milliseconds(std::stol(parts[1])));
    }
  }
  if (const auto* wall = node->find("wall")) limits.wall = read_duration(*wall);
  if (const auto* reply = node->find("reply")) limits.reply = read_duration(*reply);
  if (const auto* memory = node->find("memory")) limits.memory = read_size(*memory, 64 * gigabyte);
  if (const auto* output = node->find("output")) limits.output = read_size(*output, 256 * megabyte);
  if (const auto* files = node->find("files")) limits.files = read_size(*files, 4 * gigabyte);
  if (const auto* processes = node->find("processes")) limits.processes = read_count(*processes, 1, 4096);
  if (const auto* stack = node->find("stack")) {
    limits.stack = read_size(*stack, 4 * gigabyte);
    if (limits.stack < megabyte) stack->reject("a stack must have at least 1MB, or runtimes do not start.");
  }
  return limits;
}

Comparison read_comparison(const YamlNode& parent, Comparison inherited) {
  if (const auto* match = parent.find("match")) inherited.match = read_choice<Match>(*match);
  if (const auto* tolerance = parent.find("tolerance")) {
    Tolerance read;
    std::set<bool> kinds;
    for (const YamlNode& item : tolerance->one_or_more()) {
      std::string_view text = trim(item.text());
      const bool is_a_share = text.ends_with('%');
      if (is_a_share) text.remove_suffix(1);
      const auto amount = parse_number(trim(text));
      if (!amount || *amount < 0) item.reject("'tolerance' must be an amount such as 0.01, or a share such as 1%.");
      if (!kinds.insert(is_a_share).second)
        item.reject("a list under 'tolerance' holds one amount and one share, as in [0.001, 1%].");
      (is_a_share ? read.share : read.amount) = is_a_share ? *amount / 100 : *amount;
    }
    if (kinds.empty()) tolerance->reject("'tolerance' is an empty list.");
    inherited.tolerance = read;
  }
  return inherited;
}

}  // namespace viva
