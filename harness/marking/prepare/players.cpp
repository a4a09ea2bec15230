#include "marking/prepare/players.hpp"

#include <map>

#include "code/repairs/repairs.hpp"
#include "marking/prepare/prepare.hpp"
#include "running/dialogue/player.hpp"

namespace viva {
namespace {

/// The lab's languages, flags, commands and support files are for submissions, and do not apply.
Program build_player(const Lab& lab, const PlayerSource& source, Shortcuts shortcuts, Sandbox& sandbox) {
  Recipe recipe{.main_file = source.main_file};
  for (const Language* language : all_languages()) recipe.flags[language->name()] = source.flags;
  Submission player{.files = source.files};
  repair(player, recipe);
  std::string cause;
  try {
    Built built = Builder(recipe, shortcuts).build(player, sandbox).built;
    if (auto* program = std::get_if<Program>(&built)) return std::move(*program);
    const Finding& finding = std::get<Finding>(built);
    cause = finding.kind == Found::several_programs
                ? "It holds more than one program: " + some_of(finding.names) + ". List its files, the main one first."
                : about_the_reference(finding);
  } catch (const MissingTool& missing) {
    cause = missing.what();
  }
  throw FileError(lab.file, source.line, "the player cannot be run. " + cause);
}

}  // namespace

void build_players(Lab& lab, Shortcuts shortcuts, Sandbox& sandbox) {
  std::map<std::string, std::shared_ptr<const Player>> players;
  for (auto* cases : {&lab.cases, &lab.telling_cases}) {
    for (Case& each : *cases) {
      auto* played = std::get_if<PlayerCase>(&each.kind);
      if (played == nullptr) continue;
      auto& player = players[played->source.digest];
      if (!player) player = confined_player(build_player(lab, played->source, shortcuts, sandbox), sandbox);
      played->player = player;
    }
  }
}

}  // namespace viva
