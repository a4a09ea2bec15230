#include <algorithm>

#include "base/system/embedded.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "reading/lab/part_readers.hpp"
#include "reading/lab/values.hpp"

namespace viva {
namespace {

std::vector<Phrase> read_phrases(const YamlNode* node) {
  std::vector<Phrase> phrases;
  if (node == nullptr) return phrases;
  for (const YamlNode& item : node->one_or_more()) {
    if (phrases.emplace_back(words_of(item.prose())).empty()) item.reject("'" + item.text() + "' holds no word.");
  }
  return phrases;
}

std::vector<Term> read_terms(const YamlNode* node) {
  std::vector<Term> terms;
  if (node == nullptr) return terms;
  for (const YamlNode& entry : node->entries()) {
    Term term{entry.key(), read_phrases(&entry)};
    if (const Phrase own_name = words_of(entry.key()); !own_name.empty()) term.phrases.push_back(own_name);
    for (const Term& other : terms) {
      const auto shared = std::ranges::find_first_of(term.phrases, other.phrases);
      if (shared != term.phrases.end())
        entry.reject("'" + join(*shared, " ") + "' already stands for '" + other.name + "'.");
    }
    terms.push_back(std::move(term));
  }
  return terms;
}

/// Adds what the node lists to what the vocabulary has.
void add_vocabulary(const YamlNode& node, Vocabulary& vocabulary) {
  node.allow_keys({"who", "what", "joins", "unclear", "you", "filler", "endings", "complaints", "no-ops", "agreements",
                   "keys", "before-authors", "not-authors", "not-names", "boilerplate"});
  vocabulary.who = read_terms(node.find("who"));
  vocabulary.what = read_terms(node.find("what"));
  for (const auto& [key, phrases] : {std::pair{"joins", &vocabulary.joins},
                                     {"unclear", &vocabulary.unclear},
                                     {"you", &vocabulary.you},
                                     {"filler", &vocabulary.filler},
                                     {"keys", &vocabulary.keys},
                                     {"complaints", &vocabulary.complaints}}) {
    std::ranges::move(read_phrases(node.find(key)), std::back_inserter(*phrases));
  }
  for (const auto& [key, texts] : {std::pair{"endings", &vocabulary.endings},
                                   {"no-ops", &vocabulary.no_ops},
                                   {"agreements", &vocabulary.agreements}}) {
    if (node.find(key) == nullptr) continue;
    for (const YamlNode& item : node.at(key).one_or_more()) texts->push_back(read_name(item));
  }
  for (const auto& [key, regexes] : {std::pair{"before-authors", &vocabulary.before_authors},
                                     {"not-authors", &vocabulary.not_authors},
                                     {"not-names", &vocabulary.not_names},
                                     {"boilerplate", &vocabulary.boilerplate}}) {
    if (node.find(key) == nullptr) continue;
    for (const YamlNode& item : node.at(key).one_or_more()) regexes->push_back(read_regex(item));
  }
}

void read_meanings(const YamlNode& node, Vocabulary& vocabulary) {
  if (vocabulary.what.empty()) node.reject("'meanings' need a 'vocabulary' with 'what'.");
  std::vector<std::string> spellings;
  std::vector<Statement> statements;
  for (const Term& what : vocabulary.what) {
    spellings.push_back(what.name);
    statements.push_back({"", what.name});
    for (const Term& who : vocabulary.who) {
      spellings.push_back(who.name + " " + what.name);
      statements.push_back({who.name, what.name});
    }
  }
  for (const YamlNode& entry : node.entries()) {
    Meaning meaning{.name = entry.key()};
    for (const YamlNode& item : entry.one_or_more()) {
      const Statement& statement = meaning.statements.emplace_back(statements[item.choice(spellings)]);
      for (const Meaning& other : vocabulary.meanings) {
        if (std::ranges::count(other.statements, statement) > 0)
          item.reject("'" + item.text() + "' already means '" + other.name + "'.");
      }
    }
    vocabulary.meanings.push_back(std::move(meaning));
  }
}

}  // namespace

Vocabulary read_vocabulary(const YamlNode& root) {
  static const Vocabulary defaults = [] {
    Vocabulary vocabulary;
    add_vocabulary(parse_yaml(embedded("lab/default_vocabulary.yaml"), "default_vocabulary.yaml"), vocabulary);
    return vocabulary;
  }();
  Vocabulary read = defaults;
  if (const auto* vocabulary = root.find("vocabulary")) add_vocabulary(*vocabulary, read);
  if (const auto* meanings = root.find("meanings")) read_meanings(*meanings, read);
  return read;
}

}  // namespace viva
