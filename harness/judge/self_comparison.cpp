#include "judge/self_comparison.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "judge/meaning.hpp"
#include "judge/reply_match.hpp"
#include "text/strings.hpp"
#include "text/words.hpp"

namespace viva {
namespace {

std::optional<Difference> difference_between(const Exchange& clean, const Exchange& other, const Comparison& comparison,
                                             const Idiom& idiom) {
  if (clean.reply == other.reply) return std::nullopt;
  // Programs often print the blank line that opens a reply only after an accepted input, or only at the first try.
  const Comparison loosely{.match = std::max(comparison.match, Match::text)};
  return compare_reply(literal_pattern(idiom.unmasked(clean.reply)), idiom.unmasked(other.reply), loosely);
}

/// Neighbouring words, so that a clock in a line does not hide the rest of the line.
std::set<std::string> word_pairs(const std::string& reply) {
  std::set<std::string> pairs;
  for (const auto& line : shown_lines(reply)) {
    std::string before;
    for (const auto& word : words_of(line)) pairs.insert(std::exchange(before, word) + " " + word);
  }
  return pairs;
}

bool has_what_the_others_never_have(const std::vector<Rest>& these, const std::vector<Rest>& others,
                                    std::size_t exchange, const Idiom& idiom) {
  std::set<std::string> telling = word_pairs(idiom.unmasked(these.front().kept[exchange].reply));
  for (const auto* group : {&these, &others}) {
    for (const Rest& rest : *group) {
      const auto pairs = word_pairs(idiom.unmasked(rest.kept[exchange].reply));
      std::erase_if(telling, [&](const std::string& pair) { return pairs.contains(pair) != (group == &these); });
    }
  }
  return !telling.empty();
}

std::set<std::string> shapes_in(const std::vector<Exchange>& exchanges) {
  std::set<std::string> shapes;
  for (const Exchange& exchange : exchanges) add_shapes(exchange.reply, shapes);
  return shapes;
}

bool ends_like(const Exchange& reply, const Rest& clean) {
  std::set<std::string> closing = shapes_in({clean.kept.back()});
  for (const auto& shape : shapes_in({clean.kept.begin(), clean.kept.end() - 1})) closing.erase(shape);
  return clean.finished &&
         std::ranges::any_of(shapes_in({reply}), [&](const std::string& shape) { return closing.contains(shape); });
}

}  // namespace

Rest::Rest(const Script& script, Transcript played, const Idiom& idiom) : transcript(std::move(played)) {
  Task task = task_of(script, transcript, idiom);
  finished = task.finished;
  for (Exchange& exchange : task.exchanges)
    (script[exchange.move].kind == Move::Kind::refuse ? dropped : kept).push_back(std::move(exchange));
}

std::optional<Parting> first_parting(const Rest& clean, const Rest& other, const Comparison& comparison,
                                     const Idiom& idiom) {
  for (std::size_t i = 0; i < std::min(clean.kept.size(), other.kept.size()); ++i) {
    if (auto difference = difference_between(clean.kept[i], other.kept[i], comparison, idiom))
      return Parting{i, std::move(*difference)};
  }
  return std::nullopt;
}

std::optional<Parting> steady_parting(const std::vector<Rest>& clean, const std::vector<Rest>& others,
                                      const Comparison& comparison, const Idiom& idiom) {
  for (std::size_t i = 0; i < clean.front().kept.size(); ++i) {
    if (!has_what_the_others_never_have(clean, others, i, idiom) &&
        !has_what_the_others_never_have(others, clean, i, idiom))
      continue;
    if (auto difference = difference_between(clean.front().kept[i], others.front().kept[i], comparison, idiom))
      return Parting{i, std::move(*difference)};
  }
  return std::nullopt;
}

std::vector<std::string> gist_of(const Rest& rest, const Idiom& idiom) {
  std::vector<std::string> gist;
  // The opening is left out: it comes before any input, and may name everybody in rules or a menu.
  for (std::size_t i = 1; i < rest.kept.size(); ++i) {
    const bool is_result = rest.finished && i + 1 == rest.kept.size();
    const auto meanings =
        is_result ? read_meaning(rest.kept[i].reply, idiom.vocabulary).meanings : std::vector<std::string>{};
    const auto named = who_is_named(rest.kept[i].reply, idiom.vocabulary);
    gist.push_back(meanings.size() == 1 ? meanings.front()
                   : is_result          ? join(named, ",")
                   : named.empty()      ? ""
                                        : named.back());
  }
  if (std::ranges::all_of(gist, &std::string::empty)) gist.clear();
  return gist;
}

bool looks_refused(const Rest& variant, const Exchange& refused, const Rest& clean) {
  const std::set<std::string> usual = shapes_in(clean.kept);
  const auto lines = shown_lines(refused.reply);
  const bool says_something_new = std::ranges::any_of(lines, [&](const std::string& line) {
    const std::string shape = shape_of(line);
    // "1 stick" and "0 sticks" are one line in two spellings.
    return !usual.contains(shape) &&
           (sounds_like_a_complaint(line) || nearest_spelling(shape, {usual.begin(), usual.end()}).empty());
  });
  return says_something_new || only_repeats(variant.transcript.turns[refused.turn - 1].reply, refused.reply);
}

Finding explain_parting(const Rest& clean, const Rest& variant, const std::optional<Parting>& parting,
                        bool length_is_telling) {
  const auto& turns = variant.transcript.turns;
  const auto suspect =
      std::ranges::find_if(variant.dropped, [&](const Exchange& each) { return !looks_refused(variant, each, clean); });
  const Exchange& culprit = suspect != variant.dropped.end() ? *suspect : variant.dropped.back();

  const bool stopped_there =
      variant.finished && culprit.turn > variant.kept.back().turn && &culprit == &variant.dropped.back();
  const bool same_length = clean.lasts_as_long_as(variant);
  // Adding nothing changes nothing, so an accepted 0 cannot be told by what stayed the same.
  const bool left_no_trace =
      parse_number(turns[culprit.turn].input) != 0.0 &&
      (length_is_telling ? same_length : only_the_question_changed(turns[culprit.turn - 1].reply, culprit.reply));
  const std::set<std::string> usual = shapes_in(clean.kept);
  const bool objected = std::ranges::any_of(shown_lines(culprit.reply), [&](const std::string& line) {
    return !usual.contains(shape_of(line)) && sounds_like_a_complaint(line);
  });
  const bool asked_again = question_in(culprit.reply) == question_in(turns[culprit.turn - 1].reply) &&
                           only_repeats(turns[culprit.turn - 1].reply, culprit.reply);
  const bool complained =
      suspect == variant.dropped.end() && ((length_is_telling && same_length) || objected || asked_again);

  Finding finding{.kind = Found::accepted_bad_input, .turn = culprit.turn, .input = turns[culprit.turn].input};
  if (stopped_there) {
    if (objected ||
        (!ends_like(culprit, clean) && (suspect == variant.dropped.end() || shown_lines(culprit.reply).empty()))) {
      finding.kind = Found::stopped_at_bad_input;
    }
  } else if (left_no_trace || complained) {
    finding.kind = Found::changed_after_refusal;
    if (parting) {
      finding.difference = parting->difference;
      finding.turn = variant.kept[parting->exchange].turn;
    }
  }
  if (finding.kind == Found::accepted_bad_input && suspect == variant.dropped.end() && !stopped_there &&
      !length_is_telling) {
    // Its reply is unlike any other, and does not say whether it took the input.
    finding.kind = Found::bad_input_had_effect;
  }
  finding.transcript = variant.transcript;
  return finding;
}

}  // namespace viva
