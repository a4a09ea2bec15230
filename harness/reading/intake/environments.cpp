#include "reading/intake/environments.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "code/languages/language.hpp"

namespace viva {
namespace {

constexpr std::array signs_of_an_environment{"pyvenv.cfg", "conda-meta/history", "bin/activate", "Scripts/activate",
                                             "Scripts/activate.bat"};

bool holds_commands(const std::string& name) { return name == "bin" || name == "Scripts"; }

}  // namespace

bool is_part_of_an_environment(const std::string& name) {
  static const Regex part(
      R"((?i)include|share|etc|man|lib64|libs|library|dlls|tools|ssl|pkgs|compiler_compat|.*-linux-gnu)");
  return name == "Lib" || part.matches(name);
}

bool is_an_environment(const fs::path& folder) {
  std::error_code unreadable;
  return std::ranges::any_of(signs_of_an_environment,
                             [&](const char* sign) { return fs::exists(folder / sign, unreadable); });
}

bool is_surely_of_an_environment(std::string_view path) {
  static const Regex form(R"((.*/)?(site-packages|lib(64)?/(python|pypy)\d[\d.]*)(/.*)?)");
  return form.matches(path);
}

bool may_be_of_an_environment(std::string_view path) {
  static const Regex form(R"((.*/)?(lib64|(bin|lib|include|share|ssl)/.*))");
  return form.matches(path) && !is_code(path);
}

void leave_out_environments(Submission& submission) {
  const auto is_packaged = [](const auto& file) { return is_in_node_modules(file.first); };
  if (static_cast<std::size_t>(std::ranges::count_if(submission.files, is_packaged)) > most_package_files) {
    std::erase_if(submission.files, is_packaged);
    submission.notes.push_back({Note::too_many_packages});
  }
  std::set<std::string> folders;
  for (const auto& [name, content] : submission.files) {
    for (const std::string_view sign : signs_of_an_environment) {
      if (name == sign || name.ends_with("/" + std::string(sign)))
        folders.insert(name.substr(0, name.size() - sign.size()));
    }
  }
  for (const std::string& folder : folders) {
    std::erase_if(submission.files, [&](const auto& file) {
      const auto& [name, content] = file;
      if (!name.starts_with(folder)) return false;
      const std::string inside = name.substr(folder.size());
      const std::string part = inside.substr(0, inside.find('/'));
      // An installer gives each of its scripts a first line that names the interpreter.
      if (holds_commands(part)) return !is_source(name) || content.starts_with("#!");
      if (part == "lib") return !is_source(name) || inside.find('/', part.size() + 1) != std::string::npos;
      return part == "pyvenv.cfg" || part == "conda-meta" || (part != inside && is_part_of_an_environment(part));
    });
    submission.notes.push_back({Note::python_environment, folder});
  }
}

}  // namespace viva
