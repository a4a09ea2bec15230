#include "support/children.hpp"

#include <fcntl.h>

#include <array>

namespace viva {

std::ostream& operator<<(std::ostream& out, const Progress& progress) {
  return out << progress.output.substr(0, 2000) << "[" << test::ending_of(progress) << "]";
}

}  // namespace viva

namespace viva::test {
namespace {

/// Opened before any test changes its user, who may not be let into the checkout.
const Descriptor children_folder(::open(VIVA_CHILDREN_FOLDER, O_PATH | O_CLOEXEC));

}  // namespace

Launch child(const std::string& name, const std::vector<std::string>& arguments) {
  const Descriptor file(checked(::openat(children_folder.get(), name.c_str(), O_RDONLY | O_CLOEXEC), "read " + name));
  Launch launch{.command = {"./" + name},
                .files = std::make_shared<const FileSet>(FileSet{{name, read_all(file.get(), gigabyte).value()}})};
  launch.command.insert(launch.command.end(), arguments.begin(), arguments.end());
  return launch;
}

Launch shell_command(const std::string& command) { return {.command = {"/bin/sh", "-c", command}}; }

std::string ending_of(const Progress& progress) {
  if (const auto* exited = std::get_if<Exited>(&progress.ending)) return "exit " + std::to_string(exited->status);
  if (const auto* killed = std::get_if<Signalled>(&progress.ending)) return "signal " + std::to_string(killed->signal);
  if (const auto* exceeded = std::get_if<Exceeded>(&progress.ending)) {
    return std::string("over ") + name_of(exceeded->resource);
  }
  return progress.guessed ? "quiet" : "waiting";
}

std::string talk(Sandbox& sandbox, const Launch& launch, const std::vector<std::string>& inputs) {
  Progress progress = sandbox.start(launch);
  std::string text = progress.output;
  for (const std::string& input : inputs) {
    if (!is_waiting(progress.ending)) break;
    progress = input == "^D" ? sandbox.end_input() : sandbox.type(input);
    text += "<" + input + ">" + progress.output;
  }
  sandbox.stop();
  return text + "[" + ending_of(progress) + "]";
}

}  // namespace viva::test
