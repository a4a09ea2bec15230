#include "commands/cli/command_line.hpp"
#include "commands/serving/check_process.hpp"
#include "running/process/sandbox.hpp"

int main(int argc, char** argv) {
  viva::become_warden_if_asked(argc, argv);
  viva::become_a_check_if_asked(argc, argv);
  return viva::run_command_line(
      argc, argv, {VIVA_VERSION, VIVA_STATIC != 0, viva::find_shipped_labs(), argc > 0 ? argv[0] : "viva"});
}
