#include "running/dialogue/player_protocol.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <vector>

#include "base/formats/json.hpp"
#include "base/model/limits.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"

namespace viva {
namespace {

void require_of_answer(bool holds, const std::string& cause) {
  if (!holds) throw std::invalid_argument(cause);
}

void allow_answer_keys(const Json& answer, const std::vector<std::string>& keys) {
  for (const auto& entry : answer.items()) {
    require_of_answer(std::ranges::count(keys, entry.key()) > 0,
                      "'" + visible_line(entry.key(), 40) + "' does not belong beside '" + keys.front() + "'.");
  }
}

Send read_typed_line(const Json& answer) {
  allow_answer_keys(answer, {"type"});
  require_of_answer(answer.at("type").is_string(), R"('type' takes text, as in {"type": "50"}.)");
  const std::string line = answer.at("type");
  const auto is_a_key = [](char c) { return (static_cast<unsigned char>(c) < ' ' && c != '\t') || c == '\x7F'; };
  require_of_answer(std::ranges::none_of(line, is_a_key), "'type' takes one line, without control characters.");
  return {line};
}

StartAgain read_new_start(const Json& answer) {
  allow_answer_keys(answer, {"start"});
  const Json& seed = answer.at("start");
  require_of_answer(seed.is_number_unsigned() && seed <= std::numeric_limits<std::uint32_t>::max(),
                    "'start' takes a seed from 0 to 4294967295.");
  return {seed.get<std::uint32_t>()};
}

PlayersVerdict read_players_verdict(const Json& answer) {
  allow_answer_keys(answer, {"verdict", "message", "share"});
  const Json& verdict = answer.at("verdict");
  require_of_answer(verdict == "pass" || verdict == "fail" || verdict == "review",
                    "'verdict' is pass, fail or review.");
  const Json message = answer.value("message", Json());
  require_of_answer(message.is_null() || message.is_string(), "'message' takes text.");
  const Json share = answer.value("share", Json());
  require_of_answer(share.is_null() || (share.is_number() && share >= 0 && share <= 1),
                    "'share' takes a number from 0 to 1.");
  return {from_name<Outcome>(verdict.get<std::string>()).value(), message.is_null() ? "" : message.get<std::string>(),
          share.is_null() ? std::nullopt : std::optional(share.get<double>())};
}

}  // namespace

std::string line_for_a_player(std::string_view reply, const std::optional<Ending>& over) {
  Json line{{"reply", without_screen_codes(reply)}, {"ended", over.has_value()}};
  if (over && is_exit(*over) && !is_success(*over)) line["status"] = std::get<Exited>(*over).status;
  return to_line(line);
}

PlayersAnswer read_players_answer(std::string_view output) {
  const std::string_view line = trim(output);
  require_of_answer(!contains(line, "\n"), "An answer is one line. Write anything else to stderr.");
  require_of_answer(line.size() <= megabyte, "An answer may have at most 1 MB.");
  // What is nested is never part of an answer, and could be deep enough to overflow the stack when copied.
  const auto is_flat = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
    require_of_answer(depth <= 1, "The values of an answer are texts and numbers.");
    return true;
  };
  const Json answer = parse_json(line, is_flat, false);
  require_of_answer(answer.is_object(), "An answer is a JSON object.");
  if (answer.contains("verdict")) return read_players_verdict(answer);
  if (answer.contains("type")) return read_typed_line(answer);
  if (answer.contains("start")) return read_new_start(answer);
  require_of_answer(answer == Json{{"end-input", true}}, "An answer has 'type', 'end-input', 'start' or 'verdict'.");
  return EndInput{};
}

}  // namespace viva
