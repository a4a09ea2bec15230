
#include "running/dialogue/player.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/repairs/repairs.hpp"
#include "marking/examine/examiner.hpp"
#include "marking/examine/held_window.hpp"
#include "marking/judge/judge.hpp"
#include "marking/prepare/packing.hpp"
#include "marking/prepare/prepare.hpp"
#include "marking/prepare/reference.hpp"
#include "running/dialogue/player_protocol.hpp"

namespace viva {
namespace {

constexpr std::size_t most_game_inputs = 10'000;
constexpr std::size_t most_game_runs = 1'000;
constexpr std::size_t most_game_bytes = 64 * megabyte;

/// The first line of the message is the sentence. The rest, such as a board, is quoted below it.
Finding finding_from(const PlayersVerdict& verdict) {
  const std::string_view message = utf8_prefix(trim(verdict.message), 8 * kilobyte);
  const std::size_t line_end = std::min(message.find('\n'), message.size());
  Finding finding{.kind = FindingKind::player_is_unsure,
                  .actual = std::string(trim(message.substr(0, line_end))),
                  .details = std::string(message.substr(std::min(line_end + 1, message.size())))};
  if (verdict.outcome == Outcome::review) return finding;
  const bool earns_all = verdict.outcome == Outcome::pass && verdict.share.value_or(1) == 1;
  finding.kind = earns_all ? FindingKind::passed : FindingKind::player_failed_it;
  finding.share = earns_all ? 0 : verdict.share.value_or(0);
  return finding;
}

/// Carries replies to one player and its answers back, from the first run to the verdict.
class PlayersGame {
 public:
  /// `holds` are the questions at which the program is known only to hold its window open.
  PlayersGame(const PlayerCase& played, const Profile& profile, const std::set<std::string>& holds, Runner& runner)
      : played_(played), profile_(profile), holds_(holds), runner_(runner), player_(played.player->process()) {}

  Finding play_out() {
    RunSettings own = played_.players_run;
    own.patient = profile_.patient;
    said_ = player_->start(own);
    game_.run = played_.run;
    game_.run.patient = profile_.patient;
    next_seed_ = game_.run.circumstances.seed;
    while (!result_) play_a_run();
    result_->turn = game_.turns.size() - 1;
    result_->transcript = std::move(game_);
    return std::move(*result_);
  }

  const Transcript& last_run() const { return run_; }

 private:
  void play_a_run() {
    Dialogue dialogue{.run = game_.run, .script = {Step{}}};
    dialogue.run.circumstances.seed = *std::exchange(next_seed_, std::nullopt);
    told_ = 0;
    PlayOptions options{.improvise = [&](const Transcript& so_far) -> std::optional<Action> {
      if (!holds_.empty() && holds_.contains(current_question(so_far))) return std::nullopt;
      return consult(so_far, std::nullopt);
    }};
    if (profile_.route) options.guide = RouteGuide(*profile_.route, profile_.phrasing);
    run_ = play(runner_, dialogue, options);
    if (!result_ && !next_seed_) {
      if (!run_.task_is_over()) run_.held_after = run_.turns.size() - 1;
      result_ = judge_mishap(run_);
      if (!result_) consult(run_, run_.ending);
    }
    add_run();
    if (!result_ && ++runs_ == most_game_runs) give_up(fmt::format("{} runs", runs_));
  }

  void add_run() {
    const std::size_t start = game_.turns.size();
    game_.turns.insert(game_.turns.end(), run_.turns.begin(), run_.turns.end());
    game_.turns[start].seed = run_.run.circumstances.seed;
    game_.ending = run_.ending;
    game_.guessed |= run_.guessed;
    game_.interference.add(run_.interference);
    if (run_.held_after) game_.held_after = start + *run_.held_after;
    game_.warnings.insert(game_.warnings.end(), run_.warnings.begin(), run_.warnings.end());
  }

  /// Tells the player what the program has said since, and gives what to type. For nothing, the run is over.
  std::optional<Action> consult(const Transcript& run, const std::optional<Ending>& over) {
    std::string reply = run.turns[told_++].reply;
    // Viva has answered the asides itself.
    while (told_ < run.turns.size()) reply += "\n" + run.turns[told_++].reply;
    bytes_ += reply.size();
    const auto answer = answer_to(line_for_a_player(reply, over));
    if (!answer) return std::nullopt;
    if (const auto* verdict = std::get_if<PlayersVerdict>(&*answer)) {
      result_ = finding_from(*verdict);
    } else if (bytes_ > most_game_bytes) {
      give_up(format_size(most_game_bytes) + " of replies and inputs");
    } else if (const auto* again = std::get_if<StartAgain>(&*answer)) {
      next_seed_ = again->seed;
    } else if (over) {
      blame_player(FindingKind::player_wrote_nonsense,
                   "The player typed after the program had ended. It can only start it again or give its verdict.");
    } else if (inputs_++ == most_game_inputs) {
      give_up(fmt::format("{} inputs", most_game_inputs));
    } else {
      const auto* send = std::get_if<Send>(&*answer);
      return send != nullptr ? Action{*send} : Action{EndInput{}};
    }
    return std::nullopt;
  }

  /// Nothing once the player is at fault.
  std::optional<PlayersAnswer> answer_to(const std::string& line) {
    // Its first answer may come before it reads, as it could on a pipe.
    std::string output = std::exchange(said_.output, "");
    if (is_waiting(said_.ending)) said_ = player_->tell(line);
    output += std::exchange(said_.output, "");
    game_.guessed |= said_.guessed;
    bytes_ += output.size();
    if (!is_waiting(said_.ending) && !is_success(said_.ending)) {
      blame_player(FindingKind::player_broke_down, about_its_end());
    } else if (trim(output).empty()) {
      blame_player(FindingKind::player_gave_no_verdict, is_waiting(said_.ending)
                                                            ? "The player read again without an answer. Does it flush?"
                                                            : "The player ended without a verdict.");
    } else {
      try {
        return read_players_answer(output);
      } catch (const std::invalid_argument& error) {
        blame_player(FindingKind::player_wrote_nonsense,
                     fmt::format("The player wrote: {}\n{}", visible_line(trim(output)), error.what()));
      }
    }
    return std::nullopt;
  }

  std::string about_its_end() const {
    if (is_exit(said_.ending))
      return fmt::format("The player ended with status {}.", std::get<Exited>(said_.ending).status);
    if (const auto* signalled = std::get_if<Signalled>(&said_.ending))
      return fmt::format("The player died of signal {}.", signalled->signal);
    const Resource resource = std::get<Exceeded>(said_.ending).resource;
    return fmt::format("The player was stopped at its '{}' limit of {}.", name_of(resource),
                       passed_limit(resource, played_.players_run.limits).expected);
  }

  void give_up(const std::string& after) {
    blame_player(FindingKind::player_gave_no_verdict, "The player had given no verdict after " + after + ".");
  }

  void blame_player(FindingKind kind, const std::string& cause) {
    const std::string errors = player_->errors();
    result_ = {.kind = kind,
               .for_staff = std::string(trim_end(cause + "\n" + visible(utf8_suffix(errors, 4 * kilobyte))))};
  }

  const PlayerCase& played_;
  const Profile& profile_;
  const std::set<std::string>& holds_;
  Runner& runner_;
  std::unique_ptr<PlayerProcess> player_;
  /// How the player stands, and what it wrote that is not read yet.
  Progress said_;
  Transcript game_;
  Transcript run_;
  /// The turns of this run whose replies the player has.
  std::size_t told_ = 0;
  std::size_t runs_ = 0;
  std::size_t inputs_ = 0;
  std::size_t bytes_ = 0;
  std::optional<std::uint32_t> next_seed_;
  std::optional<Finding> result_;
};

/// The lab's languages, flags, commands and support files are for submissions, and do not apply.
Program build_player(const Lab& lab, const PlayerSource& source, Shortcuts shortcuts, Sandbox& sandbox) {
  Recipe recipe{.main_file = source.main_file};
  for (const Language* language : all_languages()) recipe.flags[language->name()] = source.flags;
  Submission player{.files = source.files};
  repair(player, recipe);
  std::string cause;
  try {
    Built built = Builder(recipe, shortcuts).build_files(player, sandbox).built;
    if (auto* program = std::get_if<Program>(&built)) return std::move(*program);
    const Finding& finding = std::get<Finding>(built);
    cause = finding.kind == FindingKind::several_programs
                ? "It holds more than one program: " + some_of(finding.names) + ". List its files, the main one first."
                : about_the_reference(finding);
  } catch (const MissingTool& missing) {
    cause = missing.what();
  }
  throw FileError(lab.file, source.line, "the player cannot be run. " + cause);
}

}  // namespace

Finding PlayerCase::examine(const Examining& with) const {
  // A held window shows only when other answers are tried, so the game is played anew once one is known.
  constexpr std::size_t most_holds = 4;
  for (std::set<std::string> holds;;) {
    PlayersGame game(*this, with.profile, holds, *with.runner);
    Finding finding = game.play_out();
    if (finding.is_pass() || !with.profile.may_hold_its_window || holds.size() == most_holds) return finding;
    const auto hold = question_that_held(game.last_run(), with.profile.phrasing.vocabulary, *with.runner);
    if (!hold || !holds.insert(*hold).second) return finding;
  }
}

void PlayerCase::prepare(Preparing& with) {
  auto& built = with.players[source.digest];
  if (!built) built = confined_player(build_player(with.lab, source, with.shortcuts, with.sandbox), with.sandbox);
  player = built;
}

/// Each player gets a folder of its own, whose name tells nothing.
void PlayerCase::pack(Packing& into) const {
  const std::string folder = std::string(packed_players_folder) + "/" + source.digest.substr(0, 8) + "/";
  Json files = Json::array({folder + source.main_file});
  for (const auto& [path, content] : source.files) {
    if (into.secrets.contains(content))
      throw FileError(into.lab.file, source.line,
                      "the player holds " + path + ", which is " + into.secrets.at(content) + ". Nothing was packed.");
    into.add_file(folder + path, content);
    if (!source.main_file.empty() && path != source.main_file) files.push_back(folder + path);
  }
  Json& written = into.written["player"];
  (written.is_object() ? written["files"] : written) = std::move(files);
}

}  // namespace viva
