#include "marking/judge/turn_taking.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/text/words.hpp"
#include "marking/judge/meaning.hpp"

namespace viva {
namespace {

using Features = std::set<Phrase>;

/// Each word, and each number with the word before it: what could be somebody's name.
Features possible_names_in(std::string_view text, const Vocabulary& vocabulary) {
  const Phrase words = plain_words(text, vocabulary);
  Features features;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const bool needs_context = parse_number(words[at]) || words[at].size() == 1;
    if (!needs_context) features.insert({words[at]});
    if (needs_context && at > 0) features.insert({words[at - 1], words[at]});
  }
  return features;
}

Features word_pairs_in(std::string_view text, const Vocabulary& vocabulary) {
  Features features;
  for (const auto& line : shown_lines(text)) {
    std::string before;
    for (const auto& word : plain_words(line, vocabulary)) features.insert({std::exchange(before, word), word});
    features.insert({before, ""});
  }
  return features;
}

/// For each place in the order, the features of every reply at that place and of no other.
std::vector<Features> features_by_place(const std::vector<Features>& replies, std::size_t period) {
  std::vector<Features> own(period);
  for (std::size_t place = 0; place < period && replies.size() >= 2 * period; ++place) {
    own[place] = replies[place];
    for (std::size_t i = 0; i < replies.size(); ++i) {
      std::erase_if(own[place],
                    [&](const Phrase& feature) { return replies[i].contains(feature) != (i % period == place); });
    }
  }
  return own;
}

std::vector<std::string> addressees(std::span<const Exchange> replies, const Vocabulary& vocabulary) {
  std::vector<std::string> addressed;
  for (const Exchange& exchange : replies) addressed.push_back(addressee(exchange.reply, vocabulary));
  return addressed;
}

/// How many of the names, from the first on, follow `order` round after round.
std::size_t count_in_turn(std::span<const std::string> names, const std::vector<std::string>& order) {
  std::size_t count = 0;
  while (count < names.size() && names[count] == order[count % order.size()]) ++count;
  return count;
}

/// True when all the names follow `order` round after round, whichever of them begins.
bool come_in_turn(const std::vector<std::string>& names, std::vector<std::string> order) {
  const auto first = names.empty() ? order.end() : std::ranges::find(order, names.front());
  if (first == order.end()) return false;
  std::ranges::rotate(order, first);
  return count_in_turn(names, order) == names.size();
}

/// True when each line repeats the input that its reply answers. A line that lists every input does not count.
bool repeat_the_inputs(std::span<const std::string> lines, std::span<const Exchange> replies) {
  const auto has = [](const std::string& line, const Exchange& exchange) {
    return std::ranges::count(words_of(line), exchange.input) > 0;
  };
  return std::ranges::equal(lines, replies, has) &&
         !std::ranges::all_of(replies, [&](const Exchange& each) { return has(lines.front(), each); });
}

struct RecurringNames {
  /// By their place in the order. Empty for none.
  std::vector<Features> names;
  /// They stand in a line that repeats the input, and so tell who typed it and not who is asked.
  bool follow_the_move = false;
};

/// The names that come round in a line near the end of each reply.
RecurringNames recurring_names(std::span<const Exchange> replies, std::size_t period, const Phrasing& phrasing) {
  constexpr std::size_t lines_searched = 6;
  constexpr std::size_t longest_name = 2;
  // The nearer to the question, the likelier that a line names whoever is asked and not whoever just moved.
  for (std::size_t depth = 1; depth <= lines_searched; ++depth) {
    std::vector<std::string> lines;
    for (const Exchange& exchange : replies) {
      const auto shown = shown_lines(phrasing.without_masked_text(exchange.reply));
      lines.push_back(shown.size() < depth ? "" : shown[shown.size() - depth]);
    }
    const bool follow_the_move = depth > 1 && repeat_the_inputs(std::span(lines).subspan(1), replies.subspan(1));
    std::vector<Features> features;
    for (const std::string& line : std::span(lines).subspan(follow_the_move ? 1 : 0))
      features.push_back(possible_names_in(line, phrasing.vocabulary));
    auto own = features_by_place(features, period);
    if (std::ranges::none_of(own, [](const Features& names) { return names.empty() || names.size() > longest_name; }))
      return {std::move(own), follow_the_move};
  }
  return {};
}

}  // namespace

std::string addressee(const std::string& reply, const Vocabulary& vocabulary) {
  auto named = who_is_named(question_in(reply), vocabulary);
  if (named.empty()) named = who_is_named(reply, vocabulary);
  return !named.empty() && std::ranges::count(named, named.front()) == std::ssize(named) ? named.front() : "";
}

std::vector<Exchange> replies_taking_turns(const Script& script, std::vector<Exchange> exchanges, bool finished,
                                           std::size_t step) {
  if (finished) exchanges.pop_back();
  std::erase_if(exchanges, [&](const Exchange& each) { return each.step < step || script[each.step].is<Refuse>(); });
  return exchanges;
}

std::optional<Finding> judge_turn_taking(std::span<const Exchange> replies, const std::vector<std::string>& order,
                                         const Phrasing& phrasing) {
  if (replies.size() < 2 * order.size()) return Finding{FindingKind::too_few_turns};
  const std::vector<std::string> addressed = addressees(replies, phrasing.vocabulary);
  const std::size_t wrong = count_in_turn(addressed, order);
  const auto asks_nobody = [&](const Exchange& each) {
    return who_is_named(question_in(each.reply), phrasing.vocabulary).empty();
  };
  if (wrong == addressed.size()) return std::nullopt;
  if (std::ranges::all_of(replies, asks_nobody) && come_in_turn({addressed.begin() + 1, addressed.end()}, order) &&
      recurring_names(replies, order.size(), phrasing).follow_the_move) {
    if (addressed[1] == order[0]) return std::nullopt;
    return Finding{
        .kind = FindingKind::other_begins, .turn = replies[1].turn, .expected = order[0], .actual = addressed[1]};
  }

  std::vector<Features> features;
  for (const Exchange& exchange : replies)
    features.push_back(word_pairs_in(phrasing.without_masked_text(exchange.reply), phrasing.vocabulary));
  // The first question often comes with an introduction, and with nobody's move to tell of.
  const auto own = features_by_place(replies.size() > 2 * order.size() && addressed[0].empty()
                                         ? std::vector(features.begin() + 1, features.end())
                                         : features,
                                     order.size());
  const bool alternates = std::ranges::any_of(own, [](const Features& each) { return !each.empty(); });
  const bool all_named = std::ranges::count(addressed, "") == 0;
  if (alternates && !all_named) return std::nullopt;
  if (wrong == 0 && addressed[0].empty()) return Finding{.kind = FindingKind::turns_not_shown, .turn = replies[2].turn};
  const FindingKind kind = addressed[wrong].empty() ? FindingKind::turn_not_said : FindingKind::wrong_turn;
  return Finding{.kind = come_in_turn(addressed, order) ? FindingKind::other_begins : kind,
                 .turn = replies[wrong].turn,
                 .expected = order[wrong % order.size()],
                 .actual = addressed[wrong]};
}

void learn_names(std::span<const Exchange> replies, const std::vector<std::string>& order, Phrasing& phrasing) {
  if (replies.empty()) return;
  const RecurringNames recurring = recurring_names(replies, order.size(), phrasing);
  const std::vector<Features>& own = recurring.names;
  const auto named = replies.subspan(recurring.follow_the_move ? 1 : 0);
  if (!come_in_turn(addressees(named, phrasing.vocabulary), order)) {
    for (Term& term : phrasing.vocabulary.who) {
      const auto place = static_cast<std::size_t>(std::ranges::find(order, term.name) - order.begin());
      for (const Features& names : own)
        std::erase_if(term.phrases, [&](const Phrase& phrase) { return names.contains(phrase); });
      if (place < own.size()) term.phrases.insert(term.phrases.end(), own[place].begin(), own[place].end());
    }
  }
  if (!come_in_turn(addressees(named, phrasing.vocabulary), order)) return;
  phrasing.turns = recurring.follow_the_move ? Phrasing::Turns::after_the_move : Phrasing::Turns::in_the_question;
}

std::optional<Phrasing> with_whoever_begins_first(const Phrasing& phrasing, const Dialogue& dialogue,
                                                  std::vector<Exchange> exchanges) {
  const std::vector<std::string>& order = phrasing.order;
  std::erase_if(exchanges, [&](const Exchange& each) { return dialogue.script[each.step].is<Refuse>(); });
  const std::size_t first = phrasing.first_turn + (phrasing.turns == Phrasing::Turns::after_the_move ? 1 : 0);
  if (order.empty() || first >= exchanges.size()) return std::nullopt;
  const auto place_of = [&](const std::string& name) {
    return static_cast<std::size_t>(std::ranges::find(order, name) - order.begin());
  };
  const std::size_t begins = phrasing.turns != Phrasing::Turns::not_shown
                                 ? place_of(addressee(exchanges[first].reply, phrasing.vocabulary))
                                 : order.size();
  if (begins == 0 || begins == order.size()) return std::nullopt;
  Phrasing moved = phrasing;
  for (Term& term : moved.vocabulary.who) {
    if (const std::size_t place = place_of(term.name); place < order.size())
      term.name = order[(place + order.size() - begins) % order.size()];
  }
  return moved;
}

}  // namespace viva
