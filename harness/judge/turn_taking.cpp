#include "judge/turn_taking.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include "judge/meaning.hpp"
#include "text/words.hpp"

namespace viva {
namespace {

using Features = std::set<Phrase>;

/// Each word, and each number with the word before it: what could be somebody's name.
Features names_in(std::string_view text, const Vocabulary& vocabulary) {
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
std::vector<Features> periodic(const std::vector<Features>& replies, std::size_t period) {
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

std::vector<Features> features_of(std::span<const Exchange> replies,
                                  const std::function<Features(const std::string&)>& of) {
  std::vector<Features> features;
  for (const Exchange& exchange : replies) features.push_back(of(exchange.reply));
  return features;
}

/// Whom the reply's question is for: the only one named in it, or else the only one in the reply. "" when unknown.
std::string addressee(const std::string& reply, const Vocabulary& vocabulary) {
  auto named = who_is_named(question_in(reply), vocabulary);
  if (named.empty()) named = who_is_named(reply, vocabulary);
  return !named.empty() && std::ranges::count(named, named.front()) == std::ssize(named) ? named.front() : "";
}

}  // namespace

std::vector<Exchange> replies_taking_turns(const Script& script, std::vector<Exchange> exchanges, bool finished,
                                           std::size_t step) {
  if (finished) exchanges.pop_back();
  std::erase_if(exchanges, [&](const Exchange& each) { return each.step < step || script[each.step].is<Refuse>(); });
  return exchanges;
}

std::optional<Finding> judge_turn_taking(std::span<const Exchange> replies, const std::vector<std::string>& order,
                                         const Speech& speech) {
  if (replies.size() < 2 * order.size()) return Finding{Found::too_few_turns};
  std::vector<std::string> addressed;
  for (const Exchange& exchange : replies) addressed.push_back(addressee(exchange.reply, speech.vocabulary));
  std::size_t wrong = 0;
  while (wrong < addressed.size() && addressed[wrong] == order[wrong % order.size()]) ++wrong;
  if (wrong == addressed.size()) return std::nullopt;

  const auto own = periodic(
      features_of(replies,
                  [&](const std::string& reply) { return word_pairs_in(speech.unmasked(reply), speech.vocabulary); }),
      order.size());
  const bool alternates = std::ranges::any_of(own, [](const Features& features) { return !features.empty(); });
  const bool all_named = std::ranges::count(addressed, "") == 0;
  const bool in_some_order = all_named && addressed[0] != addressed[1] &&
                             std::equal(addressed.begin() + std::ssize(order), addressed.end(), addressed.begin());
  if (alternates && !all_named) return std::nullopt;
  if (wrong == 0 && addressed[0].empty()) return Finding{.kind = Found::turns_not_shown, .turn = replies[2].turn};
  const Found kind = addressed[wrong].empty() ? Found::turn_not_said : Found::wrong_turn;
  return Finding{.kind = in_some_order ? Found::other_begins : kind,
                 .turn = replies[wrong].turn,
                 .expected = order[wrong % order.size()],
                 .actual = addressed[wrong]};
}

void learn_names(std::span<const Exchange> replies, const std::vector<std::string>& order, Speech& speech) {
  constexpr std::size_t lines_searched = 6;
  constexpr std::size_t longest_name = 2;
  // The nearer to the question, the likelier that a line names whoever is asked and not whoever just moved.
  for (std::size_t depth = 1; depth <= lines_searched; ++depth) {
    const auto at_depth = [&](const std::string& reply) {
      const auto lines = shown_lines(speech.unmasked(reply));
      return lines.size() < depth ? Features{} : names_in(lines[lines.size() - depth], speech.vocabulary);
    };
    const auto own = periodic(features_of(replies, at_depth), order.size());
    if (std::ranges::any_of(own, [](const Features& names) { return names.empty() || names.size() > longest_name; }))
      continue;
    const auto is_known = [&](std::size_t place) {
      return addressee(replies[place].reply, speech.vocabulary) == order[place];
    };
    if (is_known(0) && is_known(1)) return;
    for (Term& term : speech.vocabulary.who) {
      const auto place = static_cast<std::size_t>(std::ranges::find(order, term.name) - order.begin());
      for (const Features& names : own)
        std::erase_if(term.phrases, [&](const Phrase& phrase) { return names.contains(phrase); });
      if (place < order.size()) term.phrases.insert(term.phrases.end(), own[place].begin(), own[place].end());
    }
    return;
  }
}

}  // namespace viva
