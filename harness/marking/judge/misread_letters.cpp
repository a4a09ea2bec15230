#include <algorithm>

#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "marking/judge/excuses.hpp"
#include "marking/judge/reply_checks.hpp"
#include "marking/judge/reply_match.hpp"

namespace viva {
namespace {

Pattern pattern_in_ascii(Pattern pattern) {
  for (Pattern::Line& line : pattern.lines) {
    for (auto& piece : line.pieces) piece.text = only_its_ascii(piece.text);
  }
  return pattern;
}

bool is_misread(const Pattern& expected, std::string_view text, const Comparison& comparison) {
  return !compare_reply(pattern_in_ascii(expected), only_its_ascii(text), comparison);
}

bool is_misread(const Says& says, const std::string& reply, const Comparison& comparison, const Phrasing& phrasing) {
  const std::string text = fold_case(only_its_ascii(phrasing.without_masked_text(reply)));
  const auto is_there = [&](const std::string& each) {
    return only_its_ascii(each) != each && contains(text, fold_case(only_its_ascii(each)));
  };
  return std::ranges::any_of(says.any_of, is_there) && judge_saying(says, reply, comparison, phrasing);
}

}  // namespace

std::optional<Finding> excuse_misread_letters(Dialogue& dialogue, const Transcript& transcript, const Task& task,
                                              const Phrasing& phrasing) {
  if (!phrasing.encoding_is_unsure) return std::nullopt;
  const Comparison& comparison = dialogue.comparison;
  std::optional<Finding> doubt;
  const auto excuse = [&](std::size_t turn, const std::optional<Difference>& difference) {
    if (!doubt) doubt = {.kind = FindingKind::letters_unclear, .turn = turn, .difference = difference};
    return true;
  };
  const auto exchanges = exchanges_by_step(dialogue.script, task);
  for (std::size_t step = 0; step < exchanges.size(); ++step) {
    if (exchanges[step] == nullptr) continue;
    const Exchange& exchange = *exchanges[step];
    const auto prompt = held_prompt_of(exchange, transcript, phrasing.vocabulary);
    std::erase_if(dialogue.script[step].checks, [&](const Check& check) {
      if (const auto* says = std::get_if<Says>(&check))
        return is_misread(*says, exchange.reply, comparison, phrasing) && excuse(exchange.turn, {});
      const auto* expected = std::get_if<Pattern>(&check);
      const auto difference =
          expected != nullptr ? reply_difference(dialogue, step, *expected, exchange.reply) : std::nullopt;
      return difference &&
             (is_misread(*expected, exchange.reply, comparison) ||
              (prompt && is_misread(*expected, prompt->before, comparison))) &&
             excuse(exchange.turn, difference);
    });
  }
  std::erase_if(dialogue.writes, [&](const auto& wanted) {
    const auto file = transcript.files.find(wanted.first);
    const auto fault =
        file != transcript.files.end() ? judge_file(wanted.second, file->second, comparison) : std::nullopt;
    if (!fault || !fault->difference) return false;
    const auto* text = std::get_if<Pattern>(&wanted.second);
    return is_misread(text != nullptr ? *text : literal_pattern(std::get<1>(wanted.second)->content), file->second,
                      comparison) &&
           excuse(transcript.turns.size() - 1, fault->difference);
  });
  return doubt;
}

bool is_misread(ExpectedOutput expected, const std::string& output, const Streams& streams, const Phrasing& phrasing) {
  if (!phrasing.encoding_is_unsure) return false;
  if (auto* pattern = std::get_if<Pattern>(&expected)) {
    *pattern = pattern_in_ascii(std::move(*pattern));
  } else if (auto* literal = std::get_if<std::shared_ptr<const Bytes>>(&expected)) {
    *literal = std::make_shared<const Bytes>(Bytes{only_its_ascii((*literal)->content)});
  } else if (auto* part = std::get_if<OutputPart>(&expected)) {
    part->text = only_its_ascii(part->text);
  }
  return !judge_output(expected, only_its_ascii(output), streams.settings.comparison, streams.in_any_order);
}

}  // namespace viva
