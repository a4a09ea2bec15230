#include <algorithm>
#include <set>

#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "code/languages/language.hpp"
#include "marking/judge/source_checks.hpp"

namespace viva {
namespace {

bool is_line_of_code(const std::string& line) {
  static const Regex code(
      R"(.*[(=<>\[].*[;{}]|(\S+ ){0,2}\S+;|[{}].{0,8}|[\w.\[\]]+ ?[-+*/]?= ?\S+( ?[-+*/%] ?\S+)*|([\w.\[\]]+ ?= ?)?[\w.]+\(.*\))"
      R"(|#? ?include ?[<"].*|import [\w.]+( as \w+|(, ?[\w.]+)*)|from [\w.]+ import .*|(def \w+\(.*|(if|elif|while) .*[=<>].*|for \w+ in .*|else):)");
  return code.matches(line);
}

bool is_found(const std::vector<Regex>& regexes, std::string_view text) {
  return std::ranges::any_of(regexes, [&](const Regex& regex) { return regex.found_in(text); });
}

/// Its lines that have words and are not code, without the stars and slashes that frame them.
std::vector<std::string> worded_lines(const Comment& comment, const Vocabulary& vocabulary) {
  static const Regex frame(R"(^[\s*/#]+|[\s*]+$)");
  std::vector<std::string> lines;
  for (const std::string_view line : split(comment.text, '\n')) {
    std::string bare = frame.replace_all(std::string(line), "");
    // "Author(s): A (123)" and "Author = A" only look like code.
    const bool names_somebody = is_found(vocabulary.before_authors, bare) && !contains(bare, "\"") &&
                                !contains(bare, "()") && !bare.ends_with(';');
    if (!shape_of(bare).empty() && (names_somebody || !is_line_of_code(bare))) lines.push_back(std::move(bare));
  }
  return lines;
}

std::size_t start_of_code(const SourceCode& source) {
  static const Regex preamble(R"(\s*(#.*|(import|from|using|package)\b.*|.*\brequire\(.*|['"] *['"];?)?\s*)");
  std::size_t start = 0;
  for (const std::string_view line : split(source.code, '\n')) {
    if (!preamble.matches(line)) return start + line.find_first_not_of(" \t");
    start += line.size() + 1;
  }
  return start;
}

/// Tells names from the other short phrases that open a program.
class NameFinder {
 public:
  NameFinder(const SourceCode& source, const Vocabulary& vocabulary, const std::string& lab_title)
      : vocabulary_(vocabulary), title_(words_of(lab_title)) {
    static const Regex hump(R"((\p{Ll})(\p{Lu}))");
    for (auto& word : words_of(hump.replace_all(source.code, R"(\1 \2)"))) in_code_.insert(std::move(word));
  }

  SignOfNames in(std::string text) const {
    for (const Regex& regex : vocabulary_.not_authors)
      text = Regex("(?m)" + regex.source()).replace_all(std::move(text), "");
    for (const Regex& label : vocabulary_.before_authors) {
      if (Regex("(?m)(?:" + label.source() + R"()[\s:*/-]*\pL[^\n:]*$)").found_in(text)) return SignOfNames::clear;
    }
    static const Regex separators(R"(,|&|[*/()|:]| - )");
    SignOfNames best = SignOfNames::none;
    const std::string phrases = separators.replace_all(text, "\n");
    for (const std::string_view phrase : split(phrases, '\n')) best = std::max(best, in_phrase(trim(phrase)));
    return best;
  }

 private:
  bool is_of_the_title(const std::string& word) const {
    // In the singular too.
    return std::ranges::any_of(title_, [&](const std::string& own) {
      return own == word || (word.size() > 3 && own.starts_with(word) && own.size() <= word.size() + 2);
    });
  }

  bool could_be_a_name(const std::string& word) const {
    return !is_of_the_title(word) &&
           std::ranges::none_of(vocabulary_.not_names, [&](const Regex& regex) { return regex.matches(word); });
  }

  SignOfNames in_phrase(std::string_view phrase) const {
    static const Regex handle(R"(\pL{2,}[._]?\pL*\d+|\S+@\S+\.\w+)");
    static const Regex uncapitalised(R"((?:^| )(\p{Ll}+))");
    static const Regex capitalised(R"(\p{Lu}[\pL'’-]*\.?)");
    const std::vector<std::string> words = words_of(phrase);
    const auto is_foreign = [&](const std::string& word) { return could_be_a_name(word) && !in_code_.contains(word); };
    // Two capitalised words in a row are a name, unless the code uses one of them or they stand beside the lab's title.
    SignOfNames best = SignOfNames::none;
    std::vector<std::string> run;
    std::string before_run;
    const auto end_run = [&](std::string_view next) {
      const bool follows_a_label = is_found(vocabulary_.before_authors, before_run);
      const bool is_in_a_sentence = uncapitalised.all_captures(phrase).size() > 3 && !follows_a_label;
      const bool is_doubtful = is_in_a_sentence || !std::ranges::all_of(run, is_foreign) ||
                               (!follows_a_label && std::ranges::any_of(words, [&](const auto& word) {
                                 return is_of_the_title(word) && word.size() > 3;
                               }));
      if (run.size() > 1) best = std::max(best, is_doubtful ? SignOfNames::some : SignOfNames::clear);
      run.clear();
      before_run = next;
    };
    for (const std::string_view written : split(phrase, ' ')) {
      const std::string word = join(words_of(written), "");
      const bool is_initial = written.ends_with('.') && word.size() == 1;
      if (capitalised.matches(written) && (is_initial || could_be_a_name(word)) &&
          !is_found(vocabulary_.before_authors, written)) {
        run.push_back(word);
      } else {
        end_run(written);
      }
    }
    end_run("");
    static const Regex few_plain_words(R"(\pL{2,}( \pL{2,}){0,2})");
    const bool is_short_and_odd =
        (few_plain_words.matches(phrase) || handle.matches(phrase)) && std::ranges::all_of(words, is_foreign);
    return std::max(best, is_short_and_odd ? SignOfNames::some : SignOfNames::none);
  }

  const Vocabulary& vocabulary_;
  std::vector<std::string> title_;
  std::set<std::string> in_code_;
};

}  // namespace

std::size_t count_own_comments(const SourceCode& source, const Vocabulary& vocabulary) {
  static const Regex plain_name(R"([\w -]+\.\w+)");
  const auto is_file_name = [](const std::string& line) { return plain_name.matches(line) && is_code(line); };
  const auto is_boilerplate = [&](const std::string& line) {
    return is_found(vocabulary.boilerplate, line) || (is_file_name(line) && words_of(line).size() < 5);
  };
  std::size_t count = 0;
  bool follows_file_name = false;
  for (const Comment& comment : source.comments) {
    bool says_something = false;
    for (const std::string& line : worded_lines(comment, vocabulary)) {
      // An editor puts the project's name under the file's.
      const bool is_project =
          follows_file_name && words_of(line).size() <= 4 && !is_found(vocabulary.before_authors, line);
      follows_file_name = is_file_name(line);
      says_something |= !is_project && !is_boilerplate(line);
    }
    count += says_something ? 1 : 0;
  }
  return count;
}

Authorship authorship_of(const SourceCode& source, const Vocabulary& vocabulary, const std::string& lab_title) {
  constexpr std::size_t longest_read = 4096;
  const std::size_t code_start = start_of_code(source);
  std::string text;
  std::string searched;
  for (const Comment& comment : source.comments) {
    if (comment.offset >= code_start || text.size() >= longest_read) continue;
    for (const std::string& line : worded_lines(comment, vocabulary)) {
      text += line + "\n";
      if (is_found(vocabulary.before_authors, line) || !is_found(vocabulary.boilerplate, line)) searched += line + "\n";
    }
  }
  return {NameFinder(source, vocabulary, lab_title).in(searched), text};
}

}  // namespace viva
