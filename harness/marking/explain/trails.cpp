#include "marking/explain/trails.hpp"

#include <algorithm>
#include <map>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "base/text/words.hpp"

namespace viva {
namespace {

std::optional<std::size_t> byte_of(const Difference& difference, const std::string& reply) {
  const auto lines = split(reply, '\n');
  if (!difference.actual || difference.line > lines.size()) return std::nullopt;
  const std::string_view line = lines[difference.line - 1];
  const std::string_view actual = *difference.actual;
  const auto start = static_cast<std::size_t>(line.data() - reply.data());
  const std::size_t shown_before = difference.columns_cut + character_count(actual.substr(0, difference.actual_at));
  const bool has_codes = contains(line, "\x1B") && !contains(actual, "\x1B") && line.size() < 4 * kilobyte;
  std::size_t at = 0;
  for (std::size_t shown = 0; at < line.size(); at += first_character(line.substr(at)).size) {
    shown = has_codes
                ? character_count(without_screen_codes(line.substr(0, at + first_character(line.substr(at)).size)))
                : shown + 1;
    if (shown > shown_before) break;
  }
  // What is missing at the end of the reply is missing from its last piece.
  if (start + at == reply.size()) return at == 0 ? std::nullopt : std::optional(start + at - 1);
  return start + at;
}

/// Where the word or number stands in the reply, if it does so once.
std::optional<std::size_t> only_place_of(const std::string& word, const std::string& reply) {
  std::vector<std::size_t> places;
  for (const Token& token : tokens_of(reply)) {
    if (ascii_lower(token.text) == ascii_lower(word)) places.push_back(token.offset);
  }
  return places.size() == 1 ? std::optional(places.front()) : std::nullopt;
}

/// A line with nothing but brackets does nothing, and one that only defines or imports tells nothing.
bool is_worth_showing(const std::string& code) {
  static const Regex idle(
      R"([\s{}();]*(?:(?:else|try)[\s:{]*)?|\s*(?:(?:async\s+)?def|class|import|from)\s.*|\s*@.*|\s*[rbfu]*["'\s]+)");
  return !idle.matches(code);
}

/// The lines that ran, with the first and the last step at which each did.
class Rounds {
 public:
  explicit Rounds(const OwnCode& code) : code_(code) {}

  void add(const TrailMark& mark) {
    const auto [known, is_new] = index_of_.try_emplace({mark.file, mark.line});
    if (is_new) known->second = index_for(mark);
    if (!known->second) return;
    Entry& entry = entries_[*known->second];
    if (mark.sign == '=') return note_values(entry.line, mark.values);
    entry.first = entry.first == 0 ? ++step_ : entry.first;
    entry.is_uncounted |= mark.sign == '+';
    const bool is_another_line = std::exchange(last_, known->second) != known->second;
    if (mark.sign == '<') return;
    // A statement may have several marks. Those of a loop's heading take turns, so there each visit counts.
    const std::size_t visits = entry.is_a_loop && is_another_line ? ++entry.visits : 0;
    entry.line.times = std::max({entry.line.times, visits, ++entry.times_by_mark[mark.values]});
    if (entry.line.times > 1) entry.last = ++step_;
  }

  /// A line that ran again joins all that ran in between into one passage.
  std::vector<Trail::Line> folded() {
    std::erase_if(entries_, [](const Entry& each) { return each.first == 0; });
    std::ranges::sort(entries_, {}, &Entry::first);
    for (auto start = entries_.begin(), end = start; start != entries_.end(); start = end) {
      for (std::size_t last = start->first; end != entries_.end() && end->first <= last; ++end)
        last = std::max(last, end->last);
      std::ranges::sort(start, end, {},
                        [](const Entry& each) { return std::tie(each.line.place.file, each.line.place.line); });
    }
    std::vector<Trail::Line> lines;
    for (Entry& each : entries_) {
      each.line.times = each.is_uncounted ? 0 : std::max<std::size_t>(each.line.times, 1);
      if (each.is_uncounted) each.line.values.clear();
      lines.push_back(std::move(each.line));
    }
    return lines;
  }

 private:
  struct Entry {
    Trail::Line line;
    bool is_a_loop = false;
    std::size_t visits = 0;
    std::map<std::vector<std::string>, std::size_t> times_by_mark;
    std::size_t first = 0;
    std::size_t last = 0;
    bool is_uncounted = false;
  };

  std::optional<std::size_t> index_for(const TrailMark& mark) {
    const auto place = code_.place_of({mark.file, mark.line});
    if (!place) return std::nullopt;
    const Place start = code_.statement_at(*place).front();
    if (!is_worth_showing(code_.code_at(start))) return std::nullopt;
    auto found = std::ranges::find(entries_, start, [](const Entry& each) { return each.line.place; });
    static const Regex loop(R"(\b(for|while)\b)");
    if (found == entries_.end()) found = entries_.insert(found, {{start, 0}, loop.found_in(code_.code_at(start))});
    return found - entries_.begin();
  }

  static void note_values(Trail::Line& line, const std::vector<std::string>& values) {
    constexpr std::size_t most = 4;
    for (const std::string& value : values) {
      const std::string name = value.substr(0, value.find('=') + 1);
      std::erase_if(line.values, [&](const std::string& older) { return older.starts_with(name); });
      if (line.values.size() < most) line.values.push_back(visible_line(value, 60));
    }
  }

  const OwnCode& code_;
  std::vector<Entry> entries_;
  std::map<std::pair<std::string, std::size_t>, std::optional<std::size_t>> index_of_;
  std::optional<std::size_t> last_;
  std::size_t step_ = 0;
};

/// Of a statement's lines, the one that holds the printed word at that byte, or else the nearest word before it.
Place line_with_the_text(const std::vector<Place>& statement, const MarkedReply& reply, std::size_t byte) {
  const std::size_t start =
      std::max(reply.marks[reply.mark_before(byte)].offset, byte - std::min<std::size_t>(byte, 200));
  const std::vector<Token> tokens = tokens_of(std::string_view(reply.text).substr(start, byte - start + 40));
  for (auto token = tokens.rbegin(); token != tokens.rend(); ++token) {
    if (token->kind != Token::Kind::word || start + token->offset > byte) continue;
    const auto holds_it = [&](const Place& line) {
      return !places_of(token->text, replace_all(line.code, "\\n", " ")).empty();
    };
    if (std::ranges::count_if(statement, holds_it) == 1) return *std::ranges::find_if(statement, holds_it);
  }
  return statement.front();
}

}  // namespace

std::optional<std::size_t> wrong_byte(const Finding& finding, const std::string& reply) {
  using enum FindingKind;
  const FindingKind fault = finding.root();
  if (fault == wrong_file) return std::nullopt;
  if (finding.difference) return byte_of(*finding.difference, reply);
  if (fault == wrong_number || fault == wrong_last_number || fault == wrong_token)
    return only_place_of(finding.actual, reply);
  if (fault == said_forbidden || fault == value_printed) return only_place_of(finding.expected, reply);
  const bool is_all_wrong = fault == accepted_bad_input || fault == refused_good_input;
  return is_all_wrong && !trim(reply).empty() ? std::optional(reply.find_first_not_of(" \t\r\n")) : std::nullopt;
}

Trail trail_to(const Finding& finding, const MarkedReply& reply, const OwnCode& code) {
  constexpr std::size_t most_lines = 200;
  auto byte = wrong_byte(finding, reply.text);
  const std::size_t first_shown = reply.text.find_first_not_of(" \t\r\n");
  // Whatever is wrong with a reply that one statement printed, that statement printed it.
  const bool is_about_the_reply = reason_of(finding) == Reason::wrong_output && !finding.difference &&
                                  finding.call.empty() && finding.root() != FindingKind::wrong_bytes;
  if (!byte && is_about_the_reply && first_shown != std::string::npos &&
      reply.mark_before(first_shown) == reply.mark_before(trim_end(reply.text).size() - 1))
    byte = first_shown;

  const std::size_t printer = reply.mark_before(byte.value_or(0));
  // A reply to a bad input may begin rightly, by saying what was typed.
  const std::size_t end = byte && finding.difference ? printer + 1 : reply.marks.size();
  Rounds rounds(code);
  for (std::size_t at = byte && printer == 0 ? 0 : 1; at < end; ++at) rounds.add(reply.marks[at]);
  Trail trail{rounds.folded()};
  if (trail.ran.size() > most_lines) trail.ran.erase(trail.ran.begin(), trail.ran.end() - most_lines);

  const TrailMark& mark = reply.marks[printer];
  const auto place = byte && mark.sign != '+' ? code.place_of({mark.file, mark.line}) : std::nullopt;
  if (!place) return trail;
  const std::vector<Place> statement = code.statement_at(*place);
  auto start = std::ranges::find(trail.ran, statement.front(), &Trail::Line::place);
  if (start == trail.ran.end()) return trail;
  // It printed after the functions that it called.
  if (end == printer + 1 && start->times == 1) start = std::rotate(start, start + 1, trail.ran.end());
  trail.printed_at = line_with_the_text(statement, reply, *byte);
  if (trail.printed_at != start->place) trail.ran.insert(start + 1, {*trail.printed_at, start->times});
  return trail;
}

}  // namespace viva
