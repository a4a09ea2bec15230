#include "running/dialogue/player.hpp"

#include <stdexcept>

namespace viva {
namespace {

constexpr const char* errors_file = "viva-player-errors.txt";

class ConfinedProcess : public PlayerProcess {
 public:
  ConfinedProcess(const Program& program, const SandboxPolicy& policy, const Protections& protections)
      : program_(program), sandbox_(policy) {
    if (sandbox_.protections() != protections)
      throw std::runtime_error("this machine cannot confine the lab's player as it does other programs");
  }

  Progress start(const RunSettings& settings) override {
    Launch launch = program_.launch_for(settings);
    // On a terminal the two streams are one, and a line for debugging would pass for an answer.
    launch.command.insert(launch.command.begin(), {"/bin/sh", "-c", std::string("exec \"$@\" 2>") + errors_file, "sh"});
    return sandbox_.start(launch);
  }
  Progress tell(const std::string& line) override { return sandbox_.type(line); }
  std::string errors() override { return sandbox_.collect()[errors_file]; }

 private:
  const Program& program_;
  Sandbox sandbox_;
};

class ConfinedPlayer : public Player {
 public:
  ConfinedPlayer(Program program, const Sandbox& like)
      : program_(std::move(program)), policy_(like.policy()), protections_(like.protections()) {}

  std::unique_ptr<PlayerProcess> process() const override {
    return std::make_unique<ConfinedProcess>(program_, policy_, protections_);
  }

 private:
  Program program_;
  SandboxPolicy policy_;
  Protections protections_;
};

}  // namespace

std::shared_ptr<const Player> confined_player(Program program, const Sandbox& like) {
  return std::make_shared<const ConfinedPlayer>(std::move(program), like);
}

}  // namespace viva
