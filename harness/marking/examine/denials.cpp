#include <optional>

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "code/languages/language.hpp"
#include "marking/examine/confirmation.hpp"
#include "marking/judge/judge.hpp"

namespace viva {
namespace {

/// A shell says so and carries on, wherever in the run that is.
std::optional<std::string> missing_command_in(const Transcript& run) {
  static const Regex not_found(R"((?m)(?:^|[\s/:])(?:ba)?sh: (?:line )?\d+: ([^\s:]+): (?:command )?not found\r?$)");
  const std::string last_words = plain_last_words(run);
  for (const Language* language : all_languages()) {
    if (auto command = language->missing_command->capture(last_words)) return command;
  }
  if (auto command = not_found.capture(run.errors)) return command;
  for (const Turn& turn : run.turns) {
    if (auto command = contains(turn.reply, "not found") ? not_found.capture(turn.reply) : std::nullopt) return command;
  }
  return std::nullopt;
}

/// For what the warden cannot see, such as a container's own filter: the system's words as the program gave up.
std::optional<std::string> refusal_in_last_words(const Transcript& run) {
  static const Regex refusal(
      R"((?m)^(.*(?:\S: |\] |\()(?:[Oo]peration not permitted|[Pp]ermission denied|[Ff]unction not implemented|[Rr]ead-only file system|[Tt]oo many open files)\b.*)$)");
  const bool gave_up = !is_waiting(run.ending) && !is_success(run.ending);
  return gave_up ? refusal.capture(plain_last_words(run)) : std::nullopt;
}

/// Where Viva cannot supply time, a program does not get the lab's date, and its long sleeps pass the wall limit.
std::optional<std::string> missing_supply_in(const Transcript& run) {
  if (run.run.circumstances.clock == Circumstances::Clock::set) return "the lab's clock";
  if (run.ending == Ending{Exceeded{Resource::wall}}) return "the skipping of sleeps";
  return std::nullopt;
}

std::optional<std::string> denial_in(const Transcript& run, Runner::Disturbance disturbance) {
  if (!run.interference.denial.empty()) return run.interference.denial;
  if (const auto command = missing_command_in(run)) return "the command " + *command;
  if (auto words = refusal_in_last_words(run)) return words;
  return disturbance == Runner::Disturbance::chance_and_time ? missing_supply_in(run) : std::nullopt;
}

}  // namespace

Finding unless_denied(Finding loss, const Examinee& examinee, Runner::Disturbance disturbance) {
  const std::string& old_tool = examinee.old_tool;
  if (const Ending& ending = loss.transcript.ending; !old_tool.empty() && is_exit(ending) && !is_success(ending))
    return {
        .kind = FindingKind::old_tool, .turn = loss.turn, .actual = old_tool, .transcript = std::move(loss.transcript)};
  const auto denial = denial_in(loss.transcript, disturbance);
  if (!denial) return loss;
  loss.names = {*denial};
  return because_of(FindingKind::denied, std::move(loss));
}

}  // namespace viva
