#include <algorithm>
#include <array>

#include "base/model/lateness.hpp"
#include "base/text/regex.hpp"
#include "base/text/words.hpp"

namespace viva {
namespace {

int number_or_zero(const std::string& digits) { return digits.empty() ? 0 : std::stoi(digits); }

/// `half` is the first letter of AM or PM, or "".
int hour_of_the_day(int hour, const std::string& half) {
  return half.empty() || hour > 12 ? hour : (hour % 12) + (half == "p" || half == "P" ? 12 : 0);
}

std::optional<WrittenTime> clock_reading(int year, int month, int day, int hour, int minute, int second) {
  const auto date = std::chrono::year(year) / month / day;
  if (!date.ok() || hour > 23 || minute > 59 || second > 60) return std::nullopt;
  const auto time = std::chrono::sys_days(date).time_since_epoch() + std::chrono::hours(hour) +
                    std::chrono::minutes(minute) + std::chrono::seconds(second);
  return WrittenTime{time.count()};
}

/// From 1, or 0 when no word names one.
int month_named_in(const std::string& text) {
  static const std::array months{Regex("jan|january|enero|janeiro|januar|jänner|janvier|januari|gennaio"),
                                 Regex("feb|february|febrero|fevereiro|februar|février|februari|febbraio"),
                                 Regex("mar|march|marzo|março|märz|mars|maart"),
                                 Regex("apr|april|abril|avril|aprile"),
                                 Regex("may|mayo|maio|mai|mei|maggio"),
                                 Regex("jun|june|junio|junho|juni|juin|giugno"),
                                 Regex("jul|july|julio|julho|juli|juillet|luglio"),
                                 Regex("aug|august|agosto|août|augustus"),
                                 Regex("sep|sept|september|septiembre|setembro|septembre|settembre"),
                                 Regex("oct|october|octubre|outubro|oktober|octobre|ottobre"),
                                 Regex("nov|november|noviembre|novembro|novembre"),
                                 Regex("dec|december|diciembre|dezembro|dezember|décembre|dicembre")};
  int found = 0;
  // The last match counts: in Spanish, French and Italian, "mar" before the date is short for Tuesday.
  for (const std::string& word : words_of(text)) {
    const auto* const month = std::ranges::find_if(months, [&](const Regex& names) { return names.matches(word); });
    if (month != months.end()) found = static_cast<int>(month - months.begin()) + 1;
  }
  return found;
}

std::optional<WrittenTime> read_time_in_digits(const std::string& text) {
  static const Regex form(
      R"((\d{4})[-/](\d\d?)[-/](\d\d?)(?:[T-]|,?\pZ+)(\d\d?)[:-](\d\d)(?:[:-](\d\d)(?:\.\d+)?)?(?:\pZ*([aApP])\.?\pZ?[mM]\.?)? ?(Z|UTC|([+-])(\d\d):?(\d\d)?)?)");
  const auto parts = form.groups(text);
  if (parts.empty()) return std::nullopt;
  const auto at = [&](std::size_t group) { return number_or_zero(parts[group]); };
  auto time = clock_reading(at(0), at(1), at(2), hour_of_the_day(at(3), parts[6]), at(4), at(5));
  if (!time) return std::nullopt;
  const int zone = (parts[8] == "-" ? -60 : 60) * ((at(9) * 60) + at(10));
  return WrittenTime{time->seconds - zone, !parts[7].empty(), std::chrono::seconds(zone)};
}

std::optional<WrittenTime> read_time_in_words(const std::string& text) {
  static const Regex form(
      R"((?i)(\D*(\d\d?)\D+)(\d{4})\D+(\d\d?):(\d\d)(?::(\d\d))?\pZ*(?:([ap])\.?\pZ?m\.?|uhr)?\pZ*)");
  const auto parts = form.groups(text);
  if (parts.empty()) return std::nullopt;
  const auto at = [&](std::size_t group) { return number_or_zero(parts[group]); };
  return clock_reading(at(2), month_named_in(parts[0]), at(1), hour_of_the_day(at(3), parts[6]), at(4), at(5));
}

}  // namespace

std::optional<WrittenTime> read_written_time(const std::string& text) {
  const auto time = read_time_in_digits(text);
  return time ? time : read_time_in_words(text);
}

}  // namespace viva
