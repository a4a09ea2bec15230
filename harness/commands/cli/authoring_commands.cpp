#include <unistd.h>

#include <iostream>
#include <utility>

#include "base/text/control_codes.hpp"
#include "commands/authoring/authoring.hpp"
#include "commands/cli/commands.hpp"
#include "commands/cli/console.hpp"
#include "reading/intake/lab_finder.hpp"
#include "reading/lab/lab_reader.hpp"

namespace viva {

ExitStatus run_init(const InitOptions& options) {
  const std::string file = init_lab(options.folder, options.solution);
  const std::string lab = visible(file);
  print("Wrote " + lab + ". Next:\n  viva verify " + lab + "\n  viva record " + lab + " --name NAME\n");
  return all_passed;
}

ExitStatus run_import(const ImportOptions& options) {
  print(import_lab(options));
  return all_passed;
}

ExitStatus run_record(const RecordOptions& options, const Installation& installation) {
  const fs::path file = find_lab(options.lab, installation.shipped_labs);
  if (options.update) {
    print(update_recordings(file, options.name, stdout_style()));
    return all_passed;
  }
  if (options.name.empty())
    throw std::runtime_error("give the new case a --name, or refresh the recorded ones with --update.");
  const bool at_a_terminal = ::isatty(STDIN_FILENO) != 0;
  const std::string added = "Added '" + options.name + "' to " + visible(file.string()) + ".\n";
  if (options.whole_input) {
    if (at_a_terminal) tell("type the whole input, and then Ctrl-D.");
    const auto input = read_all(STDIN_FILENO, largest_stream);
    if (!input) throw std::runtime_error("the input is larger than the limit of " + format_size(largest_stream) + ".");
    record_streams(file, options.name, *input, options.program);
    print(added);
    return all_passed;
  }
  if (at_a_terminal) tell("play the reference. To end the case while it still asks, press Ctrl-D.");
  bool first_line = true;
  const auto ask = [&]() -> std::optional<std::string> {
    std::string line;
    if (!std::getline(std::cin, line)) return std::nullopt;
    if (line.ends_with('\r')) line.pop_back();
    if (std::exchange(first_line, false) && line.starts_with("\uFEFF")) line.erase(0, 3);
    if (!at_a_terminal) print(visible(line) + "\n");
    return line;
  };
  const auto show = [](std::string_view output) { print(printable_output(output)); };
  record_case(file, options.name, {show, ask}, options.program);
  print("\n" + added);
  if (std::string left; !at_a_terminal && std::cin >> left)
    tell("note: the reference ended before it had read all of the input.");
  return all_passed;
}

ExitStatus run_pack(const PackOptions& options, const Installation& installation) {
  if (options.out.empty()) throw std::runtime_error("--out is empty.");
  if (options.audience != Audience::students && options.executable.empty() && !installation.is_portable) {
    throw std::runtime_error(
        "this pack holds a copy of viva, and this one is linked dynamically, so it would not run there. Pack with the "
        "viva from the tarball or the .deb.");
  }
  print(pack_lab(find_lab(options.lab, installation.shipped_labs), options.audience, options.out,
                 options.executable.empty() ? "/proc/self/exe" : options.executable));
  return all_passed;
}

ExitStatus run_verify(const std::string& lab, const Installation& installation) {
  const Verification verification = verify_lab(load_lab(find_lab(lab, installation.shipped_labs)), stdout_style());
  print(verification.report);
  if (verification.met_error) return our_fault;
  return verification.holds ? all_passed : some_failed;
}

}  // namespace viva
