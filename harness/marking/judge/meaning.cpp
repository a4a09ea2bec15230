#include "marking/judge/meaning.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "base/text/words.hpp"

namespace viva {
namespace {

/// A term found in a clause, at a word's index.
struct Occurrence {
  std::string name;
  std::size_t start;
  std::size_t end;
};

struct Clause {
  std::size_t sentence = 0;
  /// It began with a joining word, as in "… and loses".
  bool joined = false;
  bool unclear = false;
  bool says_you = false;
  Phrase words;
  std::vector<Occurrence> who;
  std::vector<Occurrence> what;

  bool only_names_someone() const { return who.size() == 1 && who[0].end - who[0].start == words.size(); }
};

struct Claim {
  Statement statement;
  bool sure;
};

bool is_in_vocabulary(const std::string& word, const Vocabulary& vocabulary) {
  const auto has_it = [&](const std::vector<Phrase>& phrases) {
    return std::ranges::any_of(phrases, [&](const Phrase& phrase) { return std::ranges::count(phrase, word) > 0; });
  };
  return std::ranges::any_of(vocabulary.who, has_it, &Term::phrases) ||
         std::ranges::any_of(vocabulary.what, has_it, &Term::phrases) || has_it(vocabulary.joins) ||
         has_it(vocabulary.unclear) || has_it(vocabulary.you) || has_it(vocabulary.filler);
}

/// A long word is known despite one slip, unless that makes another word of the vocabulary.
bool is_same_word(const std::string& known, const std::string& printed, const Vocabulary& vocabulary) {
  constexpr std::size_t long_word = 8;
  if (known == printed) return true;
  if (known.size() < long_word || printed.size() + 1 < known.size() || printed.size() > known.size() + 1) return false;
  // A letter more or less at the front is no slip: it may turn a word into its opposite.
  const bool ends_fit =
      known.front() == printed.front() || (known.size() == printed.size() && known.back() == printed.back());
  // Counting slips is most of the time that reading takes, so it comes late.
  return ends_fit && slips_between(known, printed) == 1 && !is_in_vocabulary(printed, vocabulary);
}

std::size_t match_length(std::span<const std::string> words, const std::vector<Phrase>& phrases,
                         const Vocabulary& vocabulary) {
  const auto same = [&](const std::string& known, const std::string& printed) {
    return is_same_word(known, printed, vocabulary);
  };
  std::size_t longest = 0;
  for (const Phrase& phrase : phrases) {
    if (phrase.size() <= words.size() && std::equal(phrase.begin(), phrase.end(), words.begin(), same))
      longest = std::max(longest, phrase.size());
  }
  return longest;
}

std::vector<Occurrence> find_terms(const Phrase& words, const std::vector<Term>& terms, const Vocabulary& vocabulary) {
  std::vector<Occurrence> found;
  for (std::size_t at = 0; at < words.size(); ++at) {
    Occurrence best{"", at, at};
    for (const Term& term : terms) {
      const std::size_t end = at + match_length(std::span(words).subspan(at), term.phrases, vocabulary);
      // A slip that lies as near to one term as to another names neither.
      if (end == best.end) best.name.clear();
      if (end > best.end) best = {term.name, at, end};
    }
    if (best.name.empty()) continue;
    at = best.end - 1;
    found.push_back(std::move(best));
  }
  return found;
}

/// "Wins: 2" and "3 losses" are a score, not an announcement.
bool is_tally(const Occurrence& what, const Clause& clause) {
  const auto is_free_number = [&](std::size_t at) {
    return at < clause.words.size() && parse_number(clause.words[at]) &&
           std::ranges::none_of(clause.who, [&](const Occurrence& who) { return at >= who.start && at < who.end; });
  };
  return is_free_number(what.end) || is_free_number(what.start - 1);
}

void add_clauses(Phrase words, std::size_t sentence, const Vocabulary& vocabulary, std::vector<Clause>& clauses) {
  Clause clause{.sentence = sentence};
  const auto close = [&](bool next_is_joined) {
    clause.who = find_terms(clause.words, vocabulary.who, vocabulary);
    for (Occurrence& what : find_terms(clause.words, vocabulary.what, vocabulary)) {
      if (vocabulary.who.empty() || !is_tally(what, clause)) clause.what.push_back(std::move(what));
    }
    if (!clause.words.empty()) clauses.push_back(std::move(clause));
    clause = {.sentence = sentence, .joined = next_is_joined};
  };
  for (std::size_t at = 0; at < words.size(); ++at) {
    const auto rest = std::span(words).subspan(at);
    if (const std::size_t length = match_length(rest, vocabulary.joins, vocabulary)) {
      close(true);
      at += length - 1;
    } else {
      clause.unclear |= match_length(rest, vocabulary.unclear, vocabulary) > 0;
      clause.says_you |= match_length(rest, vocabulary.you, vocabulary) > 0;
      clause.words.push_back(words[at]);
    }
  }
  close(false);
}

std::vector<Clause> clauses_of(std::string_view text, const Vocabulary& vocabulary) {
  std::vector<Clause> clauses;
  std::size_t sentence = 0;
  for (const std::string_view line : split(text, '\n')) {
    std::size_t from = 0;
    for (const Token& token : tokens_of(line)) {
      if (token.kind != Token::Kind::punctuation) continue;
      const bool is_dash = contains("-–—", token.text) && token.offset > 0 && is_space(line[token.offset - 1]);
      const bool ends_sentence = contains(".!?。！", token.text);
      if (!is_dash && !ends_sentence && !contains(",;，", token.text)) continue;
      add_clauses(plain_words(line.substr(from, token.offset - from), vocabulary), sentence, vocabulary, clauses);
      from = token.offset + token.text.size();
      if (ends_sentence) ++sentence;
    }
    add_clauses(plain_words(line.substr(from), vocabulary), sentence++, vocabulary, clauses);
  }
  return clauses;
}

bool names_just_one(const Clause& clause) {
  return !clause.who.empty() &&
         std::ranges::all_of(clause.who, [&](const Occurrence& who) { return who.name == clause.who[0].name; });
}

/// For a clause that has both kinds of word.
void pair_within(const Clause& clause, std::vector<Claim>& claims) {
  for (std::size_t i = 0; i < clause.what.size(); ++i) {
    const Occurrence& what = clause.what[i];
    if (names_just_one(clause) || clause.who.size() == clause.what.size()) {
      // "A wins B loses" and "Winner: A Loser: B" both pair in order.
      claims.push_back({{clause.who[names_just_one(clause) ? 0 : i].name, what.name}, true});
      continue;
    }
    const auto gap = [&](const Occurrence& who) {
      return who.start >= what.end ? who.start - what.end : what.start - std::min(what.start, who.end);
    };
    // On a tie the one before the word wins, as in "A beats B".
    const Occurrence& nearest = *std::ranges::min_element(clause.who, {}, gap);
    claims.push_back({{nearest.name, what.name}, nearest.end <= what.start && gap(nearest) <= 2});
  }
}

/// For a clause such as "you lose": the one who is named nearby and of whom nothing else is said.
std::optional<Claim> pair_across(const std::vector<Clause>& clauses, std::size_t index) {
  const Clause& clause = clauses[index];
  const auto is_free = [&](std::size_t at) {
    return at < clauses.size() && names_just_one(clauses[at]) && clauses[at].what.empty() && !clauses[at].unclear;
  };
  const auto in_sentence = [&](std::size_t at) {
    return at < clauses.size() && clauses[at].sentence == clause.sentence;
  };
  const auto claim = [&](std::size_t at, bool sure) {
    return Claim{{clauses[at].who[0].name, clause.what[0].name}, sure};
  };
  std::size_t before = index - 1;
  while (in_sentence(before) && clauses[before].who.empty() && !clauses[before].unclear) --before;
  if (in_sentence(before) && clauses[before].unclear) return std::nullopt;
  const std::size_t after = index + 1;
  const bool free_before = in_sentence(before) && is_free(before);
  if (free_before && clause.joined) return claim(before, true);
  if (in_sentence(after) && is_free(after) && (!free_before || clauses[after].only_names_someone())) {
    return claim(after, clauses[after].only_names_someone());
  }
  if (free_before) return claim(before, true);
  if (is_free(after) && clauses[after].only_names_someone()) return claim(after, false);
  // One who was just called by name is the "you" of the next sentence.
  if (is_free(before) && before + 1 == index) return claim(before, clauses[before].only_names_someone());
  while (before < index && clauses[before].who.empty() && clauses[before].what.empty()) --before;
  if (!is_free(before)) return std::nullopt;
  return claim(before, clause.says_you && clauses[before].only_names_someone() &&
                           clauses[before].sentence + 1 >= clause.sentence);
}

}  // namespace

Phrase plain_words(std::string_view text, const Vocabulary& vocabulary) {
  std::string bare(text);
  for (const std::string& ending : vocabulary.endings) bare = replace_all(bare, ending, " ");
  return words_of(bare);
}

Phrase words_besides_names(std::string_view text, const Vocabulary& vocabulary) {
  Phrase words = plain_words(text, vocabulary);
  for (const Occurrence& name : find_terms(words, vocabulary.who, vocabulary)) {
    for (std::size_t at = name.start; at < name.end; ++at) words[at].clear();
  }
  std::erase(words, "");
  return words;
}

std::vector<std::string> who_is_named(std::string_view text, const Vocabulary& vocabulary) {
  std::vector<std::string> names;
  for (const Clause& clause : clauses_of(without_screen_codes(text), vocabulary)) {
    for (const Occurrence& who : clause.who) names.push_back(who.name);
  }
  return names;
}

Phrase unknown_words(std::string_view text, const Vocabulary& vocabulary) {
  const Phrase words = words_besides_names(text, vocabulary);
  Phrase unknown;
  for (std::size_t at = 0; at < words.size();) {
    std::size_t known = parse_number(words[at]) || kind_of(first_character(words[at])) != CharacterKind::letter ? 1 : 0;
    for (const auto* list : {&vocabulary.filler, &vocabulary.joins, &vocabulary.you})
      known = std::max(known, match_length(std::span(words).subspan(at), *list, vocabulary));
    if (known == 0 && std::ranges::count(unknown, words[at]) == 0) unknown.push_back(words[at]);
    at += std::max<std::size_t>(known, 1);
  }
  return unknown;
}

Reading read_meaning(std::string_view text, const Vocabulary& vocabulary, const LastAsked& last_asked) {
  constexpr std::size_t longest_read = 16 * 1024;
  const std::vector<Clause> clauses = clauses_of(without_screen_codes(utf8_prefix(text, longest_read)), vocabulary);
  std::vector<Claim> claims;
  std::vector<Claim> of_a_bare_you;
  for (std::size_t index = 0; index < clauses.size(); ++index) {
    const Clause& clause = clauses[index];
    if (clause.unclear || clause.what.empty()) continue;
    for (const Occurrence& what : clause.what) claims.push_back({{"", what.name}, true});
    if (!clause.who.empty()) {
      pair_within(clause, claims);
    } else if (auto claim = pair_across(clauses, index)) {
      claim->sure |= clause.says_you && last_asked.is_still_addressed && claim->statement.who == last_asked.who;
      claims.push_back(std::move(*claim));
    } else if (clause.says_you && !last_asked.who.empty()) {
      of_a_bare_you.push_back({{last_asked.who, clause.what[0].name}, last_asked.is_still_addressed});
    }
  }
  if (std::ranges::all_of(claims, [](const Claim& claim) { return claim.statement.who.empty(); })) {
    claims.insert(claims.end(), of_a_bare_you.begin(), of_a_bare_you.end());
  }
  for (const bool sure : {true, false}) {
    Reading reading{.sure = sure};
    for (const Meaning& meaning : vocabulary.meanings) {
      const auto says_it = [&](const Claim& claim) {
        return claim.sure == sure && std::ranges::count(meaning.statements, claim.statement) > 0;
      };
      if (std::ranges::any_of(claims, says_it)) reading.meanings.push_back(meaning.name);
    }
    if (!reading.meanings.empty()) return reading;
  }
  return {.unattached = claims.empty() ? "" : claims.front().statement.what};
}

}  // namespace viva
