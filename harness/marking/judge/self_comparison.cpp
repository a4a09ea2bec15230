#include "marking/judge/self_comparison.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "marking/judge/meaning.hpp"
#include "marking/judge/reply_match.hpp"
#include "marking/judge/task_length.hpp"
#include "marking/judge/turn_taking.hpp"

namespace viva {
namespace {

/// Neighbouring words, so that a clock in a line does not hide the rest of the line.
std::set<std::string> word_pairs(const std::string& reply) {
  std::set<std::string> pairs;
  for (const auto& line : shown_lines(reply)) {
    std::string before;
    for (const auto& word : words_of(line)) pairs.insert(std::exchange(before, word) + " " + word);
  }
  return pairs;
}

bool has_what_the_others_never_have(const std::vector<Playthrough>& these, const std::vector<Playthrough>& others,
                                    std::size_t exchange, const Phrasing& phrasing) {
  std::set<std::string> telling = word_pairs(phrasing.without_masked_text(these.front().kept[exchange].reply));
  for (const auto* group : {&these, &others}) {
    for (const Playthrough& each : *group) {
      const auto pairs = word_pairs(phrasing.without_masked_text(each.kept[exchange].reply));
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

/// True when the reply tells a result, or has a line that only the clean dialogue's last reply has, whomever it names.
bool ends_like(const Exchange& reply, const Playthrough& clean, const Vocabulary& vocabulary) {
  const auto nameless_shapes_in = [&](std::span<const Exchange> exchanges) {
    std::set<std::string> shapes;
    for (const Exchange& each : exchanges) {
      for (const auto& line : shown_lines(each.reply))
        shapes.insert(shape_of(join(words_besides_names(line, vocabulary), " ")));
    }
    return shapes;
  };
  const auto closing = nameless_shapes_in(std::span(clean.kept).last(1));
  const auto earlier = nameless_shapes_in(std::span(clean.kept).first(clean.kept.size() - 1));
  const auto only_closes = [&](const std::string& shape) {
    return closing.contains(shape) && !earlier.contains(shape);
  };
  return !read_meaning(reply.reply, vocabulary).meanings.empty() ||
         (clean.finished && std::ranges::any_of(nameless_shapes_in({&reply, 1}), only_closes));
}

/// The term's name in the words that the text uses for it.
std::string name_as_shown(const std::string& name, const std::string& text, const Vocabulary& vocabulary) {
  for (const Phrase& phrase : std::ranges::find(vocabulary.who, name, &Term::name)->phrases) {
    if (has_any_of(text, {phrase})) return join(phrase, " ");
  }
  return name;
}

/// "# stick is left" and "# sticks are left" are one line in two spellings.
bool is_inflection_of(const std::string& shape, const std::string& other) {
  return contains(shape, "#") &&
         std::ranges::equal(split(shape, ' '), split(other, ' '), [](std::string_view one, std::string_view two) {
           constexpr std::size_t ending = 3;
           const auto shared = static_cast<std::size_t>(std::ranges::mismatch(one, two).in1 - one.begin());
           return std::max(one.size(), two.size()) <= shared + ending;
         });
}

/// The lines of the reply to a refused input that no accepted one gets.
std::string unusual_lines(const Exchange& refused, const Playthrough& clean) {
  const std::set<std::string> usual = shapes_in(clean.kept);
  std::vector<std::string> lines = shown_lines(refused.reply);
  std::erase_if(lines, [&](const std::string& line) {
    const std::string shape = shape_of(line);
    return usual.contains(shape) ||
           std::ranges::any_of(usual, [&](const auto& each) { return is_inflection_of(shape, each); });
  });
  return join(lines, "\n");
}

bool only_asks_again(const Transcript& transcript, const Exchange& exchange) {
  return exchange.turn > 0 && only_repeats(transcript.turns[exchange.turn - 1].reply, exchange.reply);
}

}  // namespace

Playthrough::Playthrough(Dialogue of, Transcript played, const Phrasing& phrasing)
    : dialogue(std::move(of)), transcript(std::move(played)) {
  Task task = task_of(dialogue.script, transcript, phrasing);
  finished = task.finished;
  for (Exchange& exchange : task.exchanges)
    (dialogue.script[exchange.step].is<Refuse>() ? dropped : kept).push_back(std::move(exchange));
}

std::optional<Divergence> first_divergence(const Playthrough& clean, const Playthrough& other,
                                           const Phrasing& phrasing) {
  // Programs often print the blank line that opens a reply only after an accepted input, or only at the first try.
  const Comparison loosely{.match = std::max(clean.dialogue.comparison.match, Match::text)};
  for (std::size_t i = 0; i < std::min(clean.kept.size(), other.kept.size()); ++i) {
    if (clean.kept[i].reply == other.kept[i].reply) continue;
    if (auto difference = compare_reply(literal_pattern(phrasing.without_masked_text(clean.kept[i].reply)),
                                        phrasing.without_masked_text(other.kept[i].reply), loosely))
      return Divergence{i, std::move(*difference)};
  }
  return std::nullopt;
}

bool diverge_steadily(const std::vector<Playthrough>& clean, const std::vector<Playthrough>& others,
                      const Phrasing& phrasing) {
  for (std::size_t i = 0; i < clean.front().kept.size(); ++i) {
    if (has_what_the_others_never_have(clean, others, i, phrasing) ||
        has_what_the_others_never_have(others, clean, i, phrasing))
      return true;
  }
  return false;
}

bool keeps_progress(const Playthrough& clean, const Playthrough& variant, const Phrasing& phrasing) {
  if (variant.lasts_as_long_as(clean)) return true;
  // With another fault, the length may depend on whose turn it is, and so proves nothing. The replies around the
  // refusal then decide, provided that they show the state of the task: the same input gets another reply each time.
  if (variant.dropped.empty()) return false;
  const Exchange& refused = variant.dropped.back();
  const auto next = static_cast<std::size_t>(
      std::ranges::count_if(variant.kept, [&](const Exchange& each) { return each.turn < refused.turn; }));
  const auto state_in = [&](const Exchange& each) {
    return words_besides_names(phrasing.without_masked_text(each.reply), phrasing.vocabulary);
  };
  const auto under_way = std::span(clean.kept).first(clean.kept.size() - 1);
  const auto shows_progress = [&](std::size_t at) {
    return at < under_way.size() && std::ranges::count(under_way, state_in(under_way[at]), state_in) == 1 &&
           std::ranges::count(under_way, under_way[at].input, &Exchange::input) > 1;
  };
  if (next < variant.kept.size() && shows_progress(next))
    return state_in(clean.kept[next]) == state_in(variant.kept[next]);
  if (!shows_progress(next - 1) || variant.ends_at_a_refusal()) return false;
  const Phrase before = state_in(clean.kept[next - 1]);
  const Phrase after = state_in(refused);
  return after.size() >= before.size() && std::equal(before.rbegin(), before.rend(), after.rbegin());
}

std::optional<bool> mean_the_same(const Playthrough& clean, const Playthrough& other, const Phrasing& phrasing) {
  bool found_any = false;
  // The opening is left out: it comes before any input, and may name everybody in rules or a menu.
  for (std::size_t i = 1; i < clean.kept.size(); ++i) {
    const bool is_result = clean.finished && i + 1 == clean.kept.size();
    const std::array replies{clean.kept[i].reply, other.kept[i].reply};
    std::array<std::vector<std::string>, 2> said;
    for (std::size_t side = 0; is_result && side < 2; ++side)
      said.at(side) = read_meaning(replies.at(side), phrasing.vocabulary).meanings;
    if (said[0].size() != 1 || said[1].size() != 1) {
      for (std::size_t side = 0; side < 2; ++side) {
        said.at(side) = who_is_named(replies.at(side), phrasing.vocabulary);
        if (!is_result && said.at(side).size() > 1) said.at(side) = {said.at(side).back()};
      }
    }
    if (said[0] != said[1] && (found_any || !said[0].empty())) return false;
    found_any |= !said[0].empty();
  }
  return found_any ? std::optional(true) : std::nullopt;
}

bool looks_refused(const Playthrough& variant, const Exchange& refused, const Playthrough& clean) {
  // A loop that says nothing asks again after a good input too.
  const auto asks_again = [&](const Exchange& each) {
    return !shown_lines(each.reply).empty() && only_asks_again(clean.transcript, each);
  };
  return !unusual_lines(refused, clean).empty() ||
         (only_asks_again(variant.transcript, refused) && std::ranges::none_of(clean.kept, asks_again));
}

bool is_objected_to(const Exchange& refused, const Playthrough& clean, const Phrasing& phrasing) {
  return sounds_like_a_complaint(unusual_lines(refused, clean), phrasing.vocabulary);
}

std::optional<Finding> turn_lost_in(const Playthrough& variant, const Playthrough& clean, const Phrasing& phrasing) {
  const Exchange& refused = variant.dropped.back();
  if (phrasing.turns != Phrasing::Turns::in_the_question || variant.ends_at_a_refusal()) return std::nullopt;
  // A complaint may name anybody, so only the lines with which the program usually asks are read.
  const std::set<std::string> usual = shapes_in(clean.kept);
  std::vector<std::string> lines = shown_lines(refused.reply);
  std::erase_if(lines, [&](const std::string& line) { return !usual.contains(shape_of(line)); });
  const std::string before = variant.transcript.turns[refused.turn - 1].reply;
  const std::string after = join(lines, "\n");
  const Vocabulary& vocabulary = phrasing.vocabulary;
  const std::string was_asked = addressee(before, vocabulary);
  const std::string is_asked = addressee(after, vocabulary);
  if (was_asked.empty() || is_asked.empty() || was_asked == is_asked) return std::nullopt;
  return Finding{.kind = FindingKind::turn_lost,
                 .turn = refused.turn,
                 .input = refused.input,
                 .expected = name_as_shown(was_asked, before, vocabulary),
                 .actual = name_as_shown(is_asked, after, vocabulary),
                 .transcript = variant.transcript};
}

Finding explain_divergence(const Playthrough& clean, const Playthrough& variant, const Phrasing& phrasing) {
  const Exchange& culprit = variant.dropped.back();
  const auto& turns = variant.transcript.turns;
  Finding finding{.kind = FindingKind::accepted_bad_input,
                  .turn = culprit.turn,
                  .input = turns[culprit.turn].input,
                  .transcript = variant.transcript};
  const bool seems_refused = looks_refused(variant, culprit, clean);
  const bool objected = is_objected_to(culprit, clean, phrasing);
  if (variant.finished && variant.ends_at_a_refusal()) {
    if (objected ||
        (!ends_like(culprit, clean, phrasing.vocabulary) && (seems_refused || shown_lines(culprit.reply).empty())))
      finding.kind = FindingKind::stopped_at_bad_input;
    return finding;
  }
  const bool length_tells = has_step<Finish>(clean.dialogue.script);
  const bool left_no_trace = length_tells ? keeps_progress(clean, variant, phrasing)
                                          : only_the_question_changed(turns[culprit.turn - 1].reply, culprit.reply);
  const bool asked_again = only_asks_again(variant.transcript, culprit);
  // A no-op leaves no trace when it is taken, either.
  if (left_no_trace && (seems_refused || std::ranges::count(phrasing.vocabulary.no_ops, finding.input) == 0)) {
    finding.kind = FindingKind::changed_after_refusal;
  } else if (objected || (seems_refused && asked_again)) {
    finding.kind = FindingKind::seemed_to_refuse;
  } else if (!length_tells && (seems_refused || asked_again)) {
    finding.kind = FindingKind::bad_input_had_effect;
  }
  if (const auto divergence = first_divergence(clean, variant, phrasing);
      divergence && reason_of(finding) == Reason::changed_state) {
    finding.difference = divergence->difference;
    finding.turn = variant.kept[divergence->exchange].turn;
  }
  return finding;
}

}  // namespace viva
