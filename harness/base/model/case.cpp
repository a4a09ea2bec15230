#include "base/model/case.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>

#include "base/text/strings.hpp"

namespace viva {

namespace {

std::vector<RunSettings*> runs_of(CaseKind& kind) {
  return std::visit([](auto& each) { return each.runs(); }, kind);
}

}  // namespace

const RunSettings* Case::run() const {
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): so that a kind need not list its runs twice.
  const auto runs = runs_of(const_cast<CaseKind&>(kind));
  return runs.empty() ? nullptr : runs.front();
}

RunSettings Case::run_behind(const Transcript& transcript) const {
  return as<Varied>() != nullptr && !transcript.turns.empty() ? transcript.run : *run();
}

Case Case::reseeded(std::uint32_t offset) const {
  Case copy = *this;
  for (RunSettings* each : runs_of(copy.kind)) each->circumstances.seed += offset;
  // A failure under another seed says nothing of smaller inputs.
  if (auto* varied = std::get_if<Varied>(&copy.kind)) varied->prepared = nullptr;
  return copy;
}

void Case::set_limits(const Limits& limits) {
  for (RunSettings* each : runs_of(kind)) each->limits = limits;
}

std::span<const Dialogue> Case::dialogues() const {
  return as<Dialogues>() != nullptr ? as<Dialogues>()->all : std::span<const Dialogue>();
}

std::vector<std::string> Case::rests_on() const {
  std::vector<std::string> names = prerequisites;
  if (!otherwise.empty()) names.push_back(otherwise);
  return names;
}

bool Case::rests_on_reference() const {
  return needs.reference || (run() != nullptr && run()->limits.awaits_reference());
}

std::vector<std::string> case_names(const std::vector<Case>& cases) {
  std::vector<std::string> names;
  names.reserve(cases.size());
  for (const Case& each : cases) names.push_back(each.heading.name);
  return names;
}

void Streams::make_room_for(std::size_t bytes) {
  // A right program may print spaces and line ends that the comparison ignores.
  std::uint64_t& limit = settings.run.limits.output;
  if (2 * bytes > limit) limit = (2 * bytes / megabyte + 1) * megabyte;
}

void Streams::expect(Bytes output) {
  make_room_for(output.content.size());
  expected.emplace_back(std::make_shared<const Bytes>(std::move(output)));
}

void Dialogue::expect_file(const std::string& name, Bytes content) {
  if (2 * content.content.size() > megabyte) run.limits.files += (2 * content.content.size() / megabyte) * megabyte;
  writes[name] = std::make_shared<const Bytes>(std::move(content));
}

std::string Argument::number_type() const {
  if (written.find('.') != std::string::npos) return "double";
  return std::abs(std::stod(written)) <= std::numeric_limits<std::int32_t>::max() ? "int" : "long";
}

std::string Call::setup_in(const std::string& language) const {
  const std::string* code = for_language(setup, language);
  return code != nullptr ? *code : "";
}

void Call::write_order() {
  const auto flag = [&](bool is_set, const std::string& word) { return is_set || follows_reference ? word + " " : ""; };
  run.order = flag(raises.has_value(), "catch") + flag(leaves.has_value(), "leaves") +
              flag(!printing.expected.empty(), "prints") + "\n" + key + "\n" + join(numbers, "\n");
}

Runs Varied::runs() {
  Runs all;
  for (Draw& draw : draws)
    std::ranges::copy(std::visit([](auto& each) { return each.runs(); }, draw.kind), std::back_inserter(all));
  return all;
}

}  // namespace viva
